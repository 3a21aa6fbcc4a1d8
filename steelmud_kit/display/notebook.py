"""Has IPython show the toolkit's values as cards. Nothing more is imported until one is shown."""

from collections.abc import Callable
from pkgutil import resolve_name

from IPython.core.getipython import get_ipython

lazy from steelmud_kit.display.pages import stylesheet

VIEWS = {
    "rules.creature.Creature": "views.card",
    "statblocks.block.StatBlock": "originals.original",
    "display.books.Book": "books.summary",
    "forecasts.tuning.DrOdds": "tuning.fares",
    "forecasts.weapons.WeaponOdds": "tuning.weapons",
    "survivors.recruits.Recruit": "party.card",
    "survivors.careers.Career": "party.card",
    "bestiary.own_tables.Tables": "own_tables.summary",
    "survivors.smithing.Forging": "party.forging",
    "survivors.resting.Rest": "party.rest",
    "combat.odds.AttackOdds": "views.attack_odds",
    "forecasts.results.Forecast": "encounters.forecast",
    "forecasts.variations.Variation": "encounters.variation",
    "forecasts.gauntlets.Gauntlet": "encounters.gauntlet",
    "forecasts.cracking.Cracking": "encounters.cracking",
    "tourney.joust.Joust": "tilts.joust",
    "tourney.bouts.Bout": "tilts.bout",
    "tourney.odds.TiltOdds": "tilts.odds",
    "tourney.advice.Advice": "tilts.advice",
    "tourney.tournaments.Tournament": "tourneys.bracket",
    "tourney.chances.TitleChances": "tourneys.title_chances",
    "tourney.events.frays.Fray": "events.fray_summary",
    "tourney.events.butts.Butts": "events.butts_summary",
    "tracker.trackers.Tracker": "fights.summary",
    "forecasts.switching.Shifts": "optional_rules.odds",
    "survivors.errands.Outcome": "optional_rules.outcome",
    "men_at_arms.men.Man": "men_at_arms.sheet",
    "men_at_arms.companies.Company": "men_at_arms.roll",
    "men_at_arms.skirmishes.Skirmish": "men_at_arms.skirmish",
    "men_at_arms.games.Game": "men_at_arms.game",
    "men_at_arms.saves.Save": "men_at_arms.result",
    "men_at_arms.meetings.Meeting": "men_at_arms.result",
    "men_at_arms.saves.SaveOdds": "men_at_arms.save_chances",
    "men_at_arms.blows.BlowOdds": "men_at_arms.blow_chances",
    "men_at_arms.odds.SkirmishOdds": "men_at_arms.skirmish_odds",
    "travel.journeys.Journey": "road.journey",
    "travel.odds.JourneyOdds": "road.odds",
    "campaign.road.Road": "road.campaigns_journey",
    "town.stays.Town": "town.summary",
    "town.outlooks.Outlook": "town.outlook",
    "town.departures.Departures": "town.departures",
    "campaign.ledgers.Ledger": "ledgers.summary",
    "reference.entry.Entry": "reference.entry",
    "reference.search.Found": "reference.found",
    "reference.throws.Throw": "reference.throw",
    "reference.odds.CheckOdds": "reference.check_odds",
    "reference.deeds.Deed": "reference.deed",
}


def register() -> None:
    shell = get_ipython()
    if shell and shell.display_formatter:
        for kind, view in VIEWS.items():
            shell.display_formatter.formatters["text/html"].for_type(f"steelmud_kit.{kind}", _shown_by(view))


def _shown_by(view: str) -> Callable[[object], str]:
    def html(value: object) -> str:
        markup = resolve_name(f"{__package__}.{view}")(value)
        return f'{stylesheet()}<div class="sm sm-output tex2jax_ignore mathjax_ignore">{markup}</div>'

    return html
