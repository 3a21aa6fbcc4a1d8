"""The calendar, the journal and the ledgers of a campaign."""

import csv
import io

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign import calendar
from steelmud_kit.errors import StaleError
from tests.kit import foe
from tests.town.kit import folk


@pytest.fixture
def campaign(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as opened:
        opened.add([folk(hp=4, silver=20), folk("Bo", silver=5)])
        yield opened


def named(campaign, name):
    return next(one for one in campaign.party().values() if one.name == name)


def texts(campaign):
    return [entry.text for entry in campaign.ledger.journal if entry.topic != "Party"]


def undo_day(campaign):
    with campaign.edit("undo the day") as edit:
        edit.undo_whole(campaign.read(calendar.TOWN))


def test_days_pass_for_the_gms_own_party_and_are_on_disk(campaign):
    campaign.town = campaign.town.order("Bo", "Work")
    campaign.pass_days(7)
    with sm.Campaign.open(campaign.path) as again:
        assert (again.today.day, [one.name for one in again.town.party]) == (8, ["Ann", "Bo"])
        assert [(one.hp, one.build.copper) for one in again.town.party] == [(14, 190), (14, 50 + 21 - 10)]


def test_seasons_turn_after_ninety_days(campaign):
    campaign.set_season("winter")
    assert [campaign.today.after(days).season for days in (0, 89, 90)] == ["Winter", "Winter", "Spring"]


def test_a_day_is_undone_whole_and_one_at_a_time(campaign):
    campaign.pass_days(1)
    before = campaign.town, campaign.ledger.journal
    campaign.pass_days(2)
    undo_day(campaign)
    undo_day(campaign)
    assert (campaign.town, campaign.ledger.journal) == before


def test_undoing_a_day_is_refused_if_it_would_lose_a_later_change(campaign):
    campaign.pass_days(1)
    campaign.ledger.pay(named(campaign, "Ann"), 3)
    with pytest.raises(StaleError, match="More has happened since day 1"):
        undo_day(campaign)
    assert campaign.today.day == 2


def test_a_week_with_a_bad_die_passes_no_day(campaign):
    campaign.town = campaign.town.lodge("Ann", surgeon=True)
    with pytest.raises(sm.SteelMudError, match="d4"):
        campaign.pass_days(7, dice=sm.Scripted([1, 9]))
    assert (campaign.today.day, named(campaign, "Ann").hp, texts(campaign)) == (1, 4, [])


def test_orders_from_another_day_are_refused(campaign):
    old = campaign.town
    campaign.pass_days()
    with pytest.raises(StaleError):
        campaign.town = old.order("Bo", "Work")


def test_one_callers_orders_do_not_overwrite_anothers(campaign):
    old = campaign.town
    campaign.town = old.order("Bo", "Work")
    with pytest.raises(StaleError, match="have changed since"):
        campaign.town = old.order("Ann", "Leisure")
    assert [len(one.tasks) for one in campaign.town.lodgers] == [0, 1]


def test_resting_until_fit(campaign):
    assert (campaign.rest_until_fit(), named(campaign, "Ann").hp, campaign.rest_until_fit()) == (4, 14, 0)


def test_resting_passes_no_day_if_nobody_would_mend(campaign):
    campaign.town = campaign.town.order("Ann", "Work")
    with pytest.raises(sm.SteelMudError, match="still be unfit"):
        campaign.rest_until_fit()
    assert campaign.today.day == 1


def test_shopping_and_learning_reach_the_ledgers_by_themselves(campaign):
    ann = named(campaign, "Ann")
    campaign.ledger.pay(ann, "1 GP 2 CP", renown=3, why="The mill")
    ann = named(campaign, "Ann")
    campaign.replace(ann, sm.career(ann).buy("Healer's Kit").learn("Hardened Vitality").creature)
    silver, renown = campaign.ledger.table("silver"), campaign.ledger.table("Renown")
    assert silver[silver.survivor == "Ann"][["entry", "silver", "purse"]].to_numpy().tolist() == [
        ["Ann joins the party.", 20, 20],
        ["Ann: The mill", 10.2, 30.2],
        ["Ann buys: Healer's Kit.", -5, 25.2],
    ]
    assert renown[["renown", "unspent"]].to_numpy().tolist() == [[3, 3], [-1, 2]]
    assert campaign.ledger.accounts().renown[ann.id] == (3, 1)


def test_the_purse_is_charted_day_by_day(campaign):
    campaign.pass_days(7)
    campaign.ledger.pay(list(campaign.party()), 1)
    held = campaign.ledger.accounts().purse
    assert (held[0], held[7], held[8]) == (0, 250 - 20, 250)


def test_a_payment_that_one_purse_cannot_meet_is_taken_from_none(campaign):
    with pytest.raises(sm.SteelMudError, match="Bo 5 SP short"):
        campaign.ledger.pay(list(campaign.party()), -10)
    assert (named(campaign, "Ann").build.copper, texts(campaign)) == (200, [])


def test_a_fight_is_in_the_journal_until_its_end_is_undone(campaign):
    fight = campaign.keep(sm.fight([named(campaign, "Bo")], [foe(hp=5)], seed=1).begin().damage("Lout", 5))
    ended = campaign.keep(fight.end())
    assert [entry.topic for entry in campaign.ledger.journal][-1] == "Fight"
    assert "is won" in texts(campaign)[-1]
    campaign.keep(ended.undo())
    assert texts(campaign) == []


def test_favours_and_debts_add_up_by_faction_however_it_is_typed(campaign):
    ledger = campaign.ledger
    favour = ledger.owe("The Church", "favour", 2)
    ledger.owe(" the church", "Favour", -1)
    debt = ledger.owe("THE CHURCH", "debt", "-1 GP", who=named(campaign, "Ann"))
    assert [(one.faction, one.favours, one.copper) for one in ledger.standings] == [("The Church", 1, -100)]
    ledger.settle(favour)
    ledger.settle(debt)
    assert [(one.favours, one.copper) for one in ledger.standings] == [(0, 0)]
    assert named(campaign, "Ann").build.copper == 100
    with pytest.raises(sm.SteelMudError, match="was settled on day 1"):
        ledger.settle(debt)


def test_a_debt_that_cannot_be_paid_stays_open(campaign):
    debt = campaign.ledger.owe("The Guild", "debt", -500)
    with pytest.raises(sm.SteelMudError, match="short"):
        campaign.ledger.settle(debt)
    assert campaign.ledger.standings[0].copper == -5000


def test_a_secret_is_traded_for_its_worth_in_favours(campaign):
    campaign.ledger.settle(campaign.ledger.owe("The Abbot", "secret", 2))
    assert [(one.favours, len(one.claims)) for one in campaign.ledger.standings] == [(2, 1)]


@pytest.mark.parametrize(
    ("perks", "undermined"),
    [
        ([], [True, False, False]),
        (["Group Sabotage"], [True, True, False]),
        (["Group Sabotage", "Grand Sabotage"], [True] * 3),
    ],
)
def test_a_plot_is_sprung_on_one_enemy_a_squad_or_an_army(campaign, perks, undermined):
    campaign.add(folk("Cy", perks=["Foul Their Plans", *perks]))
    campaign.town = campaign.town.order("Cy", "Sabotage", aimed_at="Red Company")
    campaign.pass_days(dice=sm.Scripted([20]))
    [plot] = campaign.ledger.standings[0].claims
    with pytest.raises(sm.SteelMudError, match="no fight to spring it on"):
        campaign.ledger.settle(plot)
    brute = foe(hp=30)
    campaign.keep(sm.fight([named(campaign, "Cy")], [brute, brute, foe(hp=5, name="Boy")]))
    campaign.ledger.settle(plot)
    assert ["Undermined" in one.status.names for one in campaign.fights[-1].now.fighters[1:]] == undermined


def test_a_holding_pays_each_week_and_upkeep_that_is_not_met_is_owed(campaign):
    campaign.ledger.hold("The mill", named(campaign, "Ann"), 4)
    campaign.ledger.hold("A company", named(campaign, "Bo"), "-1 GP")
    campaign.pass_days(6)
    assert not [entry for entry in campaign.ledger.journal if entry.topic == "Holding" and entry.copper]
    campaign.pass_days()
    assert [one.build.copper for one in campaign.town.party] == [200 - 10 + 40, 0]
    assert [(one.faction, one.copper) for one in campaign.ledger.standings] == [("A company", -60)]


def test_the_journal_exports_as_markdown_in_which_text_stays_text(campaign):
    campaign.pass_days()
    campaign.ledger.note("# <b>Not</b> a [heading](x)")
    text = sm.journal_markdown(campaign)
    assert [line for line in text.splitlines() if line.startswith("#")] == [
        "# campaign: the journal",
        "## Day 1",
        "## Day 2",
    ]
    assert "- **Healing.** Ann mends in bed, to 7 of 14 HP." in text
    assert "<b>" not in text
    assert "[heading](x)" not in text


def test_a_ledger_exports_as_csv_with_no_formula(campaign):
    campaign.ledger.owe("=SUM(A1)", "debt", "-123456.5", about="@cmd")
    [row] = csv.DictReader(io.StringIO(sm.ledger_csv(campaign, "favours")))
    assert (row["faction"], row["about"], row["silver"]) == ("'=SUM(A1)", "'@cmd", "-123456.5")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda ledger, ann: ledger.note(" "), "nothing in that note"),
        (lambda ledger, ann: ledger.note("x" * 5000), "2,000 letters"),
        (lambda ledger, ann: ledger.pay(ann), "Give a sum"),
        (lambda ledger, ann: ledger.pay(ann, 10**5000), "must be a sum"),
        (lambda ledger, ann: ledger.owe("A", "favour", 10**5000), "a vast number"),
        (lambda ledger, ann: ledger.pay(folk("Zed"), 1), "not one of this campaign's"),
        (lambda ledger, ann: ledger.owe("", "favour"), "needs a name"),
        (lambda ledger, ann: ledger.owe("A", "favour", 0), "of nothing"),
        (lambda ledger, ann: ledger.owe("A", "debt", "999999999 GP"), "more than a purse"),
        (lambda ledger, ann: ledger.hold("A", ann, "lots"), "must be a sum"),
        (lambda ledger, ann: ledger.strike("nothing"), "not in the ledger"),
        (lambda ledger, ann: ledger.table("gold"), "no ledger called"),
    ],
)
def test_bad_input_gets_a_sentence_and_changes_nothing(campaign, call, words):
    before = campaign.history()
    with pytest.raises(sm.SteelMudError, match=words):
        call(campaign.ledger, named(campaign, "Ann"))
    assert campaign.history() == before


