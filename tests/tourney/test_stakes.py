import pytest

import steelmud_kit as sm
from steelmud_kit.tourney import book, chances
from steelmud_kit.tourney.stakes import ransom_of
from tests.deeds import adept
from tests.kit import MAIL, foe, hob, maud, person
from tests.tourney.riding import entered, field, won


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(chances, "MOST_RUNS", 40)
    monkeypatch.setattr(chances, "FEWEST_RUNS", 40)


def paid(event):
    return [(one.name, one.reason, one.copper, one.renown) for one in sm.payments(event)]


def bookie(*perks, silver=5000):
    return adept(list(perks), name="Odo").rebuilt(copper=10 * silver)


@pytest.fixture
def event():
    return entered(field(4), ransoms=False)


@pytest.mark.parametrize(
    ("loser", "silver"),
    [(hob(), 50), (person(*MAIL, "Warhorse"), 130), (maud(), 250), (sm.foe("Knight"), 160), (foe(), 50)],
)
def test_a_ransom_is_a_third_of_horse_and_harness_within_the_manuals_bounds(loser, silver):
    assert ransom_of(loser) == 10 * silver


@pytest.mark.parametrize(
    ("birth", "by", "renown"), [("Commoner", "fall", 2), ("Commoner", "lances", 1), ("High-born", "fall", 1)]
)
def test_a_commoner_who_unhorses_a_titled_knight_has_double_renown(birth, by, renown):
    event = entered([person("Warhorse", name="Ser Bo", abilities=[10] * 6), hob()]).describe("Hob", birth=birth)
    assert [(name, copper, gained) for name, _, copper, gained in paid(won(event, "Hob", by))] == [
        ("Hob", 1000, 0),
        ("Ser Bo", -1000, 0),
        ("Hob", 0, renown),
    ]


@pytest.mark.parametrize(("riders", "renown"), [(4, 1), (5, 2), (16, 2), (17, 3)])
def test_renown_grows_with_the_field(riders, renown):
    assert paid(sm.ride_on(entered(field(riders), ransoms=False), players=True))[0][3] == renown


def test_a_ransom_can_be_waived_and_is_paid_once_in_a_round_robin():
    event = entered([person("Mail Hauberk", name=name) for name in ("Ann", "Bo", "Cy")], format="round robin")
    event = won(won(won(event, "Bo"), "Ann"), "Ann")
    assert [reason for _, reason, copper, _ in paid(event) if copper > 0] == ["Ransom from Cy", "Ransom from Bo"]
    assert (paid(event.waive(1)), paid(event.waive(1).waive(1, False))) == (paid(event)[2:], paid(event))


@pytest.mark.parametrize(
    ("chance", "price"), [(0.5, 90), (0.25, 270), (0.9, 10), (0.07, 1100), (0.001, 10_000), (0, 10_000), (1, 0)]
)
def test_a_price_is_nine_tenths_of_fair_odds(chance, price):
    assert book.price_of(chance) == price


def test_a_bet_pays_at_the_price_when_it_was_made(event):
    odo = bookie("Small Wager")
    backed = sm.bet(sm.bet(event, odo, "Rider Aa", 10, bout=1), odo, "Rider Ad", "5 SP")
    price = book.price_of(sm.title_chances(event).bouts[1])
    assert (paid(backed), paid(won(backed, "Rider Aa"))) == (
        [],
        [("Odo", "Bet on Rider Aa in bout 1", price, 0), ("Odo", "Bet on Rider Ad for the title", -50, 0)],
    )


@pytest.mark.parametrize(
    ("perks", "most"),
    [(["Small Wager"], "1 GP"), (["Small Wager", "Large Wager"], "100 GP"), (["Large Wager"], "100 GP")],
)
def test_a_bookies_limit_is_for_each_event(event, perks, most):
    full = sm.bet(event, odo := bookie(*perks), 0, most)
    assert len(sm.bet(full, odo, 0, most, bout=1).bets) == 2
    with pytest.raises(sm.SteelMudError, match=f"up to {most}"):
        sm.bet(full, odo, 1, "1 CP")


