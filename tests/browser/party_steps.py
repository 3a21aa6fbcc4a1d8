"""Working the party panel in a browser, as a GM would."""

from playwright.sync_api import expect

from tests.browser.server import tab


def button(panel, name):
    return panel.get_by_role("button", name=name, exact=True)


def turn_to(panel, title):
    """Open one of the six steps, or one of a survivor's pages."""
    button(panel.locator(".sm-pt-leaves"), title).click()
    expect(panel.locator(".sm-pt-leaves [aria-current]")).to_contain_text(title)


def buy(panel, name):
    button(panel, f"Buy {name}").click()
    expect(button(panel, f"Undo buying {name}")).to_be_visible()


def build_knight(page, name):
    """Add a Hedge Knight with an Arming Sword and a Dagger to the party, and return the party panel.

    They have Str 15, Dex 13, Con 14, Athletics, Armor Mastery and Hardened Vitality: 19 HP, 5 Stamina, AC 15 and DR 5.
    """
    panel = tab(page, "Party")
    button(panel, "New survivor").click()
    turn_to(panel, "Figures and skills")
    panel.get_by_label("Athletics").check()
    expect(panel).to_contain_text("1 of 4 chosen")
    turn_to(panel, "Path and perks")
    buy(panel, "Armor Mastery")
    buy(panel, "Hardened Vitality")
    turn_to(panel, "Gear")
    buy(panel, "Dagger")
    turn_to(panel, "Name")
    panel.get_by_label("Name", exact=True).fill(name)
    button(panel, "Join the party").click()
    expect(panel.get_by_role("status")).to_contain_text(f"{name} has joined the party")
    return panel
