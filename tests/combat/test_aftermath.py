import pytest

from steelmud_kit.combat.aftermath import see_to_the_fallen, wear_and_tear
from steelmud_kit.rules import vitality
from steelmud_kit.rules.creature import Toll
from tests.kit import LIGHT, body, person, rolling


@pytest.mark.parametrize(("dents", "dice", "worn"), [(0, [], None), (3, [8], None), (3, [7, 2], "Gambeson")])
def test_wear_and_tear_is_a_d20_against_five_and_the_dents(dents, dice, worn):
    with rolling(*dice) as scene:
        assert wear_and_tear(scene, body(person(*LIGHT), dents=dents)) == worn


def test_a_worn_out_piece_gives_no_dr_and_wears_no_further():
    ann = person("Padded Cap", "Gambeson").rebuilt(toll=Toll(worn=("Padded Cap",)))
    with rolling(1) as scene:
        assert (ann.dr, wear_and_tear(scene, body(ann, dents=1))) == (1, "Gambeson")


@pytest.mark.parametrize(
    ("gear", "dice", "state", "hp"),
    [(["Healer's Kit"], [2, 20], "up", 1), ([], [11, 10, 12, 2, 20], "up", 1), ([], [11, 1, 11, 9], "dead", 0)],
)
def test_the_fallen_are_tended_until_they_wake_or_die(gear, dice, state, hp):
    patient = body(person())
    with rolling(*dice) as scene:
        vitality.hurt(scene, patient, 99)
        see_to_the_fallen(scene, [body(person(*gear)), patient])
    assert (patient.state, patient.hp) == (state, hp)
