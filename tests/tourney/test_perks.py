"""Ann has +5 to hit, Brace +3, AC 13, 14 HP and 5 Stamina. Hob has +4 to hit, AC 15 and DR 5. Maud has DR 12."""

import pytest

import steelmud_kit as sm
from steelmud_kit.display import herald
from steelmud_kit.rules.creature import Toll
from tests.deeds import adept
from tests.kit import hob, maud, person


def ride(rider, dice, stances=("Eyes Fixed", "Aggressive"), foe=None, **options):
    script = sm.Scripted(dice)
    match = sm.joust(rider, foe or hob()).ride(*stances, dice=script, **options)
    assert not script.answers
    return match


def spent(match, place=0):
    return match.start[place].stamina - match.riders[place].stamina


def defend(place, seen):
    assert (place, seen) == (0, "Aggressive")
    return "Defensive"


@pytest.mark.parametrize(
    ("dice", "stance", "cost"),
    [
        ([True, 2, 11, 10], "Defensive", 1),  # the better of two dice beats Hob's Deception
        ([True, 2, 10, 10], "Eyes Fixed", 1),  # a tie reads nothing
        ([False], "Eyes Fixed", 0),
    ],
)
def test_the_tell_gives_a_second_choice(dice, stance, cost):
    match = ride(adept("The Tell"), [*dice, 1, 1], rethink=defend)
    assert (match.passes[0].lances[0].stance, spent(match)) == (stance, cost)
    assert herald.told(match.passes[0], match.names)[0] == (
        "Ann reads Hob, and misses." if stance == "Defensive" else "Ann misses."
    )


def test_two_who_win_the_tell_cancel():
    match = ride(adept("The Tell"), [True, 20, 20, 1] * 2 + [1, 1], foe=adept("The Tell", name="Bo"), rethink=defend)
    assert [(lance.stance, lance.read) for lance in match.passes[0].lances] == [
        ("Eyes Fixed", False),
        ("Aggressive", False),
    ]
    assert (spent(match), spent(match, 1)) == (1, 1)


@pytest.mark.parametrize("hindrance", [lambda one: one.with_stamina(0), lambda one: one.injure("Concussion")])
def test_nothing_is_offered_to_the_spent_or_the_dazed(hindrance):
    rider = adept(["Collected Seat", "The Tell", "Shattering Couch", "Master of the Tilt"])
    assert spent(ride(hindrance(sm.career(rider)).creature, [15, 1, 15, 1, 20, 20], ("Aggressive", "Aggressive"))) == 0


@pytest.mark.parametrize(("dice", "result", "cost"), [([True, 1, 4], None, 1), ([False, 1], "second", 0)])
def test_collected_seat(dice, result, cost):
    match = ride(adept("Collected Seat"), [1, 15, 3, *dice], ("Aggressive", "Aggressive"))
    assert (match.result, spent(match)) == (result, cost)


def test_the_reaction_comes_back_each_pass_and_the_stamina_does_not():
    match = sm.joust(adept("Collected Seat"), hob())
    for _ in range(2):
        match = match.ride("Aggressive", "Aggressive", dice=sm.Scripted([1, 15, 1, True, 20, 20]))
    assert spent(match) == 2


@pytest.mark.parametrize(("agrees", "damage"), [(True, 8 + 3 - (5 - 3)), (False, 8 + 3 - 5)])
def test_shattering_couch(agrees, damage):
    match = ride(adept("Shattering Couch"), [15, agrees, 8, 1, 20])
    assert (match.passes[0].lances[0].damage, spent(match)) == (damage, agrees)


