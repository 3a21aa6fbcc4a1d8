import pytest

from steelmud_kit.combat import holds
from steelmud_kit.rules import vitality
from steelmud_kit.rules.effects import inflict
from tests.deeds import BITE, adept, attacked, bout, do, has, knight, offers, paid, refuses, turn_of
from tests.kit import PLATE, body, foe, person

PINNED = {"Pinned", "Prone"}


def held(stage, hero=None, enemy=None):
    fight, ann, other = bout(hero or person("Dagger"), enemy or foe())
    holds.hold(fight, ann, other, stage)
    return fight, ann, other


@pytest.mark.parametrize(("faces", "speed"), [((10, 12), 0), ((10, 13), 30), ((10, 14), 30)])
def test_a_clinch_is_an_action_and_a_contest_that_a_tie_does_not_win(faces, speed):
    fight, ann, lout = bout(person())
    do(fight, "Clinch", *faces)
    assert (lout.speed, paid(fight, ann)) == (speed, (0, "Action"))


@pytest.mark.parametrize(("face", "left"), [(8, {"Clinched"}), (9, set())])
def test_the_nimble_resist_with_acrobatics(face, left):
    fight, _, lout = bout(person(), foe(scores=(10, 18, 10, 10, 10, 10)))
    do(fight, "Clinch", 10, face)
    assert has(lout) == left


def test_the_helpless_cannot_resist():
    fight, _, lout = bout(person())
    do(fight, "Clinch", at=body(lout, "Stunned"))
    assert "Clinched" in has(lout)


def test_only_a_foe_within_one_size_can_be_held():
    fight, _, large = bout(person(), foe(kind="Large beast"))
    do(fight, "Clinch", 15, 2)
    assert has(large) == {"Clinched"}
    refuses(bout(person(), foe(kind="Huge beast"), feet=20)[0], "Clinch", "cannot be held")


def test_what_cannot_be_grappled_or_floored():
    refuses(bout(person(), foe(more="Condition Immunities grappled"))[0], "Clinch", "cannot be held")
    refuses(held("Clinched", enemy=foe(more="Condition Immunities prone"))[0], "Pin", "can be Pinned")


def test_one_foe_is_held_at_a_time():
    fight, ann, lout, other = bout(person(), foe(), foe())
    assert not offers(fight, "Pin")
    holds.hold(fight, ann, lout, "Clinched")
    refuses(fight, "Clinch", "already holds", at=other)


@pytest.mark.parametrize(("weapon", "faces"), [("Spear", [15, 2]), ("Maul", [15, 2]), ("Longsword", [2])])
def test_long_weapons_hinder_both_wrestlers(weapon, faces):
    fight, _, other = held("Clinched", person(weapon), person(weapon))
    assert [do(fight, weapon, *faces), attacked(fight, other, *faces, using=weapon)] == [0, 0]


@pytest.mark.parametrize(
    ("own", "other", "faces"), [(PLATE[:2], PLATE[:1], (2, 15, 10)), (PLATE[:1], PLATE[:1], (15, 10))]
)
def test_a_pin_grounds_both_and_more_plate_gives_advantage(own, other, faces):
    fight, ann, enemy = held("Clinched", person(*own), person(*other))
    do(fight, "Pin", *faces)
    assert (has(ann), has(enemy), paid(fight, ann)) == ({"Prone"}, PINNED, (0, "Action"))


def test_a_failed_pin_keeps_the_clinch():
    fight, ann, lout = held("Clinched")
    do(fight, "Pin", 2, 15)
    assert (has(ann), has(lout)) == (set(), {"Clinched"})


@pytest.mark.parametrize(
    ("stamina", "answers", "stage", "left"),
    [(1, [True], "Pinned", 0), (0, [], "Clinched", 0), (3, [False], "Clinched", 3)],
)
def test_a_pin_costs_one_stamina_a_turn_or_slips(stamina, answers, stage, left):
    fight, ann, lout = held("Pinned")
    turn_of(fight, body(ann, stamina=stamina), *answers)
    assert (has(lout), ann.stamina) == ({stage, "Prone"}, left)


