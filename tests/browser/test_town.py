import re

from playwright.sync_api import expect

import steelmud_kit as sm
from tests.browser.server import open_screen, tab
from tests.town.kit import folk


def test_a_wounded_party_crosses_the_winter_and_spends_a_week_in_town(context, page, address, folder):
    coat = ["Cold-Weather Gear"]
    ann, bo = folk(hp=3, injuries=["Shattered Bone"], gear=coat), folk("Bo", hp=9, gear=coat)
    with sm.Campaign.open(folder / "campaign.sqlite") as campaign:
        route = [sm.Leg("Edgecombe", 60, "Farmland", road=True, danger="Safe")]
        campaign.road.plan(sm.journey([ann, bo], route, supply=40, mules=2, orders="always", weather="Clear", seed=3))
    open_screen(page, address)

    travel = tab(page, "Travel")
    travel.get_by_label(re.compile("^Season")).select_option("Winter")
    expect(travel.get_by_role("button", name="Undo the season")).to_be_visible()
    days = 0
    while travel.get_by_role("button", name=f"Play day {days + 1}").count():
        travel.get_by_role("button", name=f"Play day {(days := days + 1)}").click()
        expect(travel.get_by_role("button", name=f"Undo day {days}")).to_be_visible()
    assert days >= 3  # 60 miles, at 24 a day

    town = tab(page, "Town")
    hers = town.get_by_role("region", name="Ann")
    expect(town.get_by_label("Settlement")).to_have_value("Edgecombe")
    expect(town.get_by_label("Season")).to_have_value("Winter")
    expect(hers).to_contain_text(re.compile(r"\b[123]/14 HP"))  # the road heals nothing, and the cold may bite
    expect(hers).to_contain_text("30 days of bed rest")
    expect(town).to_contain_text(f"All fit on day {days + 31}")
    town.get_by_role("button", name="Pass a week").click()
    expect(hers).to_contain_text("23 days of bed rest")
    expect(hers).to_contain_text("14/14 HP")
    expect(hers).to_contain_text("9 GP 9 SP")  # a Modest week

    second = context.new_page()
    open_screen(second, address)
    there = tab(second, "Town")
    expect(there.get_by_label("Today")).to_have_text(f"Day {days + 8}")
    town.get_by_role("button", name=f"Undo day {days + 7}").click()
    expect(there.get_by_label("Today")).to_have_text(f"Day {days + 7}")
    expect(there.get_by_role("region", name="Ann")).to_contain_text("24 days of bed rest")

    with second.expect_download() as saved:
        tab(second, "Ledger").get_by_role("button", name="Save the journal as Markdown").click()
    journal = saved.value.path().read_text(encoding="utf-8")
    assert "toward Edgecombe" in journal
    assert re.findall(r"^## Day (\d+)", journal, re.M)[-1] == str(days + 6)
