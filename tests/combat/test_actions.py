import pytest

import steelmud_kit as sm
from steelmud_kit.combat import actions, attacking, moving
from steelmud_kit.combat.field import gap
from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.rules.gear import COVERS
from tests.kit import arena, body, foe, person, rolling, swing


def duel(*gear, against=None, **setting):
    fight = arena([person(*gear)], [against or foe()], **setting)
    return fight, *fight.fighters


def attack(fight, *dice, using=None):
    with rolling(*dice, on=fight):
        return attacking.attack(fight, swing(fight.actor, using), fight.fighters[fight.actor.index == 0])


def next_round(fight):
    for _ in fight.order:
        fight.next_turn()


def refused(cause):
    return pytest.raises(sm.SteelMudError, match=cause)


@pytest.mark.parametrize(("weapon", "reach"), [("Glaive", 10), ("Pike", 15), ("Sling", 120)])
def test_reach_and_range(weapon, reach):
    fight, *_ = duel(weapon, distance=reach + 5)
    with refused("beyond the reach"):
        attack(fight)
    moving.approach(fight, fight.fighters[1], reach)
    assert attack(fight, *[1] * (1 + (weapon == "Sling"))).feet == reach


def test_a_crossbow_fires_every_other_round():
    fight, ann, _ = duel("Light Crossbow")
    attack(fight, 1)
    next_round(fight)
    with refused("cannot use Light Crossbow"):
        attack(fight)
    actions.reload(fight, swing(ann))
    assert not fight.action
    next_round(fight)
    assert attack(fight, 15, 1).taken == 2


def test_a_thrown_weapon_is_gone():
    fight, ann, target = duel("Handaxe", "Handaxe", distance=20)
    for _ in range(2):
        attack(fight, 1, using="Handaxe (thrown)")
        next_round(fight)
    assert not attacking.usable(ann, swing(ann, "Handaxe"), target)


def test_shooting_with_an_enemy_at_hand():
    assert attack(duel("Sling", engaged=True)[0], 15, 2).edge == DISADVANTAGE


def test_two_hands_sling_the_shield():
    fight, *_ = duel("Maul", "Heater Shield", engaged=True)
    attack(fight, 1)
    fight.next_turn()
    assert attack(fight, 1).ac == 11


@pytest.mark.parametrize("shield", [[], ["Buckler"]])
def test_a_second_light_weapon_adds_no_modifier(shield):
    fight, _, target = duel("Shortsword", "Club", *shield, engaged=True)
    attack(fight, 1)
    with rolling(15, 3, on=fight):
        assert attacking.off_hand(fight, target).taken == 3
    assert not fight.bonus_action


@pytest.mark.parametrize("gear", [["Club"], ["Falchion", "Club"], ["Club", "Club", "Heater Shield"]])
def test_no_second_weapon(gear):
    fight, _, target = duel(*gear, engaged=True)
    attack(fight, 1)
    with refused("two Light weapons"):
        attacking.off_hand(fight, target)


@pytest.mark.parametrize(
    ("faces", "prone"), [((10, 12), [False, True]), ((10, 13), [False, False]), ((10, 14), [True, False])]
)
def test_hook_leaves_the_loser_prone(faces, prone):
    fight, ann, target = duel("Battleaxe", engaged=True)
    target.mounted = True
    with rolling(*faces, on=fight):
        attacking.hook(fight, swing(ann), target)
    assert ["Prone" in one.status.names for one in (ann, target)] == prone
    assert (fight.action, target.mounted) == (False, not prone[1])


@pytest.mark.parametrize(
    ("weapon", "kind", "cause"), [("Club", "Medium beast", "cannot hook"), ("Flail", "Huge beast", "too large")]
)
def test_what_cannot_be_hooked(weapon, kind, cause):
    fight, ann, target = duel(weapon, against=foe(kind=kind), engaged=True)
    with refused(cause):
        attacking.hook(fight, swing(ann), target)
    assert fight.action


def test_a_lance_needs_a_saddle():
    fight, ann, _ = duel("Lance", engaged=True)
    with refused("cannot use Lance"):
        attack(fight)
    ann.mounted = True
    assert attack(fight, 15, 12).taken == 15


def test_total_cover_cannot_be_targeted():
    fight, _, target = duel("Sling")
    target.cover = COVERS["Total Cover"]
    with refused("Total Cover"):
        attack(fight)


def test_multiattack_is_one_of_each():
    fight = arena([sm.beast("Brown Bear")], [foe()], engaged=True)
    attack(fight, 1, using="Claws")
    with refused("no attack with Claws left"):
        attack(fight, using="Claws")
    assert attack(fight, 15, 1, using="Bite").taken == 5


def test_dodge_lasts_until_the_next_turn():
    fight, ann, _ = duel(engaged=True)
    actions.dodge(fight)
    fight.next_turn()
    assert attack(fight, 15, 1).edge == DISADVANTAGE
    fight.next_turn()
    assert not ann.status.names


def test_help_is_spent_by_one_attack():
    fight = arena([person(), person("Club")], [foe()], engaged=True)
    actions.help_ally(fight, fight.fighters[1])
    fight.next_turn()
    with rolling(1, 1, on=fight):
        assert attacking.attack(fight, swing(fight.actor), fight.fighters[2]).edge == ADVANTAGE
    assert not fight.actor.status.names


def test_catching_breath_takes_the_action():
    fight, ann, _ = duel()
    ann.stamina = 0
    actions.catch_breath(fight)
    assert ann.stamina == 1
    with refused("no Action left"):
        actions.catch_breath(fight)


def test_leaving_a_melee_provokes_unless_disengaged():
    fight, ann, enemy = duel(engaged=True)
    with rolling(True, 15, 1, on=fight):
        moving.withdraw(fight, enemy, 30)
    assert (ann.hp, enemy.reaction, gap(ann, enemy)) == (11, False, 35)

    fight, ann, enemy = duel(engaged=True)
    actions.disengage(fight)
    moving.withdraw(fight, enemy, 30)
    assert (ann.hp, ann.contacts) == (14, ())


def test_the_dazed_take_no_opportunity_attack():
    fight, ann, enemy = duel(engaged=True)
    moving.withdraw(fight, body(enemy, "Dazed"), 10)
    assert ann.hp == 14


def test_rising_takes_half_the_speed():
    fight, ann, _ = duel()
    body(ann, "Prone")
    moving.rise(fight)
    assert (fight.movement, ann.status.names) == (15, set())


@pytest.mark.parametrize(("face", "free"), [(9, False), (10, True)])
def test_breaking_out_of_creepers(face, free):
    fight = arena([sm.beast("Thorn Horror")], [person("Gambeson")], engaged=True)
    attack(fight, 15, 1, 1, 1)
    fight.next_turn()
    with rolling(face, on=fight):
        actions.break_free(fight)
    assert ("Restrained" not in fight.actor.status.names) == free


@pytest.mark.parametrize(
    ("rule", "kind", "pressing"), [(4, "Medium beast", 4), (2, "Medium beast", 2), (4, "Large beast", 6)]
)
def test_only_so_many_can_press_one_body(rule, kind, pressing):
    fight = arena([person(rules=sm.Rules(press_limit=rule))] * 8, [foe(kind=kind)])
    for _ in range(8):
        moving.approach(fight, fight.fighters[-1])
        fight.next_turn()
    assert len(fight.fighters[-1].contacts) == pressing
