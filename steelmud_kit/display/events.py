"""The HTML of the Grand Melee, the Pas d'Armes, the Archery and the Cast."""

from typing import Any

from steelmud_kit.campaign.tourneys import Settlement
from steelmud_kit.display import fights
from steelmud_kit.display.crests import crest
from steelmud_kit.display.pages import fill
from steelmud_kit.display.tourneys import signed_coins
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import STANDARD
from steelmud_kit.survivors.money import coins
from steelmud_kit.tourney.events import Butts, Fray
from steelmud_kit.tourney.events.arms import ARMS, missile_of
from steelmud_kit.tourney.events.field import CAST, MELEE, PAS
from steelmud_kit.tourney.events.frays import COMPANIES
from steelmud_kit.tourney.events.lineups import KINDS, Lineup
from steelmud_kit.tourney.events.shots import mark_at
from steelmud_kit.tourney.riders import BIRTHS, RANKS, is_player, unfit
from steelmud_kit.tourney.stakes import ransom_of

SHOTS_TOLD = 12
SHARED: dict[str, Any] = {
    **{one.__name__: one for one in (coins, crest, fights.cost_of, is_player, mark_at, ransom_of, signed_coins, unfit)},
    "KINDS": KINDS,
    "MELEE": MELEE,
    "PAS": PAS,
    "CAST": CAST,
    "COMPANIES": COMPANIES,
}


def lineup(entries: Lineup, **more: Any) -> str:
    rules = entries.entries[0].creature.rules if entries.entries else STANDARD
    lists = {"ARMS": ARMS, "BIRTHS": BIRTHS, "RANKS": RANKS, "missile_of": missile_of}
    return fill("events/lineup", rules, lineup=entries, **lists, **SHARED, **more)


def fray(event: Fray, chosen: Fighter, whole_log: bool, settlement: Settlement | None) -> str:
    return fights.board(event, chosen, whole_log, "events/fray", event=event, settlement=settlement, **SHARED)


def fray_summary(event: Fray) -> str:
    """As a notebook shows it, with no controls."""
    return fill("events/summary", event.rules, event=event, **SHARED) + fights.summary(event)


def butts(event: Butts, settlement: Settlement | None) -> str:
    return _range("events/butts", event, settlement=settlement, live=True, told=event.shots[: -SHOTS_TOLD - 1 : -1])


def butts_summary(event: Butts) -> str:
    return _range("events/scores", event, live=False)


def _range(template: str, event: Butts, **more: Any) -> str:
    stages = {shot.round: shot.stage for shot in event.shots} | {event.standing.round: event.standing.stage}
    shots = {(shot.by, shot.round): shot for shot in event.shots}
    return fill(template, event.rules, event=event, stages=stages, shots=shots, **SHARED, **more)
