import pytest

import steelmud_kit as sm
from steelmud_kit.bestiary.manual import TRAITS
from steelmud_kit.combat import attacking
from steelmud_kit.combat.muster import Muster
from steelmud_kit.combat.tactics import take_turn
from steelmud_kit.dice import ADVANTAGE
from steelmud_kit.perks.catalogue import trait
from steelmud_kit.rules import vitality
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.blow import MISS
from steelmud_kit.statblocks.trait_wording import BY_NAME
from tests.kit import arena, body, foe, hit, person, rolling, swing


def test_every_effect_that_is_named_has_a_behaviour():
    assert {row.effect for row in (*TRAITS, *BY_NAME)} <= set(trait.defined)


@pytest.mark.parametrize(("pack", "stunned", "edge"), [(2, False, ADVANTAGE), (1, False, 0), (2, True, 0)])
def test_pack_tactics_needs_an_able_ally_at_the_target(pack, stunned, edge):
    fight = arena([sm.beast("Dire Wolf")] * pack, [foe(ac=30)], engaged=True)
    body(fight.fighters[1], *["Stunned"] * stunned)
    with rolling(*[2] * (1 + edge), on=fight):
        assert attacking.attack(fight, swing(fight.actor), fight.fighters[-1]).edge == edge


def test_a_boars_charge():
    boar = sm.beast("Wild Boar")
    charged = hit(boar, foe(), 15, 2, 3, 10, ran=20)
    assert (charged.taken, charged.target.status.names) == (2 + 1 + 3, {"Prone"})
    assert not hit(boar, foe(), 15, 2, 3, 11, ran=20).target.status.names
    assert hit(boar, foe(), 15, 2, ran=15).taken == 3


def test_an_aurochs_gores_throws_and_tramples():
    fight = arena([sm.beast("Aurochs")], [foe(hp=60)])
    target = fight.fighters[1]
    with rolling(15, 1, 1, 1, 1, 14, 2, 15, 4, on=fight):  # Gore, 4d6, a failed save, then Hooves with Advantage
        take_turn(fight)
    assert (target.hp, target.at, target.status.names) == (60 - 9 - 9, 40, {"Prone"})


def test_no_trampling_when_the_target_keeps_its_feet():
    fight = arena([sm.beast("Aurochs")], [foe(hp=60)])
    with rolling(15, 1, 1, 1, 1, 15, on=fight):
        take_turn(fight)
    assert fight.bonus_action


def test_a_wildcat_pounces():
    fight = arena([sm.beast("Wildcat")], [foe()])
    with rolling(15, 1, 11, 2, 15, 1, 2, 15, 1, on=fight):  # Claws, a failed save, then two Bites at the fallen
        take_turn(fight)
    assert fight.fighters[1].hp == 40 - 3 * 4


@pytest.mark.parametrize(("amounts", "left"), [([7], 1), ([8], 0), ([7, 1], 0), ([3, 7], 1)])
def test_relentless(amounts, left):
    boar = body(sm.beast("Wild Boar"))
    with rolling() as scene:
        for amount in amounts:
            vitality.hurt(scene, boar, amount)
    assert boar.hp == left


@pytest.mark.parametrize(("hp", "attack", "dice"), [(5, "Claws", 3), (6, "Claws", 2), (5, "Bite", 1)])
def test_wrathful_adds_a_die_to_claws_below_half_hp(hp, attack, dice):
    assert hit(body(sm.beast("Brown Bear"), hp=hp), foe(), 15, *[1] * dice, using=attack).taken == dice + 4


@pytest.mark.parametrize(("hp", "dice"), [(7, 2), (6, 1)])
def test_a_thinned_swarm(hp, dice):
    assert hit(body(sm.beast("Plague Rats"), hp=hp), foe(), 15, *[3] * dice).taken == 3 * dice


@pytest.mark.parametrize(("hp", "after"), [(9, 14), (18, 20)])
def test_rooted_vigour(hp, after):
    fight = arena([person()], [sm.beast("Thorn Horror")])
    plant = body(fight.fighters[1], hp=hp)
    fight.next_turn()
    assert plant.hp == after


def test_fire_stops_a_trolls_regeneration_for_one_turn():
    knits = "Regeneration. It regains 10 hit points at the start of its turn, unless it took acid or fire damage."
    fight = arena([person()], [foe(more=knits)])
    troll = fight.fighters[1]
    vitality.hurt(fight, troll, 15, ("fire",))
    assert [fight.next_turn() or troll.hp for _ in range(3)] == [25, 25, 35]


def test_a_wary_stag_acts_first_whatever_it_rolls():
    fight = Muster([[person()], [sm.beast("Stag")]], sm.Rules()).fight(sm.Scripted([20, 1])).begin()
    assert fight.actor.name == "Stag"


def test_keen_senses():
    bear = sm.beast("Brown Bear")
    assert [bear.aptitudes[check_of("Perception", "", sense)][1] for sense in ("smell", "sight")] == [ADVANTAGE, 0]


@pytest.mark.parametrize(
    ("faces", "kind", "critical", "left"),
    [([11], "slashing", False, 1), ([10], "slashing", False, 0), ([], "radiant", False, 0), ([], "slashing", True, 0)],
)
def test_undead_fortitude(faces, kind, critical, left):
    zombie = body(foe(hp=6, more="Undead Fortitude. A save of 5 + the damage keeps it up, except against radiant."))
    with rolling(*faces) as scene:
        vitality.hurt(scene, zombie, 6, (kind,), critical)
    assert zombie.hp == left


def test_blood_frenzy():
    shark = foe(more="Blood Frenzy. It smells a wound.")
    assert hit(shark, body(foe(), hp=39), 2, 15, 1).taken == 3
    assert hit(shark, foe(), 2).verdict == MISS


def test_reckless_cuts_both_ways():
    berserker = hit(foe(more="Reckless. It throws its guard away."), foe(), 2, 15, 1).attacker
    assert hit(foe(), berserker, 2, 15, 1).edge == ADVANTAGE


def test_sneak_attack_needs_an_opening():
    spy = foe(more="Sneak Attack (1/Turn). It adds 7 (2d6) damage when it has the upper hand.")
    assert hit(spy, foe(), 2, 15, 1, 4, 4, edge=ADVANTAGE).taken == 11
    assert hit(spy, foe(), 15, 1).taken == 3
