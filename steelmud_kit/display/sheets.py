"""Character sheets. The type shrinks, and then the wording, so that each survivor fits one page."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from attrs import frozen

from steelmud_kit.display import phrasing, survivors
from steelmud_kit.display.crests import crest
from steelmud_kit.display.pages import fill, stylesheet
from steelmud_kit.display.printing import Printable
from steelmud_kit.entries import several
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.sums import signed, written
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.survivors import Career, career

# In points: the main column of a page that suits both A4 and Letter, and the type sizes to try in it.
COLUMN_WIDTH, COLUMN_HEIGHT = 372, 555
HEAD_LETTERS = 6  # of the name, the drive and the sum for DR above it, which take one point from its height
GAUGE_HEIGHT = 9  # two or three share a line
SIZES = (9.5, 9, 8.5, 8, 7.5, 7, 6.5)
SMALLEST = 6
LETTER, LINE, GAP, HEADING = 0.53, 1.3, 0.15, 2.7  # as shares of the type size, in a wide typeface


class Section(NamedTuple):
    heading: str
    entries: list[tuple[str, str]]  # each a name and its wording
    brief: str  # all of them in one paragraph

    def shortened(self) -> Section:
        return self._replace(entries=[("", self.brief)])

    def height(self, size: float) -> float:
        lines = [ceil(len(f"{name}. {text}") * LETTER * size / COLUMN_WIDTH) for name, text in self.entries]
        return size * (HEADING + sum(count * LINE + GAP for count in lines))


def _sections(one: Career) -> list[Section]:
    """Those that lose least by being shortened come last."""
    creature, perks, gear = one.creature, survivors.perks(one.build), ", ".join(survivors.belongings(one.creature))
    injuries = survivors.counted(creature.injuries)
    sections = [
        Section(
            "Attacks",
            [(name, " ".join([text, ", ".join(more)])) for name, text, more in phrasing.actions(creature)],
            " · ".join(f"{swing.name} {signed(swing.to_hit)}, {swing.damage[0].dice}" for swing in creature.attacks),
        ),
        Section(
            "Injuries",
            [(label, INJURIES[name].summary) for label, name in zip(injuries, Counter(creature.injuries), strict=True)],
            ", ".join(injuries),
        ),
        Section(
            "Perks",
            [
                (row.name, f"{effort}. {row.summary}" if (effort := survivors.effort(row)) else row.summary)
                for row in perks
            ],
            ", ".join(row.name for row in perks),
        ),
        Section("Gear", [("", gear)], gear),
    ]
    return [section for section in sections if section.brief]


def _fitted(sections: list[Section], room: float) -> tuple[Sequence[Section], float]:
    for whole in range(len(sections), -1, -1):
        tried = [*sections[:whole], *(section.shortened() for section in sections[whole:])]
        for size in SIZES:
            if sum(section.height(size) for section in tried) <= room:
                return tried, size
    return tried, SMALLEST


def _paper(one: Career) -> str:
    gauges = [gauge for gauge in one.creature.gauges if gauge.telling]
    head = one.build.name + one.build.drive + written(one.creature.why["dr"])
    sections, size = _fitted(_sections(one), COLUMN_HEIGHT - len(head) / HEAD_LETTERS - GAUGE_HEIGHT * len(gauges))
    helpers = {"tell": survivors, "crest": crest, "FIGURES": FIGURES}
    return fill("party_paper", one.creature.rules, one=one, sections=sections, size=size, gauges=gauges, **helpers)


@frozen(repr=False)
class CharacterSheet(Printable):
    party: tuple[Career, ...]

    def _paper(self) -> str:
        return "".join(map(_paper, self.party))

    @property
    def html(self) -> str:
        title = self.party[0].build.name if len(self.party) == 1 else "The party"
        return fill("party_print", title=title, style=stylesheet(), papers=[_paper(one) for one in self.party])

    def __repr__(self) -> str:
        return f"<Character sheet: {', '.join(one.build.name for one in self.party)}>"


def character_sheet(party: Creature | Iterable[Creature]) -> CharacterSheet:
    """A one-page sheet for a survivor, or a page each for several."""
    if not (given := several(party)):
        raise SteelMudError("A character sheet needs a survivor.")
    return CharacterSheet(tuple(map(career, given)))
