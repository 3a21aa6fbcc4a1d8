"""The six steps of creation, against the manual's Origins, methods, pools and prices."""

import pytest

import steelmud_kit as sm
from steelmud_kit.rules.abilities import check_of

SIX_THROWS = [6, 6, 6, 1, 1, 1, 1, 1, 2, 3, 4, 5, 4, 4, 4, 4, 6, 5, 1, 3, 2, 2, 3, 1]  # 18, 3, 12, 12, 14 and 7


@pytest.mark.parametrize(
    ("origin", "options", "silver", "dr", "has", "lacks"),
    [
        ("Hedge Knight", "AA", 10, 5, {"Arming Sword", "Chain Shirt", "Mule", "Heater Shield"}, "Gambeson"),
        ("Hedge Knight", "BB", 10, 5, {"Warhammer", "Scale Hauberk", "Traveler's Pack"}, "Arming Sword"),
        ("Sellsword", "AA", 25, 6, {"Mail Coif", "Brigandine", "Battleaxe", "Dagger"}, "Padded Cap"),
        ("Sellsword", "BB", 25, 5, {"Heavy Kite Shield", "Heavy Crossbow", "Bolts", "Shortsword"}, "Mail Coif"),
        ("High-Born Squire", "AA", 5, 4, {"Plate Breastplate", "Dueling Sword", "Signet Ring"}, "Riding Horse"),
        ("Squire", "BB", 5, 3, {"Chain Shirt", "Riding Horse", "Arming Sword", "Fine Clothes"}, "Arming Doublet"),
        ("Deserter", "AA", 50, 4, {"Rapier", "Dagger", "Shortbow", "Arrows", "Burglar's Pack"}, "Maul"),
        ("Scoundrel", "bb", 50, 4, {"Maul", "Hunting Trap", "Handaxe", "Basic Poison"}, "Shortbow"),
    ],
)
def test_an_origin_gives_its_kit_and_options(origin, options, silver, dr, has, lacks):
    made = sm.recruit("Ann", origin=origin, options=options).finish()
    assert (made.build.copper, made.dr) == (silver * 10, dr)
    assert has <= set(made.gear)
    assert lacks not in made.gear


def test_a_deserter_has_three_axes_or_twenty_arrows():
    assert sm.recruit(origin="Deserter", options="AB").creature.gear.count("Handaxe") == 3
    assert sm.recruit(origin="Deserter", options="AA").creature.shots == 20


def test_placing_an_array_score_swaps_it():
    placed = sm.recruit().with_abilities((15, 14, 13, 12, 10, 8)).with_score("Constitution", 15)
    assert placed.build.abilities == (13, 14, 15, 12, 10, 8)
    assert (placed.creature.max_hp, placed.creature.max_stamina) == (15, 5)


def test_point_buy_counts_to_twenty_seven():
    bought = sm.recruit().with_abilities((8,) * 6, "Point Buy")
    assert [bought.with_score("str", score).points_left for score in range(8, 16)] == [27, 26, 25, 24, 23, 22, 20, 18]
    spent = bought.with_abilities((15, 15, 15, 8, 8, 8))
    assert (spent.points_left, spent.can_score("int", 9), spent.can_score("str", 14)) == (0, False, True)


def test_the_hard_way_drops_the_lowest_die_and_keeps_the_order_of_preference():
    placed = sm.recruit().with_abilities((8, 10, 12, 13, 14, 15))
    rolled = placed.by_method("4d6", dice=sm.Scripted(SIX_THROWS))
    assert rolled.build.abilities == (3, 7, 12, 12, 14, 18)
    assert rolled.with_score("str", 18).throws[0] == (6, 6, 6, 1)


def test_a_player_s_own_rolls_replace_the_toolkit_s():
    typed = sm.recruit().by_method("4d6", seed=1).with_abilities(["18", "3", "9", "9", "9", "9"])
    assert (typed.build.abilities, typed.throws) == ((18, 3, 9, 9, 9, 9), ())


def test_the_two_pools_are_spent_apart():
    one = sm.recruit("Ann").learn("Armor Mastery").learn("Extra Attack").learn("Triage Care")
    assert one.renown_left == {"Core and Martial": 0, "Civilian": 1}
    assert "Core and Martial pool has 0" in one.offer("Pommel Strike").why_not
    assert "Civilian pool has 1" in one.offer("Rapid Recovery").why_not
    assert one.unlearn("Extra Attack").renown_left == {"Core and Martial": 2, "Civilian": 1}


