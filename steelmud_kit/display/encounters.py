"""The HTML of forecasts, and the sheet that a GM prints for an encounter."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from attrs import frozen

from steelmud_kit.combat.muster import SHELTERS, headcount, numbered
from steelmud_kit.combat.tempers import TEMPERS
from steelmud_kit.display import views
from steelmud_kit.display.exports import card_rows
from steelmud_kit.display.pages import fill, stylesheet
from steelmud_kit.display.printing import Printable
from steelmud_kit.entries import given_name, of_kind
from steelmud_kit.forecasts import Cracking, Forecast, Gauntlet, Matchup, Variation, crack
from steelmud_kit.forecasts.outlooks import Outlook
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import NO_COVER
from steelmud_kit.statblocks import Conversion
from steelmud_kit.tracker import Tracker

CHOICES = {"tempers": list(TEMPERS), "covers": [NO_COVER.name, *SHELTERS]}
MOST_NOTES = 1500  # of a replay


class FoeRow(NamedTuple):
    creature: Creature
    name: str
    heads: int
    converted: bool


def foe_rows(counts: Iterable[tuple[str, int]], creatures: Mapping[str, Creature]) -> list[FoeRow]:
    present = [(creatures[foe], count) for foe, count in counts if foe in creatures]
    names = numbered([one.name for one, _ in present])
    return [
        FoeRow(one, name, n, isinstance(one.build, Conversion)) for (one, n), name in zip(present, names, strict=True)
    ]


def cards(matchup: Matchup | None) -> str:
    return "".join(map(views.card, dict.fromkeys((*matchup.foes, *matchup.party)))) if matchup else ""


def forecast(odds: Forecast) -> str:
    return fill("encounter/forecast", odds.matchup.rules, odds=odds)


def variation(found: Variation) -> str:
    return fill("encounter/output", part="variation", value=found)


def gauntlet(found: Gauntlet) -> str:
    return fill("encounter/output", part="gauntlet", value=found)


def cracking(found: Cracking) -> str:
    return fill("encounter/output", found.foe.rules, part="cracking", value=found)


def answer(outlook: Outlook, odds: Forecast, replayed: str, log: str) -> str:
    question = outlook.question
    return fill(
        "encounter/answer",
        odds.matchup.rules,
        odds=odds,
        of=question.fights,
        cracking=outlook.cracking,
        kinds=list(dict.fromkeys(question.matchup.foes)),
        variation=outlook.variants and question.variants.report(outlook.variants),
        gauntlet=outlook.row and question.row and question.row.report(outlook.row),
        replayed=replayed,
        log=log,
    )


def blow_by_blow(fight: Tracker) -> str:
    """Whole rounds, until they pass the most notes that are shown."""
    steps, notes = [], 0
    for step in fight.steps[2:]:
        if notes < MOST_NOTES and step.notes:
            steps.append(step)
        notes += len(step.notes)
    party = {one.name for one in fight.now.fighters if not one.side}
    return fill(
        "encounter/replay",
        fight.rules,
        fight=fight,
        steps=steps,
        party=party,
        cut=notes - sum(len(s.notes) for s in steps),
    )


@frozen(repr=False)
class PrepSheet(Printable):
    title: str
    odds: Forecast

    def _paper(self) -> str:
        matchup = self.odds.matchup
        return fill(
            "encounter/prep",
            matchup.rules,
            title=self.title,
            odds=self.odds,
            band=headcount(matchup.foes, len(Counter(matchup.foes))),
            foes=matchup.muster().fighters[len(matchup.party) :],
            cracking=crack(matchup.party, matchup.foes, rules=matchup.rules),
        )

    @property
    def html(self) -> str:
        rows = card_rows(list(dict.fromkeys(self.odds.matchup.foes)))
        return fill("page", title=self.title, style=stylesheet(), lead=self._paper(), rows=rows)

    def __repr__(self) -> str:
        return f"<Prep sheet: {self.title}>"


def prep_sheet(odds: Forecast, title: str = "") -> PrepSheet:
    """The odds, the way to crack the hardest foe, a line to track each foe on, and their cards."""
    of_kind(odds, Forecast, "Give what forecast() returned")
    return PrepSheet(given_name(title, "An encounter") if title else headcount(odds.matchup.foes), odds)
