import pytest

import steelmud_kit as sm
from steelmud_kit.rules.creature import Toll
from tests.kit import person

DRAUGHT = "Healer's Draught"
NO_DICE = sm.Scripted()


def hurt(*gear, lost=10, **more):
    """Of 14 HP and 5 Stamina."""
    return person(*gear, **more).rebuilt(toll=Toll(hp_lost=lost, stamina_lost=4, used=("Indomitable",)))


def test_a_short_rest_gives_back_stamina_and_nothing_else():
    [after] = sm.short_rest([hurt()], dice=NO_DICE).party
    assert (after.stamina, after.hp, after.toll.used) == (5, 4, ("Indomitable",))


def test_a_long_rest_also_readies_features_and_knits_no_wound():
    [after] = sm.long_rest([hurt()], dice=NO_DICE).party
    assert (after.stamina, after.hp, after.toll.used) == (5, 4, ())


def test_a_draught_heals_is_used_up_and_shows_its_sum():
    ann = hurt(DRAUGHT, DRAUGHT)
    rest = sm.short_rest([ann], drinkers=[ann], dice=sm.Scripted([4]))
    assert (rest.party[0].hp, rest.party[0].gear) == (10, (DRAUGHT,))
    assert str(rest.notes[-1]) == "Ann, Healer's Draught: +6 HP (1d6+2: 4 + 2 = 6, to 10 of 14 HP)"


def test_a_companion_hands_over_a_draught_but_not_the_one_that_they_drink():
    ann, bob, cat = hurt(), hurt(DRAUGHT, name="Bob"), person(DRAUGHT, name="Cat")
    rest = sm.short_rest([ann, bob, cat], drinkers=[ann, bob], dice=sm.Scripted([1, 6]))
    assert [(one.hp, one.gear) for one in rest.party] == [(12, ()), (7, ()), (14, ())]
    assert rest.notes[-1].what == "Healer's Draught from Cat"


def test_healing_stops_at_the_maximum_and_a_septic_wound_does_not_stop_it():
    ann, surgeon = hurt(DRAUGHT, lost=7, injuries=["Septic Wound"]), person(perks=["Triage Care"])
    rest = sm.short_rest([ann, surgeon], drinkers=ann, dice=sm.Scripted([2, 6]))
    assert (rest.party[0].hp, [note.result for note in rest.notes[1:]]) == (11, ["+4 HP", "+3 HP"])


def test_left_to_themselves_healers_take_the_worst_hurt_one_each():
    party = [hurt(lost=2), hurt(lost=9), hurt(lost=5), person(perks=["Triage Care"]), person(perks=["Triage Care"])]
    assert [one.hp for one in sm.short_rest(party, dice=sm.Scripted([1, 2])).party[:3]] == [12, 6, 11]


def test_the_dead_do_not_rest():
    corpse = sm.career(hurt()).with_death().creature
    assert sm.long_rest([corpse, person(perks=["Triage Care", "Rapid Recovery"])], dice=NO_DICE).party[0] == corpse


ANN, BOB = hurt(DRAUGHT), hurt(name="Bob", perks=["Triage Care"])
CAT = person(name="Cat", perks=["Triage Care"])


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        ({"drinkers": [ANN, ANN]}, "only one Healer's Draught"),
        ({"drinkers": [ANN, BOB]}, "no Healer's Draught left for Bob"),
        ({"drinkers": [person(name="Dan")]}, "Dan is not in the party"),
        ({"tending": {ANN: BOB}}, "Ann has no perk that heals during a short rest"),
        ({"tending": {BOB: BOB}}, "own patient"),
        ({"tending": {BOB: ANN, CAT: ANN}}, "only one healer"),
        ({"tending": [BOB, ANN]}, "Tending is given like"),
        ({"party": []}, "nobody alive"),
        ({"party": [ANN, ANN]}, "listed twice"),
    ],
)
def test_a_bad_rest_names_its_cause(orders, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.short_rest(**{"party": [ANN, BOB, CAT]} | orders, seed=1)
