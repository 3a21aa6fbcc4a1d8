import pytest

from steelmud_kit.combat.field import gap
from tests.deeds import adept, bout, do, has, offers, paid, refuses
from tests.kit import foe, person, swing


@pytest.mark.parametrize(("dice", "left"), [((15, 12), {"Prone", "Exposed"}), ((15, 13), set()), ((2,), set())])
def test_hooking_strike_floors_and_does_no_damage(dice, left):
    fight, ann, lout = bout(adept("Hooking Strike", "Battleaxe"))
    assert do(fight, "Hooking Strike with Battleaxe: floor", *dice) == 0
    assert (has(lout), paid(fight, ann)) == (left, (1, "Action"))


def test_hooking_strike_drags_and_gives_one_attack_advantage():
    fight, ann, lout = bout(adept(["Hooking Strike", "Extra Attack"], "Halberd"), feet=10)
    do(fight, "Hooking Strike with Halberd: drag", 15, 12)
    assert gap(ann, lout) == 5
    assert (do(fight, "Halberd", 2, 15, 1), has(lout)) == (4, set())


def test_hooking_strike_opens_the_foe_to_nobody_else():
    fight, _, ally, lout = bout(adept("Hooking Strike", "Halberd"), allies=[person("Club")], feet=10)
    do(fight, "Hooking Strike with Halberd: drag", 15, 12)
    fight.hand_turn_to(ally)
    assert (do(fight, "Club", 2), has(lout)) == (0, {"Exposed"})


def test_hooking_strike_cannot_drag_a_foe_who_is_at_hand():
    refuses(bout(adept("Hooking Strike", "Halberd"))[0], "Hooking Strike with Halberd: drag", "as near as can be")


@pytest.mark.parametrize(("first", "taken"), [((15, 8), 8 + 3 - 5), ((2,), 0)])
def test_the_can_opener_serves_one_attack_hit_or_miss(first, taken):
    fight, ann, _ = bout(adept(["The Can-Opener", "Extra Attack"], "Quarterstaff"), foe(kind="Large beast", dr=9))
    do(fight, "The Can-Opener")
    assert paid(fight, ann) == (2,)
    assert do(fight, "Quarterstaff", *first) == taken
    assert do(fight, "Quarterstaff", 15, 8) == 8 + 3 - 9


def test_earth_shatter_floors_friend_and_foe_who_fail():
    fight, ann, ally, lout = bout(adept("Earth-Shatter", "Maul"), foe(dr=2), allies=[person()])
    do(fight, "Earth-Shatter", 12, 6, 11, at=[lout, ally])
    assert [(one.hp, has(one)) for one in (lout, ally)] == [(36, {"Prone"}), (8, {"Prone"})]
    assert paid(fight, ann) == (2, "Action")


def test_earth_shatter_does_nothing_to_one_who_saves():
    fight, _, lout = bout(adept("Earth-Shatter", "Maul"))
    assert (do(fight, "Earth-Shatter", 13), has(lout)) == (0, set())


def test_earth_shatter_reaches_five_feet_and_not_its_maker():
    fight, ann, _ = bout(adept("Earth-Shatter", "Maul"), feet=10)
    refuses(fight, "Earth-Shatter", "too far")
    refuses(fight, "Earth-Shatter", "its maker", at=ann)
    assert not offers(bout(adept("Earth-Shatter"))[0], "Earth-Shatter")


@pytest.mark.parametrize(("weapon", "bonus"), [("Battleaxe", 7), ("Warhammer", 7), ("Pike", 7), ("Longsword", 5)])
def test_haft_mastery(weapon, bonus):
    assert swing(adept("Haft Mastery", weapon)).to_hit == bonus
