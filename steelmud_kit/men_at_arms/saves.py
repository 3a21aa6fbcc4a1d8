"""Saves: 2d6 at or under a score, with their Effect, Luck and exact odds."""

from fractions import Fraction
from functools import cache

from attrs import evolve, frozen

from steelmud_kit.dice import Distribution, Source, chosen_dice, outcomes
from steelmud_kit.entries import of_kind, yes_or_no
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.men_at_arms.lines import Line, handful
from steelmud_kit.men_at_arms.lists import FIGURES, SAVES
from steelmud_kit.men_at_arms.men import Man


@frozen
class Save:
    man: Man  # after any Luck was spent
    kind: str
    target: int
    faces: tuple[int, ...]
    luck_spent: int = 0

    @property
    def short(self) -> int:
        """The Luck that it would take to pass."""
        return max(0, sum(self.faces) - self.target - self.luck_spent)

    @property
    def clean(self) -> bool:
        """The deed is done either way. A save that is not clean brings a complication."""
        return not self.short

    @property
    def effect(self) -> int:
        """The lower die: 1 is overwhelming, and 6 is narrow."""
        return min(self.faces)

    @property
    def misfortune(self) -> bool:
        return bool(self.luck_spent) and not self.man.luck

    def with_luck(self) -> Save:
        """Spend just enough Luck to pass."""
        if self.clean:
            raise IllegalActionError("That save needs no Luck.")
        if self.short > self.man.luck:
            raise IllegalActionError(f"It would take {self.short} Luck, and {self.man.name} has {self.man.luck}.")
        return evolve(self, man=evolve(self.man, luck=self.man.luck - self.short), luck_spent=self.short)

    @property
    def line(self) -> Line:
        result = "cleanly" if self.clean else "with a complication"
        text = f"{self.man.name}'s {self.kind} save succeeds {result}, at Effect {self.effect}."
        luck = f" − {self.luck_spent} Luck" if self.luck_spent else ""
        total = sum(self.faces) - self.luck_spent
        working = f"rolled {self.faces[0]} + {self.faces[1]}{luck} = {total} against {self.target}"
        if self.misfortune:
            return Line(f"{text} That was the last Luck: a grave misfortune follows.", working, "grave")
        return Line(text, working)


@frozen
class SaveOdds:
    name: str
    kind: str
    target: int
    clean: Fraction
    with_luck: Fraction  # spending any Luck but the last point
    with_all_luck: Fraction
    effects: dict[int, Fraction]


def _target(man: Man, kind: str, upper_hand: bool, drawback: bool) -> int:
    edge = yes_or_no(upper_hand, "The upper hand") - yes_or_no(drawback, "A drawback")
    return of_kind(man, Man, "A save is made by a man-at-arms").saves[SAVES[kind]] + edge * FIGURES["save_edge"]


def _faces(dice: Source, kind: str = "", who: str = "") -> tuple[int, ...]:
    return handful(dice, 2, f"the {kind} save", who)


def save(
    man: Man,
    kind: str,
    *,
    upper_hand: bool = False,
    drawback: bool = False,
    dice: Source | None = None,
    seed: int | None = None,
) -> Save:
    """Roll a save of Intelligence, Constitution, Strength or Speed."""
    target = _target(man, kind, upper_hand, drawback)
    return Save(man.living(), SAVES[kind], target, _faces(chosen_dice(dice, seed), SAVES[kind], man.name))


@cache
def _every_roll() -> Distribution[tuple[int, ...]]:
    return outcomes(_faces)


def save_odds(man: Man, kind: str, *, upper_hand: bool = False, drawback: bool = False) -> SaveOdds:
    """The exact chance of a clean success, with and without Luck, and of each Effect."""
    target = _target(man, kind, upper_hand, drawback)
    saves = [(Save(man, kind, target, faces), ways) for faces, ways in _every_roll().weights.items()]

    def within(luck: int) -> Fraction:
        return Fraction(sum(ways for one, ways in saves if one.short <= luck), _every_roll().ways)

    effects = {
        effect: Fraction(sum(ways for one, ways in saves if one.effect == effect), _every_roll().ways)
        for effect in sorted({one.effect for one, _ in saves})
    }
    return SaveOdds(man.name, SAVES[kind], target, within(0), within(max(0, man.luck - 1)), within(man.luck), effects)
