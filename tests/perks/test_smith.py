import pytest

from steelmud_kit.combat.aftermath import wear_and_tear
from steelmud_kit.rules.abilities import save_of
from tests.deeds import adept
from tests.kit import LIGHT, body, foe, hit, person, rolling


def test_basic_maintenance_adds_one_dr():
    assert hit(foe(), adept("Basic Maintenance", *LIGHT), 15, 6).taken == 6 + 2 - 5


def test_basic_maintenance_is_not_dented_away_and_adds_no_ac():
    smith = body(adept("Basic Maintenance", "Gambeson"))
    assert [hit(foe(), smith, 7, 1).taken for _ in range(3)] == [1, 2, 2]


@pytest.mark.parametrize(("face", "worn"), [(6, None), (5, "Gambeson")])
def test_rivet_master_adds_two_to_wear_and_tear(face, worn):
    with rolling(face) as scene:
        assert wear_and_tear(scene, body(adept("Rivet Master", "Gambeson"), dents=3)) == worn


def test_rivet_master_adds_nothing_to_a_save():
    assert adept("Rivet Master").aptitudes[save_of("dex")] == person().aptitudes[save_of("dex")]