def test_only_any_stake_goes_past_the_purse(event):
    assert sm.bet(event, bookie("Any Stake", silver=1), 0, "500 GP").bets[0].stake == 50_000
    with pytest.raises(sm.SteelMudError, match="has 2 SP left"):
        sm.bet(sm.bet(event, odo := bookie("Large Wager", silver=12), 0, 10), odo, 0, 3, bout=1)


@pytest.mark.parametrize(
    ("perk", "rider", "stake", "bout", "cause"),
    [
        ("Backer's Cheer", 1, 1, 0, "only from a Bookie"),
        ("Small Wager", 1, 0, 0, "from 1 CP"),
        ("Small Wager", 1, -3, 0, "from 1 CP"),
        ("Small Wager", 1, "lots", 0, "must be a sum"),
        ("Small Wager", 3, 1, 0, "no price on Rider Ad for the title"),
        ("Small Wager", 0, 1, 1, "no price on Rider Aa in bout 1"),
        ("Small Wager", 0, 1, 2, "no price"),
        ("Small Wager", "Zed", 1, 0, "no entrant"),
    ],
)
def test_bets_that_the_book_refuses(event, perk, rider, stake, bout, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.bet(won(event, "Rider Aa"), bookie(perk), rider, stake, bout=bout)


def test_cold_feet_backs_out_until_the_event_is_decided(event):
    backed = sm.bet(event, bookie("Small Wager", "Cold Feet"), "Rider Ad", 1)
    assert sm.back_out(won(backed, "Rider Ab"), 0).bets == ()
    with pytest.raises(sm.SteelMudError, match="already decided"):
        sm.back_out(won(backed, "Rider Aa"), 0)
    with pytest.raises(sm.SteelMudError, match="no perk"):
        sm.back_out(sm.bet(event, bookie("Small Wager"), 0, 1), 0)


def favours(event, *perks):
    backed = sm.bet(event, bookie("Small Wager", *perks), "Rider Aa", 1)
    return backed, [way for ways in book.favours_in(backed, 1).values() for way in ways]


def test_a_bet_alone_buys_no_favour_and_none_reaches_another_bout(event):
    assert favours(event)[1] == []
    assert book.favours_in(favours(event, "Backer's Cheer", "Thumb on the Scale")[0], 2) == {}


@pytest.mark.parametrize(
    ("perk", "way", "dice", "lances", "result"),
    [  # Each needs a 13 to hit, and Braces at +8.
        ("Backer's Cheer", 0, [4, 9, 1, 1, 20], (1, 0), None),
        ("Backer's Cheer", 0, [3, 9, 1], (0, 0), None),
        ("Backer's Cheer", 1, [1, 15, 10, 20, 4, 1], (0, 1), None),  # 4 + 1 + 8 meets 13 damage
        ("Backer's Cheer", 1, [1, 15, 10, 20, 3, 1], (0, 1), "second"),
        ("Thumb on the Scale", 0, [1, 13, 1, 1, 20], (1, 0), None),
        ("Thumb on the Scale", 2, [1, 19, 2], (0, 0), None),
        ("Thumb on the Scale", 3, [15, 10, 1, 20, 20, 4], (1, 0), "first"),
    ],
)
def test_a_backers_favour_sways_one_roll(event, perk, way, dice, lances, result):
    backed, ways = favours(event, perk)
    match = backed.joust(1).ride("Braced", "Braced", dice=(script := sm.Scripted(dice)), favours=[ways[way]])
    assert (match.lances, match.result, list(script.answers)) == (lances, result, [])


def test_a_favour_is_spent_once_an_event(event):
    backed, ways = favours(event, "Thumb on the Scale")
    match = backed.joust(1).ride("Braced", "Braced", dice=sm.Scripted([15, 15, 12, 1, 20]), favours=ways[:1])
    assert book.favours_in(won(backed.record(match), "Rider Ab"), 3) == {}
    assert len(book.favours_in(won(won(backed, "Rider Aa"), "Rider Ab"), 3)) == 1


def test_the_toolkit_spends_a_bouts_favours_and_keeps_the_titles(event):
    odo = bookie("Small Wager", "Backer's Cheer")
    assert len(book.resolve(sm.bet(event, odo, 0, 1, bout=1), 1).outcomes[0].favours) == 1
    assert book.resolve(sm.bet(event, odo, 0, 1), 1).outcomes[0].favours == ()
