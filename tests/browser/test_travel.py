import re

from playwright.sync_api import expect

from tests.browser.server import open_screen, tab


def test_a_winter_day_with_real_dice_ends_in_a_fight(page, address):
    open_screen(page, address)
    travel = tab(page, "Travel")

    def click(name):
        travel.get_by_role("button", name=name).click()

    expect(travel).to_contain_text("From 1,000 journeys", timeout=60_000)
    travel.get_by_label(re.compile("^Season")).select_option("Winter")
    expect(travel).to_contain_text("With no cold-weather gear")
    click("Buy cold-weather gear for Wren")
    expect(travel.get_by_role("region", name="Wren")).to_contain_text("48 SP")
    travel.get_by_label("Leg 1 danger").select_option("Deadly")
    expect(travel.locator(".sm-road")).to_contain_text("deadly")
    travel.get_by_text("Standing orders and DCs").click()
    for need in ("Food", "Warmth", "Shelter"):
        travel.get_by_label(f"Spend Supply on {need}").select_option("always")
    travel.get_by_label("Wren rolls real dice").check()
    expect(travel.get_by_role("button", name="Undo a change of dice")).to_be_visible()
    travel.get_by_label("The GM rolls real dice").check()
    travel.get_by_label("Weather", exact=True).select_option("Clear")
    expect(travel.get_by_role("button", name="Undo the weather")).to_be_visible()

    click("Play day 1")
    asked = travel.locator("#sm-rd-prompt h3")
    for label, faces in (("Watcher", "1"), ("Danger", "1"), ("Distance", "8"), ("Reaction", "1 1"), ("Frostbite", "1")):
        expect(asked).to_contain_text(label)
        expect(travel.get_by_label("What the dice show")).to_have_value("")
        page.keyboard.type(faces)
        page.keyboard.press("Enter")
    expect(travel.locator("#sm-rd-danger")).to_contain_text("40 feet")
    expect(travel.get_by_label("Each traveller's state")).to_contain_text("F1")

    travel.get_by_label("Who they are").select_option(label="Wild Boar ×2")
    click("Open the fight")
    fight = page.locator(".sm-panel:visible")
    expect(fight).to_contain_text("On the road to Edgecombe")
    expect(fight).to_contain_text("Frostbite 1")
