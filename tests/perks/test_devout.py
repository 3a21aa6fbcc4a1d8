import pytest

from steelmud_kit.combat.field import gap
from steelmud_kit.rules import vitality
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.attacks import Rider
from steelmud_kit.rules.damage import escapes
from tests.deeds import adept, attacked, bout, do, has, paid, refuses
from tests.kit import body, person, rolling


def flock(perks, **more):
    return bout(adept(perks), allies=[person(name="Hal", **more)])


@pytest.mark.parametrize(("perks", "stamina"), [([], 2), (["Medicus Mastery"], 3)])
def test_battlefield_triage_heals_two_and_a_medicus_adds_stamina(perks, stamina):
    fight, ann, hal, _ = flock(["Battlefield Triage", *perks])
    do(fight, "Battlefield Triage", at=body(hal, hp=5, stamina=2))
    assert (hal.hp, hal.stamina, paid(fight, ann)) == (7, stamina, (1, "Action"))


def test_battlefield_triage_wakes_the_dying_with_an_injury():
    fight, _, hal, _ = flock("Battlefield Triage")
    vitality.hurt(fight, hal, 99)
    do(fight, "Battlefield Triage", 20, at=hal)
    assert (hal.state, hal.hp, hal.creature.injuries) == ("up", 2, ("Flesh Wound",))


def test_battlefield_triage_is_for_a_hurt_ally():
    fight, ann, hal, lout = flock("Battlefield Triage")
    refuses(fight, "Battlefield Triage", "unhurt", at=hal)
    for other in ann, lout:
        refuses(fight, "Battlefield Triage", "cannot use", at=body(other, hp=5))


def test_zealous_rally_moves_one_stamina_thirty_feet():
    fight, ann, hal, _ = flock("Zealous Rally")
    do(fight, "Zealous Rally", at=body(hal, stamina=0, at=ann.at - 30))
    assert (hal.stamina, paid(fight, ann), fight.movement) == (1, (1, "Bonus Action"), 30)


def test_zealous_rally_needs_a_winded_ally_in_earshot():
    fight, ann, hal, _ = flock("Zealous Rally")
    refuses(fight, "Zealous Rally", "needs no Stamina", at=hal)
    refuses(fight, "Zealous Rally", "too far", at=body(hal, stamina=0, at=ann.at - 65))


@pytest.mark.parametrize("ended", ["Dazed", "Stunned", "Frightened"])
def test_absolution_ends_one_condition(ended):
    fight, ann, hal, _ = flock("Absolution")
    do(fight, f"Absolution: {ended}", at=body(hal, "Dazed", "Stunned", "Frightened"))
    assert (has(hal), paid(fight, ann)) == ({"Dazed", "Stunned", "Frightened"} - {ended}, (1, "Bonus Action"))


@pytest.mark.parametrize("injuries", [[], ["Concussion"]])
def test_absolution_needs_a_passing_condition(injuries):
    fight, _, hal, _ = flock("Absolution", injuries=injuries)
    refuses(fight, "Absolution: Dazed", "is not Dazed", at=hal)


@pytest.mark.parametrize(
    ("peril", "faces"),
    [({"conditions": ("Frightened",)}, [2, 15]), ({"fearsome": True}, [2, 15]), ({"conditions": ("Dazed",)}, [2])],
)
def test_iron_faith(peril, faces):
    with rolling(*faces) as scene:
        assert escapes(scene, body(adept("Iron Faith")), Rider(ability="wis", dc=12, **peril)) == (len(faces) == 2)


@pytest.mark.parametrize(("crawls", "feet"), [(True, 10), (False, 5)])
def test_the_miracle_leaves_an_ally_at_one_hp(crawls, feet):
    fight, ann, hal, lout = flock("The Miracle")
    attacked(fight, lout, 15, 1, True, crawls, at=body(hal, hp=2))
    assert (hal.state, hal.hp, hal.creature.injuries, gap(hal, lout)) == ("up", 1, (), feet)
    assert paid(fight, ann) == (2, "Reaction")


@pytest.mark.parametrize(("victim", "hp", "left"), [(0, 2, 0), (1, 5, 2)])
def test_the_miracle_is_not_for_oneself_or_a_lesser_wound(victim, hp, left):
    fight, ann, _, lout = flock("The Miracle")
    attacked(fight, lout, 15, 1, at=body(fight.fighters[victim], hp=hp))
    assert (fight.fighters[victim].hp, ann.stamina) == (left, 5)


def test_one_miracle_is_enough():
    fight, first, second, hal, lout = bout(adept("The Miracle"), allies=[adept("The Miracle"), person()])
    attacked(fight, lout, 15, 1, True, False, at=body(hal, hp=2))
    assert (hal.hp, first.stamina, second.stamina) == (1, 3, 5)


def test_medicus_mastery_doubles_only_medicine():
    medic = adept("Medicus Mastery", skills=["Medicine", "Insight"])
    assert [medic.aptitudes[check_of(skill)][0] for skill in ("Medicine", "Insight")] == [4, 2]
