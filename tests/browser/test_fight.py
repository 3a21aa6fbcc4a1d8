import re

from playwright.sync_api import expect

import steelmud_kit as sm
from tests.browser.party_steps import build_knight
from tests.browser.server import STARTUP_MS, open_screen, tab
from tests.kit import block_text, foe, person

SWORD = "Greatsword. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) slashing damage."
KNIGHT = block_text(name="Black Knight", ac="18 (plate)", hp=52, scores=(16, 11, 14, 11, 11, 15), actions=SWORD)


def button(panel, name):
    return panel.get_by_role("button", name=re.compile(f"^{name}"))


def type_dice(panel, *rolls):
    """By keyboard alone: the box takes the focus as each roll is asked for."""
    for heading, dice in rolls:
        expect(panel.locator(".sm-ft-prompt h3")).to_contain_text(heading)
        expect(panel.get_by_label("What the dice show")).to_be_focused()
        expect(panel.get_by_label("What the dice show")).to_have_value("")
        panel.page.keyboard.type(dice)
        panel.page.keyboard.press("Enter")


def line(panel, name):
    return panel.locator(".sm-fighter", has=panel.page.get_by_role("button", name=name, exact=True))


def next_round(fight):
    for name in ("Black Knight", "Ser Ede"):
        button(fight, "End turn").click()
        expect(fight.locator(".sm-turn")).to_contain_text(name)
        fight.page.wait_for_timeout(600)  # or the next click would be the second of a double click


def test_a_new_survivor_wrestles_a_knight_in_plate_to_his_death(page, address):
    open_screen(page, address)
    build_knight(page, "Ser Ede")
    converter = tab(page, "Converter")
    converter.get_by_label("Paste a 5e stat block").fill(KNIGHT)
    expect(converter.get_by_label("DR", exact=True)).to_have_value("12")
    button(converter, "Send to the encounter").click()
    expect(converter.get_by_role("status")).to_contain_text("the encounter now has 1")
    encounter = tab(page, "Encounter")
    for name, chosen in [("Ser Ede", True), *((one.name, False) for one in sm.ready_made())]:
        encounter.get_by_label(name, exact=True).set_checked(chosen)
    expect(encounter.locator(".sm-en-fates th[scope=row]")).to_have_text(["Ser Ede"])
    button(encounter, "Run this fight").click()

    fight = tab(page, "Fight")
    for name in ("Ser Ede", "Black Knight"):
        fight.get_by_label(f"Real dice for {name}").check()
        expect(fight.get_by_label(f"Real dice for {name}")).to_have_attribute("checked", "")
    button(fight, "Roll Initiative").click()
    type_dice(fight, ("Ser Ede: Initiative", "18"), ("Black Knight: Initiative", "4"))
    expect(button(fight, "Pin")).to_have_count(0)
    button(fight, "Clinch").click()
    type_dice(fight, ("Ser Ede: Athletics", "15"), ("Black Knight: Athletics", "6"))
    expect(line(fight, "Black Knight")).to_contain_text("Clinched by Ser Ede")

    next_round(fight)
    button(fight, "Pin").click()
    type_dice(fight, ("Ser Ede: Athletics", "14"))
    page.reload()  # in the middle of the contest
    expect(fight.locator(".sm-ft-prompt")).to_be_visible(timeout=STARTUP_MS)
    fight.get_by_label("What the dice show").focus()
    type_dice(fight, ("Black Knight: Athletics", "3"))
    expect(line(fight, "Ser Ede")).to_contain_text("Pins Black Knight")

    next_round(fight)
    button(fight, "Yes").click()  # keep the Pin
    expect(line(fight, "Ser Ede")).to_contain_text("4 Stamina")
    expect(button(fight, "Execution with Dagger")).to_contain_text("94%")  # +4 against AC 10, with Advantage
    button(fight, "Execution with Dagger").click()
    type_dice(fight, ("Ser Ede: Dagger", "2 11"), ("Ser Ede: Damage", "1"))
    expect(line(fight, "Black Knight")).to_contain_text("11/14 HP")
    button(fight, "Undo").click()
    expect(line(fight, "Black Knight")).to_contain_text("14/14 HP")
    button(fight, "Execution with Dagger").click()
    type_dice(fight, ("Ser Ede: Dagger", "2 20"), ("Ser Ede: Damage", "4 4"), ("Black Knight: Trauma Check", "19"))
    type_dice(fight, ("Morale", "5"))
    expect(fight.get_by_role("log")).to_contain_text("8 + 2 Str, past all DR, = 10")
    expect(fight.get_by_role("log").locator("mark").first).to_have_text("typed")

    next_round(fight)
    button(fight, "Yes").click()
    button(fight, "Execution with Dagger").click()
    type_dice(fight, ("Ser Ede: Dagger", "12"), ("Ser Ede: Damage", "2"))
    expect(line(fight, "Black Knight")).to_contain_text("Dead")
    button(fight, "End the fight").click()
    expect(fight.locator(".sm-costs")).to_contain_text("3 of 5 Stamina")


def test_the_players_view_follows_the_fight_and_a_long_order_follows_the_turn(context, page, address, folder):
    ambush = sm.fight([person()], [foe(hp=77)] * 30, seed=1).begin().join(foe(name="Archer"), hidden=True)
    ambush = ambush.set("Ann", initiative=60, turn="now").set("Lout 30", initiative=-9)
    with sm.Campaign.open(folder / "campaign.sqlite") as campaign:
        ambush = campaign.keep(ambush)
        open_screen(page, address)
        fight = tab(page, "Fight")
        with context.expect_page() as opened:
            fight.get_by_role("link", name="Players’ view").click()
        view = opened.value.locator(".sm-watch")
        expect(view.locator("li")).to_have_count(31, timeout=STARTUP_MS)
        assert "Archer" not in opened.value.content()

        campaign.keep(ambush.damage("Lout 30", 1).set("Lout 30", turn="now"))
    expect(view.locator("[aria-current]")).to_have_text(re.compile(r"^\s*Lout 30\s*Hurt\s*$"))
    expect(line(fight, "Lout 30")).to_be_in_viewport()


def test_an_owlbear_is_found_while_its_name_is_typed(page, address, folder):
    with sm.Campaign.open(folder / "campaign.sqlite") as campaign:
        campaign.keep(sm.fight([person()], [foe()], seed=1).begin())
    open_screen(page, address)
    fight = tab(page, "Fight")
    fight.get_by_text("Newcomers").click()
    fight.get_by_role("searchbox", name="Who joins").press_sequentially("owlbear", delay=70)
    expect(fight.locator(".sm-fs-name")).to_have_text(["Owlbear SRD 5.1"])
    expect(fight.get_by_role("searchbox", name="Who joins")).to_have_value("owlbear")
    button(fight, "Join").click()
    expect(line(fight, "Owlbear")).to_contain_text("20/20 HP")
