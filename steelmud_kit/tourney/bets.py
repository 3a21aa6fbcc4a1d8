"""A bet, and what the book allows the one who makes it."""

from attrs import frozen

from steelmud_kit.dice import Scripted
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.lists import BOOKING, Terms
from steelmud_kit.rules.scene import Scene

EVENS = 100  # a price is the winnings on a stake of this much


@frozen
class Bet:
    bettor: Creature
    rider: int  # by place among the entrants
    bout: int  # 0 for the title
    stake: int  # in copper
    price: int

    @property
    def winnings(self) -> int:
        return self.stake * self.price // EVENS


def terms_of(bettor: Creature) -> Terms:
    terms = Terms()
    Scene(Scripted()).fire(Fighter.fresh(bettor), BOOKING, terms)
    return terms


def may_bet(bettor: Creature) -> bool:
    terms = terms_of(bettor)
    return bool(terms.most_gold or terms.unlimited) and not bettor.toll.dead
