from fractions import Fraction

import icepool
import pytest

import steelmud_kit as sm
from steelmud_kit.dice import ADVANTAGE, Dice, outcomes


@pytest.mark.parametrize(
    ("written", "peer"),
    [
        ("2d6+3", 2 @ icepool.d6 + 3),
        ("12d10", 12 @ icepool.d10),
        ("1d8-2d4-1", icepool.d8 - 2 @ icepool.d4 - 1),
        ("4d6dl1", icepool.d6.highest(4, 3)),
        ("3d20kl2+1d4", icepool.d20.lowest(3, 2) + icepool.d4),
    ],
)
def test_totals_agree_with_icepool(written, peer):
    ours = sm.distribution(written)
    assert {total: Fraction(ways, ours.ways) for total, ways in ours.weights.items()} == {
        total: peer.probability(total) for total in peer.outcomes()
    }


def test_a_rule_whose_rolls_depend_on_earlier_ones():
    def exploding_once(dice):
        first = dice.die(4, "", "")
        return first + dice.total(Dice.parse("1d2"), "", "") if first == 4 else first

    assert dict(outcomes(exploding_once)) == {1: 0.25, 2: 0.25, 3: 0.25, 5: 0.125, 6: 0.125}


def test_merging_faces_by_verdict_changes_no_odds():
    verdicts = tuple(face >= 15 for face in range(21))
    merged = outcomes(lambda dice: verdicts[dice.d20("", "", ADVANTAGE, verdicts)])
    every_face = outcomes(lambda dice: verdicts[dice.d20("", "", ADVANTAGE)])
    assert merged.chance(bool) == every_face.chance(bool) == 1 - Fraction(14, 20) ** 2
