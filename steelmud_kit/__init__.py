"""A toolkit for game masters of Steel & Mud. Each name is imported when it is first used."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from steelmud_kit.bestiary import beast as beast
    from steelmud_kit.bestiary import beasts as beasts
    from steelmud_kit.bestiary import foe as foe
    from steelmud_kit.bestiary import foe_table as foe_table
    from steelmud_kit.bestiary import humans as humans
    from steelmud_kit.campaign import Campaign as Campaign
    from steelmud_kit.combat.odds import attack_odds as attack_odds
    from steelmud_kit.dice import Scripted as Scripted
    from steelmud_kit.dice import distribution as distribution
    from steelmud_kit.dice import roll as roll
    from steelmud_kit.display.books import convert_book as convert_book
    from steelmud_kit.display.charts import chart as chart
    from steelmud_kit.display.encounters import prep_sheet as prep_sheet
    from steelmud_kit.display.exports import export as export
    from steelmud_kit.display.sheets import character_sheet as character_sheet
    from steelmud_kit.errors import SteelMudError as SteelMudError
    from steelmud_kit.forecasts import crack as crack
    from steelmud_kit.forecasts import forecast as forecast
    from steelmud_kit.forecasts import gauntlet as gauntlet
    from steelmud_kit.forecasts import one_more_or_fewer as one_more_or_fewer
    from steelmud_kit.forecasts import propose as propose
    from steelmud_kit.forecasts.tuning import dr_odds as dr_odds
    from steelmud_kit.forecasts.weapons import weapon_odds as weapon_odds
    from steelmud_kit.panels import converter_panel as converter_panel
    from steelmud_kit.panels import encounter_panel as encounter_panel
    from steelmud_kit.panels import fight_panel as fight_panel
    from steelmud_kit.panels import party_panel as party_panel
    from steelmud_kit.panels import players_view as players_view
    from steelmud_kit.panels import rules_panel as rules_panel
    from steelmud_kit.panels import screen as screen
    from steelmud_kit.panels import tilt_panel as tilt_panel
    from steelmud_kit.panels import tourney_panel as tourney_panel
    from steelmud_kit.panels import travel_panel as travel_panel
    from steelmud_kit.reference import check_odds as check_odds
    from steelmud_kit.reference import lookup as lookup
    from steelmud_kit.reference import roll_check as roll_check
    from steelmud_kit.reference import roll_dice as roll_dice
    from steelmud_kit.reference import use_perk as use_perk
    from steelmud_kit.rules.house import Rules as Rules
    from steelmud_kit.rules.reactions import reaction_roll as reaction_roll
    from steelmud_kit.statblocks import convert as convert
    from steelmud_kit.statblocks import read_statblocks as read_statblocks
    from steelmud_kit.statblocks.repairs import mend as mend
    from steelmud_kit.survivors import career as career
    from steelmud_kit.survivors import long_rest as long_rest
    from steelmud_kit.survivors import random_recruit as random_recruit
    from steelmud_kit.survivors import random_survivor as random_survivor
    from steelmud_kit.survivors import ready_made as ready_made
    from steelmud_kit.survivors import recruit as recruit
    from steelmud_kit.survivors import short_rest as short_rest
    from steelmud_kit.survivors import survivor as survivor
    from steelmud_kit.tourney import back_out as back_out
    from steelmud_kit.tourney import bet as bet
    from steelmud_kit.tourney import bout as bout
    from steelmud_kit.tourney import fortunes as fortunes
    from steelmud_kit.tourney import joust as joust
    from steelmud_kit.tourney import joust_odds as joust_odds
    from steelmud_kit.tourney import payments as payments
    from steelmud_kit.tourney import random_knight as random_knight
    from steelmud_kit.tourney import ride_on as ride_on
    from steelmud_kit.tourney import tilt_advice as tilt_advice
    from steelmud_kit.tourney import tilt_odds as tilt_odds
    from steelmud_kit.tourney import title_chances as title_chances
    from steelmud_kit.tourney import tournament as tournament
    from steelmud_kit.tracker import fight as fight
    from steelmud_kit.tracker import replay as replay
    from steelmud_kit.travel import Leg as Leg
    from steelmud_kit.travel import journey as journey

_MODULES = {
    "bestiary": ("beast", "beasts", "foe", "foe_table", "humans"),
    "campaign": ("Campaign",),
    "combat.odds": ("attack_odds",),
    "dice": ("Scripted", "distribution", "roll"),
    "display.books": ("convert_book",),
    "display.charts": ("chart",),
    "display.encounters": ("prep_sheet",),
    "display.exports": ("export",),
    "display.sheets": ("character_sheet",),
    "errors": ("SteelMudError",),
    "forecasts": ("crack", "forecast", "gauntlet", "one_more_or_fewer", "propose"),
    "forecasts.tuning": ("dr_odds",),
    "forecasts.weapons": ("weapon_odds",),
    "panels": (
        "converter_panel",
        "encounter_panel",
        "fight_panel",
        "party_panel",
        "players_view",
        "rules_panel",
        "screen",
        "tilt_panel",
        "tourney_panel",
        "travel_panel",
    ),
    "reference": ("check_odds", "lookup", "roll_check", "roll_dice", "use_perk"),
    "rules.house": ("Rules",),
    "rules.reactions": ("reaction_roll",),
    "statblocks": ("convert", "read_statblocks"),
    "statblocks.repairs": ("mend",),
    "survivors": (
        "career",
        "long_rest",
        "random_recruit",
        "random_survivor",
        "ready_made",
        "recruit",
        "short_rest",
        "survivor",
    ),
    "tourney": (
        "back_out",
        "bet",
        "bout",
        "fortunes",
        "joust",
        "joust_odds",
        "payments",
        "random_knight",
        "ride_on",
        "tilt_advice",
        "tilt_odds",
        "title_chances",
        "tournament",
    ),
    "tracker": ("fight", "replay"),
    "travel": ("Leg", "journey"),
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__


if "IPython" in sys.modules:
    import_module(f"{__name__}.display.notebook").register()
