"""A toolkit for game masters of Steel & Mud. Each name is imported when it is first used."""

import sys

lazy from steelmud_kit.bestiary import beast, beasts, foe, foe_table, humans
lazy from steelmud_kit.bestiary.companions import changed_companion, tame
lazy from steelmud_kit.bestiary.own_tables import own_tables, write_examples
lazy from steelmud_kit.campaign import Campaign, Folder
lazy from steelmud_kit.combat.odds import attack_odds
lazy from steelmud_kit.dice import Scripted, distribution, roll
lazy from steelmud_kit.display.books import convert_book
lazy from steelmud_kit.display.charts import chart
lazy from steelmud_kit.display.encounters import prep_sheet
lazy from steelmud_kit.display.exports import export
lazy from steelmud_kit.display.ledgers import journal_markdown, ledger_csv
lazy from steelmud_kit.display.notebook import register as _register
lazy from steelmud_kit.display.sheets import character_sheet
lazy from steelmud_kit.errors import SteelMudError
lazy from steelmud_kit.forecasts import crack, forecast, gauntlet, one_more_or_fewer, optional_odds, propose
lazy from steelmud_kit.forecasts.tuning import dr_odds
lazy from steelmud_kit.forecasts.weapons import weapon_odds
lazy from steelmud_kit.panels import (
    campaign_panel,
    converter_panel,
    encounter_panel,
    events_panel,
    fight_panel,
    ledger_panel,
    party_panel,
    players_view,
    rules_panel,
    screen,
    tilt_panel,
    tourney_panel,
    town_panel,
    travel_panel,
)
lazy from steelmud_kit.panels.men_at_arms import men_at_arms_panel
lazy from steelmud_kit.reference import check_odds, lookup, roll_check, roll_dice, use_perk
lazy from steelmud_kit.rules.house import Rules
lazy from steelmud_kit.rules.reactions import reaction_roll
lazy from steelmud_kit.statblocks import convert, read_statblocks
lazy from steelmud_kit.statblocks.repairs import mend
lazy from steelmud_kit.survivors import (
    career,
    forge,
    forgeable,
    hand_over,
    long_rest,
    random_recruit,
    random_survivor,
    ready_made,
    recruit,
    short_rest,
    survivor,
    week_rest,
)
lazy from steelmud_kit.survivors.errands import errands, run_errand, set_gauge
lazy from steelmud_kit.tourney import (
    back_out,
    bet,
    bout,
    fortunes,
    joust,
    joust_odds,
    payments,
    random_knight,
    ride_on,
    tilt_advice,
    tilt_odds,
    title_chances,
    tournament,
)
lazy from steelmud_kit.tourney.events import archery, grand_melee, pas_d_armes, the_cast
lazy from steelmud_kit.town import in_town, outlook, rest_or_march
lazy from steelmud_kit.tracker import fight, replay
lazy from steelmud_kit.travel import Leg, journey, journey_odds

__all__ = [
    "Campaign",
    "Folder",
    "Leg",
    "Rules",
    "Scripted",
    "SteelMudError",
    "archery",
    "attack_odds",
    "back_out",
    "beast",
    "beasts",
    "bet",
    "bout",
    "campaign_panel",
    "career",
    "changed_companion",
    "character_sheet",
    "chart",
    "check_odds",
    "convert",
    "convert_book",
    "converter_panel",
    "crack",
    "distribution",
    "dr_odds",
    "encounter_panel",
    "errands",
    "events_panel",
    "export",
    "fight",
    "fight_panel",
    "foe",
    "foe_table",
    "forecast",
    "forge",
    "forgeable",
    "fortunes",
    "gauntlet",
    "grand_melee",
    "hand_over",
    "humans",
    "in_town",
    "journal_markdown",
    "journey",
    "journey_odds",
    "joust",
    "joust_odds",
    "ledger_csv",
    "ledger_panel",
    "long_rest",
    "lookup",
    "men_at_arms_panel",
    "mend",
    "one_more_or_fewer",
    "optional_odds",
    "outlook",
    "own_tables",
    "party_panel",
    "pas_d_armes",
    "payments",
    "players_view",
    "prep_sheet",
    "propose",
    "random_knight",
    "random_recruit",
    "random_survivor",
    "reaction_roll",
    "read_statblocks",
    "ready_made",
    "recruit",
    "replay",
    "rest_or_march",
    "ride_on",
    "roll",
    "roll_check",
    "roll_dice",
    "rules_panel",
    "run_errand",
    "screen",
    "set_gauge",
    "short_rest",
    "survivor",
    "tame",
    "the_cast",
    "tilt_advice",
    "tilt_odds",
    "tilt_panel",
    "title_chances",
    "tournament",
    "tourney_panel",
    "town_panel",
    "travel_panel",
    "use_perk",
    "weapon_odds",
    "week_rest",
    "write_examples",
]

if "IPython" in sys.modules:
    _register()
