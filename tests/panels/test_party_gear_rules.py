import steelmud_kit as sm
from steelmud_kit.display.sheets import character_sheet
from steelmud_kit.panels import PartyPanel
from steelmud_kit.survivors.errands import set_gauge
from tests.kit import person
from tests.optional.switching import on
from tests.reading import change, press, shown, text_of

NAMES = "Item Conditions", "Craftsmanship", "Armour Modifications", "Inventory Slots"


def opened(page, campaign, *names):
    campaign.switch_on(*names)
    campaign.add([ann := sm.career(person("Mail Hauberk", "Mace")).with_purse(200).creature])
    panel = page(PartyPanel)
    panel.surface.receive({"act": f'["open", "{ann.id}"]', "values": []})
    return panel, lambda: campaign.survivors()[ann.id]


def test_with_nothing_to_show_there_is_no_page(page):
    panel = page(PartyPanel)
    assert "Other books" not in shown(panel.surface)
    assert panel.other_books.widget.layout.display == "none"


def test_an_errand_and_a_gauge_can_be_undone(page, campaign):
    panel, ann = opened(page, campaign, *NAMES)
    before = ann()
    assert panel.other_books.widget.layout.display == "none"
    press(panel.surface, "Other books")
    change(panel.other_books.surface, "Mace damage", "2")
    press(panel.other_books.surface, "Modify the Mail Hauberk", choice="Spikes")
    press(panel.surface, "Gear")
    assert "Mail Hauberk Spikes" in shown(panel.surface)
    assert "Mace Broken" in shown(panel.surface)
    press(panel.surface, "Undo")
    press(panel.surface, "Undo")
    assert ann() == before


def test_the_shop_sells_and_buys_back_a_make(page, campaign):
    panel, ann = opened(page, campaign, "Craftsmanship")
    press(panel.surface, "Gear")
    change(panel.surface, "Make", "Mastercraft +1")
    press(panel.surface, "Buy Longsword")
    assert (ann().gear[-1], ann().build.copper) == ("Longsword (Mastercraft +1)", 1100)
    press(panel.surface, "Sell Longsword (Mastercraft +1) for 45 SP")
    assert ann().build.copper == 1550


def test_the_printed_sheet_shows_gauges():
    ann = set_gauge(person("Mace", "Pike", rules=on(*NAMES)), "Mace damage", 1)
    paper = text_of(character_sheet(ann)._paper()).replace(" /", "/")
    assert "Slots filled 4/16" in paper
    assert "Mace damage 1/2, Damaged" in paper
    assert "Pike damage" not in paper
