"""Renown, trade and wounds after creation."""

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.survivors.shop import gear_cautions
from tests.kit import person


def ann(*gear, silver=0, **more):
    return sm.career(person(*gear, **more)).with_purse(silver)


def test_one_store_of_renown_buys_on_any_path():
    one = ann().award(renown=4).learn("Hardened Vitality").learn("Triage Care").learn("Rapid Recovery")
    assert (one.build.renown, one.creature.max_hp) == (0, 19)
    assert one.offer("Stalwart").why_not == "Stalwart costs 2 Renown, and they have 0."
    assert one.unlearn("Rapid Recovery").build.renown == 2


def test_a_perk_can_be_given_back_while_another_keeps_the_tier_open():
    one = ann(perks=["Armor Mastery", "Hardened Vitality", "Stalwart"]).unlearn("Armor Mastery")
    assert one.build.perks == ("Hardened Vitality", "Stalwart")


def test_gear_costs_its_price_and_sells_for_half():
    bought = ann(silver=20).buy("Falchion")
    assert (bought.build.copper, bought.sell("Messer").build.copper) == (50, 125)


def test_new_armour_is_paid_for_partly_with_the_old():
    one = ann("Gambeson", silver=45).buy("Mail Hauberk")
    assert (one.build.gear, one.build.copper) == (("Mail Hauberk",), 0)


def test_giving_and_taking_move_no_silver():
    one = ann("Buckler", "Dagger", "Dagger", silver=1).give("Tower Shield").take("Rondel")
    assert (one.build.gear, one.build.copper) == (("Dagger", "Tower Shield"), 10)


@pytest.mark.parametrize(
    ("typed", "copper"), [(12, 120), (1.5, 15), ("12 SP 5 CP", 125), ("2gp", 200), ("1,000", 10_000), ("0.1", 1)]
)
def test_sums_of_money(typed, copper):
    assert ann(silver=typed).build.copper == copper


def test_the_full_quiver_is_sold_first_and_the_open_one_for_what_is_in_it():
    archer = ann("Shortbow", "Arrows", "Arrows").with_uses("Quiver", 28)
    once = archer.sell("Arrows")
    twice = once.sell("Arrows")
    assert (once.creature.shots, once.build.copper, twice.build.copper) == (8, 5, 7)
    assert twice.give("Arrows").creature.shots == 20


def test_a_new_kit_does_not_inherit_the_uses_gone_from_the_last():
    one = ann("Healer's Kit").with_uses("Healer's Kit", 3)
    assert (one.build.toll.kit_uses, one.take("Healer's Kit").build.toll.kit_uses) == (7, 0)


def test_wear_goes_with_its_piece_and_lowers_its_price():
    worn = ann("Plate Breastplate", "Mail Leggings").with_wear("Breastplate", 2).with_wear("Mail Leggings", 1)
    sold = worn.sell("Plate Breastplate")
    assert (worn.creature.dr, sold.build.copper, sold.build.toll.worn) == (2, 1250 - 250, ("Mail Leggings",))
    assert worn.give("Plate Breastplate").creature.dr == 4


def test_a_repair_costs_a_tenth_and_mends_the_whole_piece():
    mended = ann("Plate Breastplate", silver=30).with_wear("Plate Breastplate", 2).repair("Plate Breastplate")
    assert (mended.creature.dr, mended.build.copper) == (3, 50)


@pytest.mark.parametrize(
    ("one", "said"),
    [
        (ann("Longbow").take("Quiver"), ["The Longbow cannot shoot without a quiver that has something in it."]),
        (ann("Sling").with_uses("Quiver", 0), ["The Sling cannot shoot without a quiver that has something in it."]),
        (ann("Lance"), ["The Lance needs a mount."]),
        (ann("Maul", injuries=["Maimed Hand"]), ["The Maul is no use to someone with one hand."]),
        (ann("Longbow", "Lance", "Mule", "Buckler"), []),
    ],
)
def test_gear_that_cannot_be_used_is_pointed_out(one, said):
    assert gear_cautions(one.creature) == said


def test_an_injury_lowers_the_maximum_and_curing_it_heals_nothing():
    septic = ann().with_hp(12).injure(dice=sm.Scripted([10]))
    assert (septic.creature.injuries, septic.creature.hp, septic.creature.max_hp) == (("Septic Wound",), 11, 11)
    cured = septic.cure("septic wound").creature
    assert (cured.injuries, cured.hp, cured.max_hp) == ((), 11, 14)


def test_a_death_can_be_taken_back():
    dead = ann().with_hp(6).with_stamina(2).with_death()
    alive = dead.injure("Lost Ear").with_death(False).creature
    assert (dead.creature.hp, alive.hp, alive.stamina) == (0, 6, 2)


def test_a_change_keeps_the_id_and_the_house_rules():
    before = person("Dagger", rules=sm.Rules(proficiency=4))
    after = sm.career(before).named("Bess").with_score("Strength", "18").creature
    assert (after.id, after.name, after.attacks[0].to_hit) == (before.id, "Bess", 8)
    assert evolve(after.build, name="Ann", abilities=before.abilities) == before.build


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda one: one.with_hp(15), "HP must be a whole number from 1 to 14"),
        (lambda one: one.with_death().with_hp(3), "Ann is dead"),
        (lambda one: one.with_stamina("lots"), "Stamina must be a whole number from 0 to 5, not “lots”"),
        (lambda one: one.award(renown=-1), "only 0 Renown"),
        (lambda one: one.award(silver="−2"), "leave Ann 2 SP short"),
        (lambda one: one.with_purse("1.25"), "must be a sum"),
        (lambda one: one.with_purse("0.5 CP"), "must be a sum"),
        (lambda one: one.with_purse("3 4"), "must be a sum"),
        (lambda one: one.with_purse(""), "not a blank"),
        (lambda one: one.with_purse(2_000_000), "holds up to"),
        (lambda one: one.sell("Mace"), "Ann has no Mace"),
        (lambda one: one.repair("Gambeson"), "needs no repair"),
        (lambda one: one.with_wear("Gambeson", 1).repair("Gambeson"), "1 SP short"),
        (lambda one: one.with_wear("Gambeson", 2), "from 0 to 1"),
        (lambda one: one.with_wear("Dagger", 1), "not armour"),
        (lambda one: one.with_uses("Dagger", 1), "no uses"),
        (lambda one: one.cure("Concussion"), "has no Concussion"),
        (lambda one: sm.career(sm.beast("Dire Wolf")), "“Dire Wolf” is not a survivor"),
        (lambda one: sm.career(one), "is not a survivor"),
    ],
)
def test_a_bad_change_names_its_cause(change, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        change(ann("Gambeson", "Dagger"))
