"""A stay in town: who is mending, what each is doing, and what the last days brought."""

from collections.abc import Iterable
from typing import Any

from steelmud_kit.combat.muster import numbered
from steelmud_kit.display.crests import crest
from steelmud_kit.display.pages import fill
from steelmud_kit.rules.house import STANDARD
from steelmud_kit.survivors.ageing import RECOVERIES, clocks, vials
from steelmud_kit.survivors.money import coins, in_gold
from steelmud_kit.town import Town, mending
from steelmud_kit.town.dates import SEASONS, WEEK, days
from steelmud_kit.town.departures import EACH, FUTURES, Departures
from steelmud_kit.town.orders import ACTIVITIES, LIFESTYLES, SLOTS, Option
from steelmud_kit.town.outlooks import HORIZON, Outlook
from steelmud_kit.town.record import Entry

QUIET = {"Lodging"}  # topics that a day sums up, and does not list
TONES = dict.fromkeys(("Want", "Injury", "Death", "Spoiled"), "bad") | dict.fromkeys(("Mended", "Renown"), "good")
NEEDS = {"time": "", "rest": " of rest", "bed rest": " of bed rest"}


def still_takes(injury: str, left: int | None) -> str:
    row = RECOVERIES[injury]
    if row.needs == "checks":
        return f"{left} more Medicine check{'s' * (left != 1)} at DC {row.dc}"
    return (days(left) if left else f"{row.takes} days") + NEEDS[row.needs]


def option_label(option: Option) -> str:
    notes = [coins(option.copper)] * bool(option.copper) + [days(-(-option.effort // SLOTS))] * bool(option.effort)
    errand = option.activity in {"Errand", "Long errand"}
    name = option.label if errand else ": ".join(filter(None, [option.activity, option.label]))
    return name + (f" ({', '.join(notes)})" if notes else "")


def by_day(entries: Iterable[Entry]) -> list[tuple[int, list[Entry], int]]:
    """Latest first: each day, its entries, and what its lodging cost."""
    every: dict[int, list[Entry]] = {}
    for entry in entries:
        every.setdefault(entry.day, []).append(entry)
    return [
        (day, [one for one in told if one.topic not in QUIET], -sum(one.copper for one in told if one.topic in QUIET))
        for day, told in sorted(every.items(), reverse=True)
    ]


def part(template: str, town: Town, **values: Any) -> str:
    helpers = (crest, coins, in_gold, days, clocks, vials, still_takes, option_label, by_day)
    names = dict(zip((one.id for one in town.party), numbered([one.name for one in town.party]), strict=True))
    return fill(
        f"town/{template}",
        town.party[0].rules if town.party else STANDARD,
        town=town,
        names=names,
        mending=mending,
        **{helper.__name__: helper for helper in helpers},
        ACTIVITIES=ACTIVITIES,
        LIFESTYLES=LIFESTYLES,
        SEASONS=SEASONS,
        TONES=TONES,
        HORIZON=HORIZON,
        **values,
    )


def outlook(found: Outlook) -> str:
    ends = [day for wait in found.fit.values() for day in (wait.days, wait.late) if day]
    weeks = max(2, -(-(max(ends, default=0) + 1) // WEEK))
    return part("outlook", found.town, outlook=found, span=weeks * WEEK, step=WEEK * (1 + weeks // 8))


def summary(town: Town) -> str:
    return part("summary", town, entries=town.journal)


def departures(found: Departures, waiting: bool = False, encounter: str = "the foes") -> str:
    values: dict[str, Any] = {
        "choices": found.choices,
        "waiting": waiting,
        "encounter": encounter,
        "played": FUTURES * EACH,
    }
    return fill("town/departures", in_gold=in_gold, days=days, **values)
