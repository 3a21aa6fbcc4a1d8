from playwright.sync_api import expect

import steelmud_kit as sm
from tests.browser.server import open_screen, running, tab
from tests.browser.test_tourney import click, type_in
from tests.kit import foe, person
from tests.tourney.fighting import begun


def test_a_player_wins_a_melee_with_real_dice_and_the_ransom_is_in_her_purse(page, tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.add(ann := person("Mace"))
        campaign.hold(begun(sm.grand_melee([ann], [foe(name="Al", hp=4)]), (0, 1)))
        with running(tmp_path) as address:
            open_screen(page, address)
            (events := tab(page, "Events")).get_by_role("button", name="Mace").click()
            type_in(events, ("Ann: Mace", 15), ("Ann: Damage", 1))
            click(events, "End the Grand Melee")
            type_in(events, ("Al: Lingering Injury", 20))
            click(events, "Settle with the party")
            expect(events).to_contain_text("Settled")
            open_screen(page, address)
            expect(tab(page, "Events").get_by_role("button", name="Undo the settling")).to_be_visible()
        assert campaign.survivors()[ann.id].build.copper == ann.build.copper + 500
