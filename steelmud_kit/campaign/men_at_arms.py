"""The campaign's game of Men-at-arms. It shares the file with Steel & Mud, and nothing else."""

from typing import TYPE_CHECKING

from attrs import evolve

from steelmud_kit.campaign.slots import Slot
from steelmud_kit.entries import of_kind
from steelmud_kit.men_at_arms import Company, Skirmish
from steelmud_kit.men_at_arms.games import Game

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign

GAME = Slot("men-at-arms", Game, "the game of Men-at-arms", log="log")


def kept(campaign: Campaign) -> Game | None:
    return campaign.read(GAME).value


def keep(campaign: Campaign, company: Company, skirmish: Skirmish | None = None) -> None:
    """Put a company, and any skirmish that it is in, in place of the last. The panel's Undo brings that back."""
    of_kind(company, Company, "Give what men_at_arms.company() returned")
    with campaign.edit("the new company") as edit:
        saved = campaign.read(GAME)
        game = evolve(saved.value or Game(company=company), skirmish=None).holding(company)
        if skirmish is not None:
            company.after(skirmish)  # refuses one that others are fighting
            game = game.holding(skirmish)
        edit.put(saved, game)
