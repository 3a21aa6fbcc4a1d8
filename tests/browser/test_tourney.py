from attrs import evolve
from playwright.sync_api import expect

import steelmud_kit as sm
from steelmud_kit.campaign.tourneys import TOURNAMENT
from tests.browser.server import open_screen, running, tab
from tests.kit import maud


def click(panel, name):
    panel.get_by_role("button", name=name, exact=True).click()


def type_in(tilt, *rolls):
    for asked, face in rolls:
        expect(tilt.get_by_role("heading", name=asked)).to_be_visible()
        tilt.get_by_label("What the dice show").fill(str(face))
        tilt.get_by_label("What the dice show").press("Enter")


def test_a_players_bout_in_a_bracket_of_eight_ends_with_the_ransom_in_her_purse(page, tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign, campaign.edit("a tournament") as edit:
        campaign.add(rider := maud())
        edit.put(campaign.read(TOURNAMENT), evolve(sm.tournament([rider]), seed=1))

    with running(tmp_path) as address:
        open_screen(page, address)
        tourney = tab(page, "Tourney")
        tourney.get_by_label("Who enters").select_option(label="Man-at-Arms")
        tourney.get_by_label("How many").fill("7")
        click(tourney, "Enter")
        expect(tourney).to_contain_text("8 riders · knock-out")
        expect(tourney.locator(".sm-tn-chances")).to_contain_text("Ser Maud")
        click(tourney, "Resolve the foes’ bouts")
        expect(tourney).to_contain_text("4 of 7 bouts ridden")

        for bout, stage in (1, "Quarter-finals"), (5, "Semi-finals"), (7, "Final"):
            click(tourney, f"Ride bout {bout}")
            tilt = page.locator(".sm-tl")
            expect(tilt.get_by_role("heading", name=f"The Tourney · {stage}")).to_be_visible()
            foe = tilt.locator(".sm-tl-end h3").last.inner_text()
            for name in ("Ser Maud", foe) if bout == 1 else ():  # which they keep for the later bouts
                tilt.get_by_label(f"Real dice for {name}").check()
            for number, rolls in enumerate(
                [
                    [
                        ("Ser Maud: Lance", 1),
                        (f"{foe}: Lance", 19),
                        (f"{foe}: Damage", 2),
                        ("Ser Maud: Brace Check", 9),
                    ],
                    [("Ser Maud: Lance", 20), ("Ser Maud: Damage", "12 12"), (f"{foe}: Lance", 1)],
                ],
                1,
            ):
                click(tilt, "Ser Maud: Eyes Fixed" if number == 2 else "Ser Maud: Aggressive")
                expect(tilt).to_contain_text("Stance locked in")
                click(tilt, f"Ride pass {number}")
                type_in(tilt, *rolls)
            type_in(tilt, (f"{foe}: Lingering Injury", 20))
            expect(tilt.locator(".sm-verdict")).to_have_text("Ser Maud wins by a fall.")
            click(tilt, "Send it to the bracket")

        expect(tourney).to_contain_text("Ser Maud is champion")
        click(tourney, "Settle with the party")
        expect(tourney).to_contain_text("Settled with the party")

        page.reload()
        expect(page.get_by_text("Settled with the party")).to_be_visible(timeout=60_000)
        party = tab(page, "Party")
        party.get_by_role("button", name="Ser Maud").first.click()
        expect(party).to_contain_text("150 SP")

    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        [after] = campaign.roster
        assert (after.build.copper, after.build.renown, after.hp) == (3 * 500, 2, 19 - 3)
