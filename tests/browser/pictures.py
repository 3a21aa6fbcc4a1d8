"""Takes the README's pictures. Run with `uv run python -m tests.browser.pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve
from playwright.sync_api import expect

import steelmud_kit as sm
from steelmud_kit.campaign.road import example_journey
from steelmud_kit.campaign.tourneys import BOUT
from tests.browser.server import TABS, chromium, open_screen, running, tab

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def stage(path):
    joust = sm.joust(*sm.ready_made()[::2]).ride("Aggressive", "Braced", dice=sm.Scripted([12, 8, 7, 11]))
    joust = joust.ride("Aggressive", "Braced", dice=sm.Scripted([9, 6, 17, 10, 14, 16]))
    with sm.Campaign.open(path) as campaign:
        with campaign.edit("pass 2") as edit:
            edit.put(campaign.read(BOUT), sm.bout(joust))
        party, serjeant = sm.ready_made(), sm.foe("Serjeant")
        foes = [*[sm.foe("Levy")] * 3, serjeant]
        campaign.prepare("The toll at the ford", sm.forecast(party, foes, leader=serjeant, fights=1))
        fight = sm.fight(**campaign.encounter("The toll at the ford"), title="The toll at the ford", seed=5)
        fight = fight.stopping(False).begin()
        while len(fight.log) < 16 or fight.actor.side or fight.prompt:
            fight = fight.answer(True) if fight.prompt else fight.take_turn()
        campaign.keep(fight)


def set_out(campaign):
    campaign.road.plan(evolve(example_journey(sm.Rules()), seed=11))
    campaign.travel(3)


def lay_up(campaign):
    campaign.road.halt()
    party, ledger = list(campaign.party().values()), campaign.ledger
    aldith, corvin, piers, _ = party
    campaign.replace(aldith, sm.career(aldith).injure("Cracked Ribs").injure("Concussion").with_hp(2).creature)
    campaign.replace(corvin, sm.career(corvin).injure("Rattled Nerves").with_hp(3).give("Firepot").creature)
    ledger.pay(party, 15, renown=1, why="The miller's contract")
    ledger.owe("The Church", "debt", -25, about="Corvin's bail")
    ledger.owe("The Dyers' Guild", "favour", 2)
    campaign.town = campaign.town.order(piers, "Work")
    campaign.pass_days()


if __name__ == "__main__":
    with TemporaryDirectory() as folder, running(folder) as address, chromium() as browser:
        stage(path := Path(folder) / "campaign.sqlite")
        page = browser.new_page(viewport={"width": 1200, "height": 760})
        open_screen(page, address)
        expect(tab(page, "Encounter")).to_contain_text("From 10,000 fights", timeout=60_000)
        for name in (one for one in TABS if one not in {"Events", "Rules", "Campaign"}):
            if name in {"Fight", "Tilt"}:
                page.locator("#sm-theme").click()
            if play := {"Travel": set_out, "Town": lay_up}.get(name):
                with sm.Campaign.open(path) as campaign:
                    play(campaign)
            tab(page, name)
            page.mouse.move(0, 0)
            page.wait_for_timeout(7000 if name in {"Tourney", "Town", "Travel"} else 2500)
            page.screenshot(path=IMAGES / f"{name.lower()}.png")
