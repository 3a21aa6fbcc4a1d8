"""Takes the README's pictures. Run with `uv run python -m tests.browser.pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve
from playwright.sync_api import expect

import steelmud_kit as sm
from steelmud_kit.campaign.road import JOURNEY, example_journey
from steelmud_kit.campaign.tourneys import BOUT
from tests.browser.server import chromium, open_screen, running, tab

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def stage(path):
    joust = sm.joust(*sm.ready_made()[::2]).ride("Aggressive", "Braced", dice=sm.Scripted([12, 8, 7, 11]))
    joust = joust.ride("Aggressive", "Braced", dice=sm.Scripted([9, 6, 17, 10, 14, 16]))
    journey = evolve(example_journey(sm.Rules()), seed=11)
    for _ in range(5):
        journey = journey.play_day()
    with sm.Campaign.open(path) as campaign:
        for label, slot, value in (("pass 2", BOUT, sm.bout(joust)), ("day 5", JOURNEY, journey)):
            with campaign.edit(label) as edit:
                edit.put(campaign.read(slot), value)
        party, serjeant = sm.ready_made(), sm.foe("Serjeant")
        foes = [*[sm.foe("Levy")] * 3, serjeant]
        campaign.prepare("The toll at the ford", sm.forecast(party, foes, leader=serjeant, fights=1))
        fight = sm.fight(**campaign.encounter("The toll at the ford"), title="The toll at the ford", seed=5)
        fight = fight.stopping(False).begin()
        while len(fight.log) < 16 or fight.actor.side or fight.prompt:
            fight = fight.answer(True) if fight.prompt else fight.take_turn()
        campaign.keep(fight)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, running(folder) as address, chromium() as browser:
        stage(Path(folder) / "campaign.sqlite")
        page = browser.new_page(viewport={"width": 1200, "height": 760})
        open_screen(page, address)
        expect(tab(page, "Encounter")).to_contain_text("From 10,000 fights", timeout=60_000)
        for name in ("Converter", "Encounter", "Party", "Fight", "Tilt", "Tourney", "Travel"):
            if name in {"Fight", "Tilt"}:
                page.locator("#sm-theme").click()
            tab(page, name)
            page.mouse.move(0, 0)
            page.wait_for_timeout(6000 if name == "Tourney" else 1500)
            page.screenshot(path=IMAGES / f"{name.lower()}.png")
