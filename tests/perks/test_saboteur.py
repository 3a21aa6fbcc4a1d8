import pytest

from steelmud_kit.combat.muster import Muster
from steelmud_kit.dice import Scripted
from tests.deeds import adept, attacked, bout, do, has, offers
from tests.kit import foe, person, rolling

LOUT = foe()


def plot(perks, deed):
    """Before Initiative: a saboteur and an ally, against two of a kind and a chief."""
    ann = adept(perks, "Club")
    fight = Muster([[ann, person("Club")], [LOUT, LOUT, foe(name="Chief")]], ann.rules, 10).fight(Scripted(), [])
    do(fight, deed, by=fight.fighters[0])
    return fight, *fight.fighters


def begin(fight):
    with rolling(18, 15, 12, 9, 6, on=fight):
        fight.begin()


def test_foul_their_plans_spoils_only_the_first_turn():
    fight, _, _, lout, *_ = plot("Foul Their Plans", "Foul Their Plans: first turn")
    begin(fight)
    assert [attacked(fight, lout, 15, 2), attacked(fight, lout, 15, 2)] == [0, 4]


def test_foul_their_plans_takes_one_from_every_roll_of_one_enemy():
    fight, _, _, lout, twin, _ = plot("Foul Their Plans", "Foul Their Plans: whole fight")
    begin(fight)
    assert (lout.initiative, twin.initiative) == (11, 9)
    assert [attacked(fight, lout, 7), attacked(fight, lout, 8, 1), attacked(fight, twin, 7, 1)] == [0, 3, 3]


def test_know_their_ways_gives_advantage_on_the_first_turn():
    fight, ann, *_ = plot("Know Their Ways", "Know Their Ways: first turn")
    begin(fight)
    assert [do(fight, "Club", 2, 15, 1), attacked(fight, ann, 2)] == [4, 0]


def test_know_their_ways_adds_one_for_the_saboteur_against_that_enemy():
    fight, ann, ally, lout, twin, _ = plot("Know Their Ways", "Know Their Ways: whole fight")
    begin(fight)
    assert [do(fight, "Club", 4, 1), attacked(fight, ally, 4)] == [4, 0]
    attacked(fight, ann, 10, 13, using="Clinch")
    assert "Clinched" in has(lout)
    fight.relocate(ann, 0)
    assert attacked(fight, ann, 4, at=twin) == 0


@pytest.mark.parametrize("perk", ["Foul Their Plans", "Know Their Ways"])
@pytest.mark.parametrize(
    ("more", "caught"), [([], 1), (["Group Sabotage"], 2), (["Group Sabotage", "Grand Sabotage"], 3)]
)
def test_how_far_sabotage_spreads(perk, more, caught):
    _, *fighters = plot([perk, *more], f"{perk}: whole fight")
    assert [one.index for one in fighters if has(one)] == [2, 3, 4][:caught]


@pytest.mark.parametrize("perk", ["Foul Their Plans", "Know Their Ways"])
def test_sabotage_comes_once_and_before_initiative(perk):
    fight, ann, *_ = plot(perk, f"{perk}: first turn")
    assert not offers(fight, perk, by=ann)
    assert not offers(bout(adept(perk))[0], perk)
