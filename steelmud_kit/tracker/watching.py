"""What the players may know of a fight. Nothing else reaches their view."""

from attrs import frozen

from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.muster import numbered
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.tracker.orders import PARTY

LOOKS = {"dying": "Down", "stable": "Down", "dead": "Dead", "fled": "Fled", "yielded": "Yielded"}


@frozen
class Seen:
    name: str
    look: str  # Unhurt, Hurt, Wounded and so on
    conditions: tuple[str, ...]
    acting: bool
    own: Fighter | None  # only for one of the party


@frozen
class Watched:
    round: int  # 0 before Initiative, when no foe is shown
    seen: tuple[Seen, ...]


def public_names(fight: Fight) -> dict[int, str]:
    """By index, those who are in view. Foes are numbered among themselves, so a gap gives nobody away."""
    present = [one for one in fight.fighters if one.state != "gone"]
    party = {one.index: one.name for one in present if one.side == PARTY and one.creature.morale is None}
    others = [one for one in present if one.index not in party and (one.side == PARTY or not one.status.unseen)]
    names = numbered([one.creature.name for one in others], party.values())
    return party | {one.index: name for one, name in zip(others, names, strict=True)}


def watched(fight: Fight) -> Watched:
    """On a hidden foe's turn, the mark rests on whoever is seen to act next."""
    names = public_names(fight)
    order = [index for index in fight.order or fight.sides[PARTY].members if index in names]
    turns = (*fight.order[fight.place :], *fight.order[: fight.place])
    acting = next((index for index in turns if index in names and fight.fighters[index].state in {UP, "dying"}), None)
    seen = (_seen(fight.fighters[index], names[index], index == acting and not fight.ended) for index in order)
    return Watched(fight.round if fight.order else 0, tuple(seen))


def _seen(fighter: Fighter, name: str, acting: bool) -> Seen:
    own, up = fighter.side == PARTY, fighter.state == UP
    hurt = "Wounded" if fighter.wounded else "Hurt" if fighter.hp < fighter.max_hp else "Unhurt"
    conditions = [one for one in sorted(fighter.status.names) if up and (own or "secret" not in CONDITIONS[one].flags)]
    return Seen(name, LOOKS.get(fighter.state, hurt), tuple(conditions), acting, fighter if own else None)
