"""The widgets. A panel shows what the campaign holds and forwards actions; no rule lives here."""

from os import PathLike

from steelmud_kit.campaign import Campaign
lazy from steelmud_kit.panels.campaign import CampaignPanel
lazy from steelmud_kit.panels.converter import ConverterPanel
lazy from steelmud_kit.panels.desk import Desk
lazy from steelmud_kit.panels.encounter import EncounterPanel
lazy from steelmud_kit.panels.events import EventsPanel
lazy from steelmud_kit.panels.fight import FightPanel, PlayersPanel
lazy from steelmud_kit.panels.ledger import LedgerPanel
lazy from steelmud_kit.panels.party import PartyPanel
lazy from steelmud_kit.panels.reference import ReferencePanel
lazy from steelmud_kit.panels.refusal import Refusal, or_refusal
lazy from steelmud_kit.panels.tabs import Screen
lazy from steelmud_kit.panels.tilt import TiltPanel
lazy from steelmud_kit.panels.tourney import TourneyPanel
lazy from steelmud_kit.panels.town import TownPanel
lazy from steelmud_kit.panels.travel import TravelPanel

Where = Campaign | str | PathLike[str] | None


def screen(campaign: Where = None) -> Screen | Refusal:
    """Every panel, as tabs. With no campaign given, each of these opens the one in the GM's folder."""
    return or_refusal(campaign, Screen)


def converter_panel(campaign: Where = None) -> ConverterPanel:
    return Desk.of(campaign).panel(ConverterPanel)


def encounter_panel(campaign: Where = None) -> EncounterPanel:
    return Desk.of(campaign).panel(EncounterPanel)


def party_panel(campaign: Where = None) -> PartyPanel:
    return Desk.of(campaign).panel(PartyPanel)


def fight_panel(campaign: Where = None) -> FightPanel:
    return Desk.of(campaign).panel(FightPanel)


def players_view(campaign: Where = None) -> PlayersPanel | Refusal:
    """The current fight as the players may see it, for a second monitor."""
    return or_refusal(campaign, PlayersPanel)


def tilt_panel(campaign: Where = None) -> TiltPanel:
    return Desk.of(campaign).panel(TiltPanel)


def tourney_panel(campaign: Where = None) -> TourneyPanel:
    return Desk.of(campaign).panel(TourneyPanel)


def events_panel(campaign: Where = None) -> EventsPanel:
    return Desk.of(campaign).panel(EventsPanel)


def travel_panel(campaign: Where = None) -> TravelPanel:
    return Desk.of(campaign).panel(TravelPanel)


def town_panel(campaign: Where = None) -> TownPanel:
    return Desk.of(campaign).panel(TownPanel)


def ledger_panel(campaign: Where = None) -> LedgerPanel:
    return Desk.of(campaign).panel(LedgerPanel)


def rules_panel(campaign: Where = None) -> ReferencePanel:
    return Desk.of(campaign).panel(ReferencePanel)


def campaign_panel(campaign: Where = None) -> CampaignPanel:
    return Desk.of(campaign).panel(CampaignPanel)
