import pytest

from steelmud_kit.combat.field import gap
from steelmud_kit.rules import vitality
from tests.deeds import BITE, SLING, adept, attacked, bout, do, has, knight, lasts, offers, paid, refuses, turn_of
from tests.kit import body, foe, person


@pytest.mark.parametrize(("perks", "time"), [([], "Action"), ("Fast Hands", "Bonus Action")])
def test_a_vial_takes_an_action_and_is_used_up(perks, time):
    fight, ann, _ = bout(adept(perks, "Smoke Pot", "Smoke Pot"), feet=20)
    do(fight, "Smoke Pot")
    assert paid(fight, ann) == (0, time)
    attacked(fight, ann, using="Smoke Pot")
    assert not offers(fight, "Smoke Pot")


def test_a_vial_is_thrown_twenty_feet():
    refuses(bout(person("Firepot"), feet=25)[0], "Firepot", "too far")


@pytest.mark.parametrize(("poison", "taken"), [((11, 6), 1 + 6), ((12,), 1)])
def test_poison_on_a_blade_waits_for_one_hit(poison, taken):
    fight, ann, _ = bout(person("Shortsword", "Basic Poison"), foe(dr=12))
    do(fight, "Basic Poison on Shortsword")
    rolls = [(2,), (15, 1, *poison), (15, 1)]
    assert [attacked(fight, ann, *dice, using="Shortsword") for dice in rolls] == [0, taken, 1]


def test_poison_coats_three_shafts_hit_or_miss():
    fight, ann, _ = bout(person("Shortbow", "Basic Poison"), feet=60)
    do(fight, "Basic Poison on Shortbow")
    rolls = [(15, 1, 1, 6), (2,), (15, 1, 1, 5), (15, 1)]
    assert [attacked(fight, ann, *dice, using="Shortbow") for dice in rolls] == [8, 0, 7, 2]


def test_poison_stays_on_its_own_blade_for_a_minute():
    fight, ann, _ = bout(person("Shortsword", "Club", "Basic Poison"))
    do(fight, "Basic Poison on Shortsword")
    assert attacked(fight, ann, 15, 1) == 4
    assert lasts(fight, ann, "Envenomed") == 9 * 3 - 1


def test_poison_needs_an_edge_or_a_point():
    assert not offers(bout(person("Club", "Sling", "Basic Poison"))[0], "Basic Poison")


def test_choking_dust_is_a_dc_12_save_and_lasts_one_turn():
    fight, _, *louts = bout(person("Choking Dust"), foe(), foe(), feet=20)
    assert (do(fight, "Choking Dust", 11, 12, at=louts), has(louts[1])) == (0, set())
    assert lasts(fight, louts[0], "Coughing") == 1


@pytest.mark.parametrize(
    ("first", "then", "cause"),
    [("Advance", "Club", "no breath"), ("Dodge", "Advance", "no nearer"), ("", "Club", "not both")],
)
def test_the_coughing_move_or_act(first, then, cause):
    fight, _, lout = bout(person("Choking Dust"), feet=20)
    do(fight, "Choking Dust", 1)
    turn_of(fight, lout)
    if first:
        do(fight, first)
    refuses(fight, then, cause)


def test_smoke_is_total_cover_both_ways_until_one_walks_out():
    fight, ann, lout = bout(person("Smoke Pot", "Sling"), foe(actions=SLING), feet=20)
    do(fight, "Smoke Pot", at=ann)
    for one in lout, ann:
        turn_of(fight, one)
        refuses(fight, "Sling", "cannot use")
    do(fight, "Back away", feet=10)
    assert do(fight, "Sling", 15, 1) == 2


def test_smoke_hangs_for_a_minute():
    fight, _, lout = bout(person("Smoke Pot"), feet=20)
    do(fight, "Smoke Pot")
    assert lasts(fight, lout, "In Smoke") == 9 * 3 + 1


@pytest.mark.parametrize(
    ("mounted", "save", "hp", "speed"), [(False, 11, 39, 15), (False, 12, 40, 30), (True, 11, 39, 30)]
)
def test_caltrops_catch_whoever_runs_in(mounted, save, hp, speed):
    fight, _, lout = bout(person("Caltrops"), foe(dr=12), feet=20)
    do(fight, "Caltrops")
    attacked(fight, body(lout, mounted=mounted), save, using="Advance")
    assert (lout.hp, lout.speed) == (hp, speed)