@pytest.mark.parametrize(
    ("stage", "face", "left", "movement"),
    [("Pinned", 14, {"Clinched", "Prone"}, 0), ("Pinned", 13, PINNED, 0), ("Clinched", 14, set(), 30)],
)
def test_breaking_takes_an_action_for_each_stage(stage, face, left, movement):
    fight, _, lout = held(stage)
    attacked(fight, lout, face, 10, using="Break the hold")
    assert (has(lout), fight.action, fight.movement) == (left, False, movement)


@pytest.mark.parametrize(
    ("deed", "dice", "left"), [("Let go", [], set()), ("Get up", [], {"Clinched"}), ("Back away", [False], set())]
)
def test_what_a_holder_gives_up(deed, dice, left):
    fight, _, lout = held("Pinned")
    do(fight, deed, *dice)
    assert has(lout) == {"Prone", *left}


@pytest.mark.parametrize("fate", ["stunned", "felled", "thrown back"])
def test_a_hold_ends_with_its_holder(fate):
    fight, ann, lout = held("Clinched")
    if fate == "stunned":
        inflict(fight, ann, vitality.STUNNED)
    elif fate == "felled":
        vitality.hurt(fight, ann, 99)
    else:
        fight.pushed(ann, lout, 10)
    assert not has(lout)


def test_nobody_is_held_who_drops_in_the_struggle():
    fight, _, sage = bout(adept("The Iron Tackle"), adept("Desperate Genius", injuries=["Cracked Ribs"]))
    do(fight, "Clinch", 20, 1, True, 4, at=body(sage, hp=1))
    assert has(sage) == {"Unconscious", "Prone"}


def test_whoever_kills_their_holder_can_walk_on():
    fight, ann, lout = bout(person("Club"), foe(hp=1))
    holds.hold(fight, lout, ann, "Clinched")
    attacked(fight, ann, 15, 1)
    assert fight.movement == 30


def test_the_execution_has_advantage_and_passes_all_dr():
    fight, ann, enemy = held("Pinned", enemy=knight())
    assert (do(fight, "Execution with Dagger", 2, 15, 3), enemy.dents) == (3 + 3, 0)
    assert paid(fight, ann) == (0, "Action")


def test_an_execution_needs_a_pin_and_a_mercy_weapon():
    refuses(held("Clinched")[0], "Execution with Dagger", "a Pinned foe")
    assert not offers(held("Pinned", person("Shortsword"))[0], "Execution")


@pytest.mark.parametrize(
    ("enemy", "weapon"),
    [(knight("Dagger"), "Dagger"), (knight(), "Unarmed Strike"), (foe(), "Club"), (foe(actions=BITE), "Bite")],
)
def test_the_pinned_fight_on_with_something_short(enemy, weapon):
    fight, _, other = held("Pinned", enemy=enemy)
    attacked(fight, other, 2, using=weapon)  # one die, as the holder is Prone too
    assert not fight.action


@pytest.mark.parametrize(
    ("deed", "cause"),
    [("Longsword", "cannot use"), ("Dagger (thrown)", "cannot use"), ("Clinch", "is Pinned"), ("Get up", "movement")],
)
def test_what_the_pinned_cannot_do(deed, cause):
    fight, _, other = held("Pinned", enemy=knight("Longsword", "Dagger"))
    turn_of(fight, other)
    refuses(fight, deed, cause)


@pytest.mark.parametrize(("condition", "stays"), [("grappled", False), ("restrained", True)])
def test_a_beasts_grip_ends_when_it_leaves_and_a_web_does_not(condition, stays):
    fight, _, ann = bout(foe(actions=f"{BITE} The target is {condition} (escape DC 12)."), person())
    do(fight, "Bite", 15, 1)
    assert ann.speed == 0
    do(fight, "Back away", False)
    assert (ann.speed == 0) == stays
