"""One survivor between fights, as an optional rule changes them."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import Factory, define, evolve

from steelmud_kit.dice import Source
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.everyday import Everyday
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.kept import amount_of, with_amount
from steelmud_kit.rules.scene import Note, Scene


@define
class Interlude:
    survivor: Creature  # as they now are; a rule may put another in its place
    dice: Source
    notes: list[Note] = Factory(list)

    def amount(self, name: str, item: str = "") -> int:
        return amount_of(self.survivor.toll.kept, name, item)

    def keep(self, name: str, amount: int, item: str = "") -> None:
        toll = self.survivor.toll
        self.survivor = self.survivor.rebuilt(toll=evolve(toll, kept=with_amount(toll.kept, name, amount, item)))

    def note(self, what: str, result: str, shown: str = "") -> None:
        self.notes.append(Note(self.survivor.name, what, result, shown))

    @contextmanager
    def in_play(self) -> Iterator[tuple[Scene, Fighter]]:
        """For rules that are written for a fighter. Its kept data, HP, Stamina, injuries and death are copied back."""
        fighter = Fighter.fresh(self.survivor)
        yield Everyday(self.dice, self.survivor.rules, self.notes), fighter
        toll = evolve(fighter.creature.toll, kept=fighter.kept, dead=fighter.state == "dead")
        now = fighter.creature.rebuilt(toll=toll)
        hp_lost, stamina_lost = max(0, now.max_hp - max(1, fighter.hp)), max(0, now.max_stamina - fighter.stamina)
        self.survivor = now.rebuilt(toll=evolve(toll, hp_lost=hp_lost, stamina_lost=stamina_lost))
