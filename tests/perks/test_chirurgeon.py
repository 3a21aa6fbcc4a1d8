import pytest

from steelmud_kit.combat import aftermath
from steelmud_kit.rules import vitality
from steelmud_kit.rules.abilities import check_of
from tests.deeds import adept, attacked, bout, do, has, offers, paid, refuses, turn_of
from tests.kit import body, person, rolling


def bedside(perks):
    fight, ann, patient, _ = bout(adept(perks), allies=[person(name="Hal")])
    vitality.hurt(fight, patient, 99)
    return fight, ann, patient


@pytest.mark.parametrize(
    ("perks", "deed", "need", "time"),
    [
        ([], "Stabilise", 12, "Action"),
        (["Field Dressings"], "Field Dressings", 10, "Bonus Action"),
        (["Field Dressings"], "Stabilise", 10, "Action"),
        (["Field Dressings", "Expert Suturing"], "Field Dressings", 8 - 2, "Bonus Action"),
        (["Expert Suturing"], "Stabilise", 8 - 2, "Action"),
    ],
)
@pytest.mark.parametrize(("short", "state"), [(0, "stable"), (1, "dying")])
def test_stabilising(perks, deed, need, time, short, state):
    fight, ann, patient = bedside(perks)
    do(fight, deed, need - short, at=patient)
    assert (patient.state, paid(fight, ann)) == (state, (0, time))


def test_field_dressings_are_for_the_dying():
    fight, _, patient = bedside("Field Dressings")
    refuses(fight, "Field Dressings", "not dying", at=body(patient, state="stable"))


def test_expert_suturing_trains_only_medicine():
    assert [adept("Expert Suturing").aptitudes[check_of(skill)][0] for skill in ("Medicine", "Insight")] == [2, 0]


def test_a_draught_of_sleep_halves_damage():
    fight, ann, lout = bout(adept("A Draught of Sleep"))
    do(fight, "A Draught of Sleep")
    assert (paid(fight, ann), offers(fight, "A Draught")) == ((2, "Bonus Action"), False)
    assert attacked(fight, lout, 15, 5) == 3


def test_a_draught_of_sleep_wins_in_the_end_and_then_halves_nothing():
    fight, ann, lout = bout(adept("A Draught of Sleep"))
    do(fight, "A Draught of Sleep")
    assert [turn_of(fight, ann, face) or fight.action for face in (6, 8, 9)] == [True, True, False]  # at +4
    assert (has(ann), attacked(fight, lout, 15, 15, 1, 1)) == ({"Unconscious", "Prone"}, 4)


def test_a_sleeper_tends_nobody():
    fight, ann, patient = bedside([])
    with rolling(1, 1, on=fight):
        aftermath.see_to_the_fallen(fight, [body(ann, "Unconscious"), patient])
    assert patient.state == "dead"
