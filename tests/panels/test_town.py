import pytest

from steelmud_kit.panels.ledger import LedgerPanel
from steelmud_kit.panels.party import PartyPanel
from steelmud_kit.panels.town import TownPanel
from tests.reading import change, press, shown
from tests.town.kit import folk


@pytest.fixture
def party(campaign):
    campaign.add([folk(hp=4, silver=20), folk("Bo <b>", silver=30, perks=["Flash Powder"])])
    return campaign


def test_it_opens_on_the_ready_made_party(page):
    town = page(TownPanel)
    assert "Ser Aldith" in shown(town.beds)
    town.ahead.backstage.wait()
    assert "March today" in shown(town.ahead.choice)
    assert "Everyone is fit" in shown(town.ahead.outlook)


def test_it_shows_the_day_on_which_each_will_be_fit(party, page):
    town = page(TownPanel)
    town.ahead.backstage.wait()
    assert "All fit on day 5" in shown(town.ahead.outlook)
    assert "Ann Day 5 Bo <b> Fit" in shown(town.ahead.outlook)
    assert "March today Rest 4 days The rest costs Nothing 1 SP HP on leaving 64% 100%" in shown(town.ahead.choice)
    change(town.beds, "Ann’s lodging", "Squalid")
    town.ahead.backstage.wait()
    assert "Ann Not mending" in shown(town.ahead.outlook)


def test_a_week_passes_and_undo_takes_back_a_day(party, page):
    town = page(TownPanel)
    press(town.bar, "Pass a week")
    assert ("Day 8" in shown(town.bar), "14 /14 HP" in shown(town.beds)) == (True, True)
    press(town.bar, "Undo day 7")
    assert party.today.day == 7


def test_a_second_page_cannot_pass_the_same_day_again(party, page):
    first, second = page(TownPanel), page(TownPanel)
    with second.desk.lock:
        press(first.bar, "Pass a day")
        press(second.bar, "Pass a day")
    assert "Another page changed the town first" in shown(second.message)
    assert party.today.day == 2


def test_an_order_and_its_details_are_kept(party, page):
    town = page(TownPanel)
    change(town.beds, "Bo <b>’s first activity", "Brew|Antitoxin")
    change(town.beds, "Bo <b>’s second activity", "Carouse|")
    change(town.beds, "Faction for Bo <b>’s Carouse", " The  Dyers ")
    assert [(task.activity, task.what, task.aimed_at) for task in party.town.lodgers[1].tasks] == [
        ("Brew", "Antitoxin", ""),
        ("Carouse", "", "The Dyers"),
    ]


def test_real_dice_are_asked_for_one_by_one_and_survive_a_reload(party, page):
    town = page(TownPanel)
    change(town.beds, "A surgeon for Ann", True)
    change(town.beds, "Bo <b>’s first activity", "Brew|Antitoxin")
    change(town.bar, "Real dice", True)
    press(town.bar, "Pass a day")
    assert "rolls a d20 for Brewing Antitoxin" in shown(town.bar)
    press(town.bar, "Enter", face="12")
    again = page(TownPanel)
    press(again.bar, "Enter", face="5")
    assert "from 1 to 4" in shown(again.message)
    press(again.bar, "Enter", face="4")
    ann, bo = party.town.party
    assert (party.today.day, ann.hp, bo.gear) == (2, 11, ("Antitoxin",))
    press(again.bar, "Undo day 1")
    assert party.today.day == 1


def test_the_ledger_takes_a_payment_and_undoes_it(party, page):
    ledger = page(LedgerPanel)
    press(ledger.coin, "Receive", silver="1 GP 5 CP", renown="2", why="The mill")
    assert "Ann 3 GP 5 CP 2 0 2" in shown(ledger.coin)
    assert "The party 7 GP 1 SP" in shown(ledger.coin)
    assert ledger.chart.figure["data"][0]["y"] == [0, 71]
    press(ledger.bar, "Undo the payment")
    assert "The mill" not in shown(ledger.journal)
    assert "The party 5 GP" in shown(ledger.coin)


def test_a_minus_beside_pay_out_is_refused(party, page):
    ledger = page(LedgerPanel)
    press(ledger.coin, "Pay out", silver="−5")
    assert "no minus" in shown(ledger.message)


def test_a_debt_is_entered_paid_and_undone_step_by_step(party, page):
    ledger = page(LedgerPanel)
    press(ledger.claims, "Enter it", faction="The Guild", kind="debt -", amount="12")
    press(ledger.claims, "Pay: The Guild: The party owes 1 GP 2 SP")
    assert "Bo <b> pays a debt to The Guild" in shown(ledger.journal)
    press(ledger.bar, "Undo the settling")
    assert "The party owes 1 GP 2 SP" in shown(ledger.claims)
    press(ledger.bar, "Undo the debt")
    assert party.ledger.standings == []


def test_what_the_party_tab_undoes_leaves_the_journal(party, page):
    panel = page(PartyPanel)
    ann = party.town.party[0]
    panel.act(lambda: panel.commit("a purse", [(ann, ann.rebuilt(copper=7))]))
    assert party.ledger.journal[-1].copper == 7 - 200
    panel.act(panel._undo)
    assert {entry.topic for entry in party.ledger.journal} == {"Party"}


def test_the_journal_is_paged_and_searched(party, page):
    party.ledger.note("A comet")
    party.pass_days(15)
    ledger = page(LedgerPanel)
    assert "comet" not in shown(ledger.journal)
    press(ledger.journal, "Earlier")
    assert "comet" in shown(ledger.journal)
    change(ledger.journal, "Search the journal", "COMET")
    assert shown(ledger.journal).endswith("Day 1 Note A comet")


def test_the_exports_are_sent_to_the_browser(party, page, monkeypatch):
    ledger, saved = page(LedgerPanel), {}
    monkeypatch.setattr(ledger.files, "save", saved.__setitem__)
    press(ledger.bar, "Save the journal as Markdown")
    press(ledger.bar, "Save as CSV")
    assert b"Ann joins the party" in saved["campaign journal.md"]
    assert saved["campaign silver.csv"].decode("utf-8-sig").startswith("day,survivor,topic,entry,silver,purse")


def test_a_change_of_season_is_undone_and_then_the_day_before_it(party, page):
    town = page(TownPanel)
    press(town.bar, "Pass a day")
    before = party.today
    change(town.bar, "Season", "Winter")
    press(town.bar, "Undo the season")
    assert party.today == before
    press(town.bar, "Undo day 1")
    assert party.today.day == 1