def test_caltrops_take_an_action_to_pull_out():
    fight, _, lout = bout(person("Caltrops"), feet=20)
    do(fight, "Caltrops")
    attacked(fight, lout, 1, using="Advance")
    attacked(fight, lout, using="Pull out the caltrops")
    assert (lout.speed, fight.action) == (30, False)


def test_caltrops_guard_nobody_who_walks_away_from_them():
    fight, _, lout = bout(person("Caltrops"), feet=20)
    do(fight, "Caltrops")
    do(fight, "Back away", feet=5)
    assert attacked(fight, lout, 15, 1) == 3


def test_a_charge_that_ends_on_caltrops_strikes_no_blow():
    fight, _, lout = bout(person("Caltrops"), foe(hp=1), feet=20)
    do(fight, "Caltrops")
    assert (attacked(fight, lout, 1), lout.state) == (0, "dead")


def test_oil_on_the_ground_is_difficult():
    fight, ann, lout = bout(person("Oil Flask"), feet=20)
    do(fight, "Oil Flask on the ground")
    attacked(fight, lout, using="Advance")
    assert (gap(ann, lout), fight.movement) == (5, 10)


def test_a_firepot_is_a_dc_12_save_against_1d6_past_dr():
    fight, _, *targets = bout(person("Firepot"), knight(), foe(), feet=20)
    do(fight, "Firepot", 10, 6, 12, at=targets)
    assert [(one.hp, has(one)) for one in targets] == [(8, set()), (40, set())]


def test_oil_adds_a_die_to_the_next_fire_and_burns_until_put_out():
    fight, ann, lout = bout(person("Oil Flask", "Firepot"), feet=20)
    assert do(fight, "Oil Flask over a foe") == 0
    assert (attacked(fight, ann, 1, 2, 6, using="Firepot"), has(lout)) == (8, {"Burning"})
    turn_of(fight, lout, 4)
    do(fight, "Beat out the flames")
    turn_of(fight, lout)
    assert lout.hp == 28


def test_oil_is_not_lit_by_a_fire_that_is_dodged():
    fight, _, lout = bout(person("Firepot"), feet=20)
    do(fight, "Firepot", 12, at=body(lout, "Oiled"))
    assert has(lout) == {"Oiled"}


def test_a_comrade_can_put_out_the_dying():
    fight, ann, hal, _ = bout(person(), allies=[person(name="Hal")])
    vitality.hurt(fight, body(hal, "Burning"), 99)
    refuses(fight, "Beat out the flames", "not Burning", at=ann)
    do(fight, "Beat out the flames", at=hal)
    assert "Burning" not in has(hal)


def test_flames_check_regeneration():
    healing = "Regeneration. It regains 5 hit points at the start of its turn, unless it has taken fire damage."
    fight, _, troll = bout(person(), foe(more=healing))
    turn_of(fight, body(troll, "Burning"), 4)
    assert troll.hp == 36


def test_a_stinkpot_spoils_attacks_until_one_leaves_the_cloud():
    fight, _, sick, hardy = bout(person("Stinkpot"), foe(actions=SLING), foe(), feet=20)
    do(fight, "Stinkpot", 10, 11, at=[sick, hardy])
    assert (attacked(fight, sick, 15, 2, using="Sling"), has(hardy)) == (0, set())
    do(fight, "Back away", feet=10)
    assert attacked(fight, sick, 15, 2, using="Sling") == 4


def test_beasts_flee_a_stinkpot():
    fight, ann, wolf = bout(person("Stinkpot"), foe(kind="Medium beast", actions=BITE))
    do(fight, "Stinkpot")
    assert (gap(ann, wolf), has(wolf)) == (15, set())


@pytest.mark.parametrize(("peril", "dice", "taken"), [("poison", (2, 15), 3), ("fire", (2, 3), 6)])
def test_antitoxin_gives_advantage_against_poison_only(peril, dice, taken):
    venom = f"{BITE} The target must succeed on a DC 12 Constitution saving throw or take 3 (1d6) {peril} damage."
    fight, _, adder = bout(person("Antitoxin"), foe(actions=venom))
    do(fight, "Antitoxin")
    assert attacked(fight, adder, 15, 1, *dice, using="Bite") == taken


def test_a_healers_draught_is_not_drunk_in_a_fight():
    assert not offers(bout(person("Healer's Draught"))[0], "Healer's Draught")
