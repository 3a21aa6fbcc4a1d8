import pytest

import steelmud_kit as sm
from steelmud_kit.campaign.codec import codec
from steelmud_kit.combat.aftermath import wear_and_tear
from steelmud_kit.dice import Scripted
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import forge, forgeable, hand_over
from steelmud_kit.survivors.build import Clock
from steelmud_kit.tourney.events.arms import armed
from steelmud_kit.tourney.stakes import ransom_of
from tests.kit import body, foe, hit, person, rolling

CRAFTS = ["Field Craft", "Precision Craft", "Master Craft", "Forge Lord"]


def smith(*gear, perks=4, silver=500):
    """+3 Str and +2 trained on the crafting roll."""
    return sm.career(person(*gear, perks=CRAFTS[:perks])).with_purse(silver).creature


def made(item, face=15, improvement="", by=None):
    return forge(by or smith(), item, improvement=improvement, dice=Scripted([face]))


def test_each_craft_opens_its_own_tier_at_half_price():
    assert forgeable(person()) == []
    assert [{work.tier for work in forgeable(smith(perks=n))} for n in (1, 2, 3)] == [{1}, {1, 2}, {1, 2, 3}]
    works = {work.item: (work.tier, work.copper, work.slots, work.dc) for work in forgeable(smith())}
    assert works["Buckler"] == (1, 25, 1, 10)
    assert works["Longsword"] == (2, 150, 2, 12)
    assert works["Plate Breastplate"] == (3, 1250, 10, 15)
    assert "Warhorse" not in works


@pytest.mark.parametrize(("face", "item", "copper"), [(7, "Longsword", 4850), (6, "", 4925)])
def test_a_failure_wastes_half_of_the_materials(face, item, copper):
    done = made("longsword", face)
    assert (done.item, done.smith.build.copper, "".join(done.smith.gear)) == (item, copper, item)


@pytest.mark.parametrize(
    ("who", "item", "improvement", "said"),
    [
        ({"perks": 1}, "Longsword", "", "Tier 2 work"),
        ({"silver": 14}, "Longsword", "", "takes 15 SP"),
        ({"perks": 3}, "Longsword", "Bodkin", "cannot add"),
        ({}, "Longsword", "Precise", "Choose Anti-Armor"),
        ({}, "Longbow", "Reach", "cannot add"),
        ({}, "Mule", "", "none of those"),
    ],
)
def test_work_that_cannot_be_done_is_refused_before_any_roll(who, item, improvement, said):
    with pytest.raises(sm.SteelMudError, match=said):
        forge(smith(**who), item, improvement=improvement, dice=Scripted())


def test_a_forged_property_tells_in_a_fight_and_leaves_the_plain_weapon_plain():
    one = made("Shortsword", improvement="anti-armor", by=smith("Shortsword")).smith
    plain, keen = (hit(one, foe(dr=6), 15, 6, using=name).taken for name in one.gear)
    assert (one.gear[1], plain, keen) == ("Shortsword (Anti-Armor)", 3, 3 + one.rules.anti_armor)


def test_reach_thrown_and_versatile_bring_their_figures():
    def swings(improvement):
        return made("Mace", improvement=improvement).smith.attacks

    assert swings("Reach")[0].reach == 10
    assert swings("Thrown")[1].thrown
    assert str(swings("Versatile")[0].damage[0].dice) == "1d8+3"


def test_only_a_forge_lords_natural_twenty_is_legendary():
    sword = made("Longsword", 20)
    assert (sword.item, str(sword.smith.attacks[0].damage[0].dice)) == ("Legendary Longsword", "2d10+3")
    assert [made("Plate Breastplate", face, "+1 DR").smith.dr for face in (19, 20)] == [4, 8]
    assert made("Longsword", 20, by=smith(perks=3)).item == "Longsword"
    assert made("Buckler", 20).item == "Buckler"


def test_what_is_worn_stays_on_and_each_piece_keeps_its_own_wear():
    one = sm.career(smith("Mail Hauberk")).with_wear("Mail Hauberk", 1).creature
    one = made("Mail Hauberk", by=one).smith
    assert (one.gear, one.dr, len(one.build.spare)) == (("Mail Hauberk",), 1, 1)
    changed = sm.career(one).wear("Mail Hauberk")
    assert (changed.creature.dr, changed.build.spare[0].wear) == (2, 1)
    assert changed.sell("Mail Hauberk", spare=True).build.copper - one.build.copper == 250 - 50


def test_a_forged_piece_is_stored_wears_is_mended_and_counts_for_ransom():
    one = made("Plate Breastplate", improvement="+1 DR").smith
    one = made("Gambeson", by=one).smith
    assert codec(one.rules).loads(codec(one.rules).dumps(one), Creature) == one
    assert ransom_of(armed(one, "", True)) == ransom_of(person("Plate Breastplate"))
    worn = sm.career(one).with_wear("Breastplate", 3)
    with rolling(1) as scene:
        assert wear_and_tear(scene, body(worn.creature, dents=1)) == "Plate Breastplate (+1 DR)"
    assert worn.repair("Breastplate").creature.dr == 4
    assert worn.take("Breastplate").build.rows == ()


def test_an_item_changes_hands_with_its_row_and_its_wear():
    one = sm.career(made("Mail Hauberk", improvement="+1 DR").smith).with_wear("Mail Hauberk", 1).creature
    giver, taker = hand_over(one, person(), "Mail Hauberk", silver="2 SP 5 CP")
    assert (giver.gear, giver.build.rows, giver.toll.worn, giver.build.copper) == ((), (), (), 4725)
    assert (taker.dr, taker.build.copper) == (2, 25)
    _, clad = hand_over(one, person("Gambeson"), "Mail Hauberk")
    assert (clad.gear, clad.build.spare[0].label) == (("Gambeson",), "Mail Hauberk (+1 DR) (worn, −1 DR)")


def test_a_vial_takes_its_clock_and_a_quiver_what_is_left_in_it():
    clocks = (Clock("Smoke Pot", 20), Clock("Smoke Pot", 3))
    one = sm.career(person("Smoke Pot", "Smoke Pot", "Quiver").rebuilt(spoiling=clocks)).with_uses("Quiver", 7).creature
    giver, taker = hand_over(one, person(), "Smoke Pot")
    assert (giver.build.spoiling, taker.build.spoiling) == (clocks[:1], clocks[1:])
    assert sm.career(giver).sell("Smoke Pot").build.spoiling == ()
    assert [each.shots for each in hand_over(one, person("Quiver"), "Arrows")] == [0, 27]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"silver": 501}, "short"),
        ({"silver": -1}, "above nothing"),
        ({}, "Name an item"),
        ({"item": "Mace"}, "no Mace"),
    ],
)
def test_nobody_hands_over_what_they_lack(given, said):
    with pytest.raises(sm.SteelMudError, match=said):
        hand_over(smith(), person(), **given)
