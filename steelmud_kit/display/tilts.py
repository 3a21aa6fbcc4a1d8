"""The HTML of a joust, and of the advice on it."""

from typing import Any, NamedTuple

from markupsafe import Markup

from steelmud_kit.combat.odds import Reckoning
from steelmud_kit.dice import Scripted
from steelmud_kit.display import herald
from steelmud_kit.display.crests import COLOURS, arms_of, crest
from steelmud_kit.display.fights import cost_of
from steelmud_kit.display.glossary import stance_effect
from steelmud_kit.display.pages import fill
from steelmud_kit.perks import PERKS
from steelmud_kit.rules.creature import Part, Swing
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gauges import Gauge, gauges_of
from steelmud_kit.rules.house import HOUSE_RULES, settings_of
from steelmud_kit.rules.riding import BRACE, horsemanship
from steelmud_kit.tourney import STANCES, Advice, Bout, Joust, TiltOdds, fortunes, tilt
from steelmud_kit.tourney.bouts import BY_HAND, CHOOSERS, Glimpse
from steelmud_kit.tourney.riders import RANKS, unfit
from steelmud_kit.tourney.temperaments import TEMPERAMENTS

HELPERS: dict[str, Any] = {"crest": crest, "STANCES": STANCES, "stance_effect": stance_effect}
BRACE_RULE = "brace_against"


class Colours(NamedTuple):
    field: str
    charge: str
    metal: str
    livery: Markup  # an attribute that dresses a part of the page in them


class End(NamedTuple):
    """One rider, with their figures at the tilt."""

    place: int
    rider: Fighter
    colours: Colours
    lances: int
    ac: int
    lance: Swing
    brace: list[Part]
    unfit: list[str]

    @property
    def gauges(self) -> list[Gauge]:
        return [one for one in gauges_of(Reckoning(Scripted(), self.rider.creature.rules), self.rider) if not one.quiet]


def colours_of(names: tuple[str, str]) -> list[Colours]:
    """Their own arms. If the fields are alike, the second rider's horse wears another colour."""
    arms = [arms_of(name) for name in names]
    cloths = [arms[0][0], next(cloth for cloth in (arms[1][0], *COLOURS) if cloth != arms[0][0])]
    style = Markup('style="--sm-cloth:{};--sm-metal:{}"')
    return [Colours(*own, style.format(cloth, own[2])) for own, cloth in zip(arms, cloths, strict=True)]


def _joust(match: Joust) -> dict[str, Any]:
    ends = [
        End(
            place,
            rider,
            colours,
            match.lances[place],
            rider.creature.ac + tilt.shield_change(rider.creature),
            tilt.lance_of(rider.creature),
            [*rider.creature.why_roll(BRACE), horsemanship(rider.creature)],
            unfit(match.start[place].creature),
        )
        for place, (rider, colours) in enumerate(zip(match.riders, colours_of(match.names), strict=True))
    ]
    told = [(one, herald.told(one, match.names)) for one in match.passes]
    return {"match": match, "ends": ends, "told": told, "verdict": herald.verdict(match), "to_win": tilt.LANCES_TO_WIN}


def joust(match: Joust, waiting: object = None) -> str:
    return fill("tilt/joust", match.rules, waiting=waiting, **_joust(match), **HELPERS)


def bout(held: Bout) -> str:
    question = held.halt.question if held.halt else None
    waiting = f"{held.joust.names[question.place]} sees {question.seen}" if isinstance(question, Glimpse) else question
    return joust(held.joust, waiting)


def odds(chances: TiltOdds) -> str:
    return fill("tilt/odds", odds=chances, colours=colours_of(chances.riders))


def advice(counsel: Advice) -> str:
    return odds(counsel.odds) + fill("tilt/advice", advice=counsel, colours=colours_of(counsel.odds.riders), **HELPERS)


def board(held: Bout, **more: Any) -> str:
    """The whole panel. Nothing in it shows a stance that is locked in."""
    match, question = held.joust, held.halt.question if held.halt else None
    glimpse = question if isinstance(question, Glimpse) else None
    prompt = None if isinstance(question, Glimpse) else question
    return fill(
        "tilt/board",
        match.rules,
        bout=held,
        advice=None if match.result else held.advice,
        fortunes=fortunes(match, eyes_fixed=held.eyes_fixed),
        colours=colours_of(match.names),
        glimpse=glimpse,
        prompt=prompt,
        offered=PERKS.get(prompt.label) if prompt else None,
        brace_rule=(HOUSE_RULES[BRACE_RULE], settings_of(BRACE_RULE)),
        cost_of=cost_of,
        BY_HAND=BY_HAND,
        CHOOSERS=CHOOSERS,
        RANKS=RANKS,
        TEMPERAMENTS=TEMPERAMENTS,
        **_joust(match),
        **HELPERS,
        **more,
    )