def test_unspent_fighting_renown_is_kept_and_civilian_is_lost():
    one = sm.recruit("Ann").learn("Armor Mastery")
    assert one.finish().build.renown == 2
    assert "Civilian Renown unspent: 2. It will be lost." in one.reminders


def test_changing_path_gives_back_only_the_core_perks():
    one = sm.recruit().learn("Armor Mastery").learn("Shield Bash").on_path("Scholar")
    assert (one.build.perks, one.renown_left["Core and Martial"]) == (("Shield Bash",), 2)


def test_polymath_doubles_the_skills_that_the_player_picks():
    one = sm.recruit(path="Scholar").with_skills(["Arcana", "History", "Nature", "Religion"])
    one = one.learn("Fast Hands").learn("Polymath").doubling(["Religion", "History"])  # Intelligence 8
    assert [one.creature.aptitudes[check_of(skill)][0] for skill in ("Arcana", "History", "Religion")] == [1, 3, 3]


def test_a_perk_that_doubles_a_skill_says_when_it_is_untrained():
    assert "Not trained in Animal Handling" in sm.recruit().offer("Born to the Saddle").caution
    assert sm.recruit().with_skill("Animal Handling").offer("Born to the Saddle").caution == ""


def test_a_purchase_is_returned_in_full_and_the_kit_comes_back():
    start = sm.recruit(origin="Deserter")
    mailed = start.buy("Mail Hauberk")
    assert (mailed.build.copper, mailed.creature.dr, "Gambeson" in mailed.build.gear) == (0, 5, False)
    assert mailed.return_item("Mail Hauberk") == start


def test_a_second_shield_returns_the_first():
    one = sm.recruit(origin="Sellsword").buy("Tower Shield").buy("Heater Shield")
    assert (one.bought, one.build.copper) == (("Heater Shield",), 130)


def test_a_poorer_origin_keeps_the_purchases_that_it_can_pay_for():
    one = sm.recruit(origin="Deserter").buy("Dagger").buy("Longsword").buy("Club").from_origin("Squire")
    assert (one.bought, one.build.copper) == (("Dagger", "Club"), 20)


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        (lambda one: one.from_origin("Sellsord"), "nearest is “Sellsword”"),
        (lambda one: one.from_origin("Sellsword", "A"), "one letter for each of 2 pairs"),
        (lambda one: one.from_origin("Sellsword", "AC"), "Choose A or B"),
        (lambda one: one.with_abilities((15,) * 6), "each of 15, 14, 13, 12, 10 and 8 once"),
        (lambda one: one.with_score("Strength", 18), "The scores to place are"),
        (lambda one: one.with_abilities((16, 8, 8, 8, 8, 8), "Point Buy"), "Strength .* from 8 to 15"),
        (lambda one: one.with_abilities((15, 15, 15, 9, 8, 8), "Point Buy"), "cost 28 points"),
        (lambda one: one.with_abilities((19, 9, 9, 9, 9, 9), "4d6"), "from 3 to 18"),
        (lambda one: one.learn("Extra Attack"), "needs a Tier 1 Knight perk"),
        (lambda one: one.learn("Fast Hands"), "one Core Path"),
        (lambda one: one.learn("Shield Bash").learn("Shield Bash"), "already"),
        (
            lambda one: one.learn("Armor Mastery").learn("Stalwart").unlearn("Armor Mastery"),
            "opens the way to Stalwart",
        ),
        (lambda one: one.unlearn("Stalwart"), "do not have Stalwart"),
        (lambda one: one.doubling(["Stealth"]), "not one of their skills"),
        (lambda one: one.buy("Longsword"), "take 30 SP, and the purse holds 10 SP"),
        (lambda one: one.buy("Signet Ring"), "has no price"),
        (lambda one: one.buy("Kettle Hat"), "have the Padded Cap already"),
        (lambda one: one.return_item("Mule"), "was not bought"),
        (lambda one: one.driven_by("x" * 401), "400 letters"),
        (lambda one: one.finish(), "needs a name"),
    ],
)
def test_a_bad_choice_names_its_cause(choice, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        choice(sm.recruit())