@pytest.mark.parametrize(
    ("stance", "fails", "passes"),
    [
        ("Defensive", [7, 1], [8, 1, 1, 20]),  # 8 + 5 − 3 meets Hob's AC of 15 − 5
        ("Braced", [7, 1], [8, 1, 1, 20]),
    ],
)
def test_master_of_the_tilt_eases_the_attack(stance, fails, passes):
    rider, stances = adept("Master of the Tilt"), (stance, "Aggressive")
    assert (ride(rider, [True, *fails], stances).lances, spent(hit := ride(rider, [True, *passes], stances))) == (
        (0, 0),
        2,
    )
    assert (hit.lances, ride(rider, [False, 9, 1], stances).lances) == ((1, 0), (0, 0))


def test_master_of_the_tilt_eases_the_ac_and_the_brace_and_leaves_eyes_fixed_alone():
    rider = adept("Master of the Tilt")
    assert ride(rider, [True, 1, 10], ("Aggressive", "Defensive")).lances == (0, 0)  # 10 + 4 − 5 against 13 − 3
    assert ride(rider, [False, 1, 10, 1, 20], ("Aggressive", "Defensive")).lances == (0, 1)
    for face, result in (5, None), (4, "second"):  # + 3 − 3 against 5 damage
        assert ride(rider, [True, 1, 15, 3, face], ("High in Saddle", "Aggressive")).result == result
    assert spent(ride(rider, [1, 1])) == 0


@pytest.mark.parametrize(("agrees", "damage", "cost"), [(True, 10 + 3 - 6, 2), (False, 1, 0)])
def test_the_can_opener(agrees, damage, cost):
    match = ride(adept("The Can-Opener"), [agrees, 15, 10, 1, 20], foe=maud())
    assert (match.passes[0].lances[0].damage, spent(match), match.riders[0].effects) == (damage, cost, ())


def test_brace_for_impact_takes_the_reaction_that_collected_seat_needs():
    rider = adept(["Brace for Impact", "Collected Seat"], "Gambeson")
    match = ride(rider, [1, 15, True, 6, 20], ("Aggressive", "Aggressive"))
    assert (match.passes[0].lances[1].damage, spent(match)) == (6 + 2 - 1 - 4, 1)


def test_masters_riposte_halves_the_blow_and_strikes_nothing():
    match = ride(adept("Master's Riposte", "Rapier"), [1, 15, True, 6, 20], ("Aggressive", "Aggressive"))
    assert ([rider.hp for rider in match.riders], spent(match)) == ([14 - 4, 19], 2)


def test_desperate_genius_turns_a_miss():
    assert ride(adept("Desperate Genius"), [1, True, 1, 1, 20]).lances == (1, 0)


def test_indomitable_keeps_a_rider_up_once():
    rider = adept("Indomitable").rebuilt(toll=Toll(hp_lost=12))
    match = ride(rider, [1, 15, 1, True, 20], ("Aggressive", "Aggressive"))
    assert (match.riders[0].hp, match.result) == (1, None)
    assert match.ride("Aggressive", "Aggressive", dice=sm.Scripted([1, 15, 1, 20])).result == "second"


@pytest.mark.parametrize("gear", [[], ["Buckler"]])
def test_bulwark_mastery_serves_the_tilts_shield(gear):
    match = ride(hob(), [1, 1], foe=adept("Bulwark Mastery", *gear), stances=("Braced", "Braced"))
    assert match.passes[0].notes[0].sum.endswith(f"AC {11 + 2 + 4}")


def test_extra_attack_gives_no_second_lance():
    assert ride(person(perks=["Armor Mastery", "Extra Attack"]), [1, 1]).lances == (0, 0)


def test_cracked_ribs_can_end_a_joust_with_no_hit():
    rider = adept("Master of the Tilt", injuries=["Cracked Ribs"]).rebuilt(toll=Toll(hp_lost=13))
    match = ride(rider, [True, 1, 1, 20], ("Braced", "Braced"))
    assert (
        herald.told(match.passes[0], match.names)[1]
        == "Hob misses. Ann is beaten to 0 HP, and yields. Injury: Flesh Wound."
    )
    assert match.result == "second"
