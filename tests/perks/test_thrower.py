import pytest

from steelmud_kit.rules.gear import COVERS
from tests.deeds import BITE, adept, attacked, bout, do, has, lasts, offers, paid, refuses, turn_of
from tests.kit import foe, swing


def test_quick_draw_throws_a_second_weapon():
    fight, ann, _ = bout(adept("Quick Draw", "Javelin", "Javelin"), feet=20)
    assert not offers(fight, "Quick Draw")
    do(fight, "Javelin", 2)
    assert (do(fight, "Quick Draw with Javelin", 15, 4), paid(fight, ann)) == (7, (1, "Action", "Bonus Action"))


def test_quick_draw_needs_a_second_weapon():
    fight, *_ = bout(adept("Quick Draw", "Javelin"), feet=20)
    do(fight, "Javelin", 2)
    assert not offers(fight, "Quick Draw")


def test_deep_pockets_never_run_dry():
    fight, ann, _ = bout(adept("Deep Pockets", "Javelin"), feet=20)
    assert [attacked(fight, ann, 15, 1, using="Javelin") for _ in range(3)] == [4, 4, 4]


def test_deep_pockets_hold_no_arrows():
    fight, ann, _ = bout(adept("Deep Pockets", "Shortbow"), feet=20)
    do(fight, "Shortbow", 2)
    assert ann.shots == 19


def test_fan_of_blades_makes_three_throws_at_minus_two():
    fight, ann, *louts = bout(adept("Fan of Blades", *["Javelin"] * 3), foe(), foe(), foe(), feet=10)
    louts[2].at = 25
    do(fight, "Fan of Blades with Javelin", 7, 1, 6, 7, 2, at=louts)
    assert ([one.hp for one in louts], paid(fight, ann), len(ann.spent)) == ([36, 40, 35], (2, "Action"), 3)


@pytest.mark.parametrize(
    ("javelins", "targets", "last", "cause"), [(4, 4, 10, "3 at most"), (2, 3, 10, "2 at most"), (3, 2, 30, "15 feet")]
)
def test_what_fan_of_blades_cannot_take_in(javelins, targets, last, cause):
    fight, _, *louts = bout(adept("Fan of Blades", *["Javelin"] * javelins), *[foe()] * targets, feet=10)
    louts[-1].at = last
    refuses(fight, "Fan of Blades with Javelin", cause, at=louts)


@pytest.mark.parametrize("cover", ["Half-Cover", "Three-Quarters Cover"])
@pytest.mark.parametrize(("weapon", "dice", "taken"), [("Javelin", (5, 1), 4), ("Sling", (8,), 0)])
def test_ricochet_takes_only_thrown_weapons_round_cover(cover, weapon, dice, taken):
    fight, _, lout = bout(adept("Ricochet", weapon), feet=20)
    lout.cover = COVERS[cover]
    assert do(fight, weapon, *dice) == taken


def test_ricochet_does_not_pass_total_cover():
    fight, _, lout = bout(adept("Ricochet", "Javelin"), feet=20)
    lout.cover = COVERS["Total Cover"]
    refuses(fight, "Javelin", "cannot use")


@pytest.mark.parametrize(
    ("place", "dice", "left"),
    [
        ("hand", (15, 1, 13), {"Goaded", "Disarmed"}),
        ("eye", (15, 1, 13), {"Blinded"}),
        ("hand", (15, 1, 14), set()),
        ("eye", (2,), set()),
    ],
)
def test_pin_the_card(place, dice, left):
    fight, ann, lout = bout(adept("Pin the Card", "Javelin"), feet=20)
    do(fight, f"Pin the Card with Javelin: {place}", *dice)
    assert (has(lout), paid(fight, ann)) == (left, (2, "Action"))


def test_pin_the_card_blinds_through_the_next_turn():
    fight, _, lout = bout(adept("Pin the Card", "Javelin"), feet=20)
    do(fight, "Pin the Card with Javelin: eye", 15, 1, 1)
    assert lasts(fight, lout, "Blinded") == 1


def test_a_dropped_weapon_takes_an_action_to_pick_up():
    fight, _, lout = bout(adept("Pin the Card", "Javelin"), feet=20)
    do(fight, "Pin the Card with Javelin: hand", 15, 1, 1)
    turn_of(fight, lout)
    refuses(fight, "Club", "cannot use Club")
    do(fight, "Pick up Club")
    assert (fight.action, attacked(fight, lout, 15, 1)) == (False, 3)


def test_teeth_cannot_be_dropped():
    fight, _, wolf = bout(adept("Pin the Card", "Javelin"), foe(kind="Medium beast", actions=BITE), feet=20)
    do(fight, "Pin the Card with Javelin: hand", 15, 1, 1)
    assert has(wolf) == {"Goaded"}


@pytest.mark.parametrize(("name", "figures"), [("Handaxe (thrown)", (7, 30, 60)), ("Sling", (3, 30, 120))])
def test_thrower_mastery(name, figures):
    made = swing(adept("Thrower Mastery", "Handaxe", "Sling"), name)
    assert (made.to_hit, made.short_range, made.long_range) == figures