def test_on_the_road_nobody_heals_and_whoever_stays_behind_lives_in_town(campaign):
    campaign.add(folk("Cy", hp=4))
    route = [sm.Leg("Edgecombe", 48, "Farmland", road=True)]
    campaign.road.plan(sm.journey([named(campaign, "Ann")], route, supply=5, weather="Clear", orders="always", seed=1))
    campaign.travel()
    assert (campaign.today.day, named(campaign, "Ann").hp, named(campaign, "Cy").hp) == (2, 4, 7)
    assert [one.name for one in campaign.town.party] == ["Bo", "Cy"]
    with pytest.raises(sm.SteelMudError, match="on the road"):
        campaign.pass_days()
    campaign.travel(30)
    assert (campaign.town.name, campaign.town.arriving, len(campaign.town.party)) == ("Edgecombe", True, 3)


def test_a_companion_heals_in_town_and_twice_as_fast_when_it_is_tended(campaign):
    keeper = folk("Cy", perks=["Win a Beast"])
    boar = sm.tame(keeper, sm.foe("Boar"))
    campaign.add([keeper, hurt := sm.changed_companion(boar, hp=1)])
    campaign.pass_days()
    a_day = campaign.companions()[hurt.id].hp - 1
    assert a_day == 1 + boar.modifiers["con"]
    campaign.replace(campaign.companions()[hurt.id], hurt)
    campaign.town = campaign.town.order("Cy", "Tend the beasts")
    campaign.pass_days(dice=sm.Scripted([12]))
    assert campaign.companions()[hurt.id].hp == min(boar.max_hp, 1 + 2 * a_day) > 1 + a_day


def test_a_temporary_hp_that_a_fight_has_used_is_gone(campaign):
    campaign.town = campaign.town.lodge("Bo", "Comfortable")
    campaign.pass_days()
    campaign.keep(sm.fight([named(campaign, "Bo")], [foe()], seed=1).begin().damage("Bo", 1).end())
    assert (named(campaign, "Bo").hp, named(campaign, "Bo").afflictions) == (14, ())
