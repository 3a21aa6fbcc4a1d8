"""The four Origins: what each carries, and its pairs of options."""

from collections.abc import Iterable

from attrs import field, frozen

from steelmud_kit.entries import choices, several
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.gear import GEAR
from steelmud_kit.rules.tables import Named, catalogue, known, load


@frozen(kw_only=True)
class Origin(Named):
    silver: int
    summary: str
    kit: tuple[str, ...] = field(validator=known(GEAR))

    @property
    def pairs(self) -> list[list[Option]]:
        own = [row for row in OPTIONS if ORIGINS[row.origin] is self]
        return [[row for row in own if row.pair == pair] for pair in sorted({row.pair for row in own})]

    def chosen(self, letters: Iterable[str]) -> list[Option]:
        """One option from each pair, given as "AB" or ["A", "B"]."""
        given = list(letters) if isinstance(letters, str) else several(letters)
        if len(given) != len(self.pairs):
            raise SteelMudError(f"The {self.name} takes one letter for each of {len(self.pairs)} pairs, as in “AB”.")
        lettered = [{row.letter: row for row in pair} for pair in self.pairs]
        return [pair[choices("option", pair)[letter]] for pair, letter in zip(lettered, given, strict=True)]


ORIGINS = catalogue("Origin", "origins", Origin)


@frozen
class Option:
    origin: str = field(validator=known(ORIGINS))
    pair: int
    letter: str
    gear: tuple[str, ...] = field(validator=known(GEAR))


OPTIONS = load("origin_options", Option)
