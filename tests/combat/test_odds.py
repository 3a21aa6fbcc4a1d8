import icepool
import pytest
from icepool import d4, d6, d8, d20

import steelmud_kit as sm
from tests.kit import foe, maud, person


def test_maud_at_an_ogre():
    blow = sm.attack_odds(maud(), "Longsword", foe(hp=20, ac=9, dr=2))
    assert (blow.hit, blow.crit) == (0.85, 0.1)
    assert blow.mean_damage == pytest.approx(0.75 * (4.5 + 3 - 2) + 0.1 * (9 + 3 - 2))


@pytest.mark.parametrize("dr", [0, 4, 8, 12])
@pytest.mark.parametrize(
    ("edge", "roll"), [({}, d20), ({"advantage": True}, d20.highest(2)), ({"disadvantage": True}, d20.lowest(2))]
)
def test_a_warhammer_agrees_with_icepool(dr, edge, roll):
    def wound(dice):
        return icepool.highest(dice + 3 - max(0, dr - 3), 2)

    peer = roll.map(lambda face: wound(2 @ d8) if face == 20 else wound(d8) if face + 5 >= 14 else 0)
    ours = sm.attack_odds(person("Warhammer", "Buckler"), "warhammer", foe(ac=14, dr=dr), **edge)
    assert {taken: ours.damage.chance(taken.__eq__) for taken in ours.damage.weights} == {
        taken: peer.probability(taken) for taken in peer.outcomes()
    }


def test_venom_counts_with_its_save():
    # +5 against AC 12 hits on a 7. Maud's +4 fails DC 11 on 1 to 6.
    expected = 0.7 * (1 + 0.3 * float((2 @ d4).mean()))
    assert sm.attack_odds(sm.beast("Adder"), "Bite", maud()).mean_damage == pytest.approx(expected)


def test_large_pools_of_two_kinds():
    bite = (
        "Bite. Melee Weapon Attack: +30 to hit, reach 5 ft. Hit: 70 (20d6) piercing damage plus 70 (20d6) fire damage."
    )
    expected = (0.9 + 0.05 * 2) * float((40 @ d6).mean())
    assert sm.attack_odds(foe(actions=bite), "Bite", foe()).mean_damage == pytest.approx(expected)


def test_cover_and_rules_are_keywords():
    assert sm.attack_odds(maud(), "Longsword", foe(), cover="half").hit == 0.7
    assert sm.attack_odds(maud(), "Longsword", foe(), rules=sm.Rules(proficiency=0)).hit == 0.7


def test_a_weapon_answers_to_its_other_name():
    assert sm.attack_odds(person("Dagger"), "Rondel", foe()).attack == "Dagger"


@pytest.mark.parametrize(("name", "cause"), [("Longswrd", "nearest is “Longsword”"), ("Maul", "has no Maul")])
def test_an_attack_that_is_not_there(name, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.attack_odds(maud(), name, foe())


def test_creatures_under_clashing_rules_are_not_guessed_at():
    with pytest.raises(sm.SteelMudError, match="different house rules"):
        sm.attack_odds(person("Club", rules=sm.Rules(bodkin=1)), "Club", foe(rules=sm.Rules(bodkin=2)))
