import pytest

from steelmud_kit.combat import holds
from steelmud_kit.rules import vitality
from tests.deeds import adept, attacked, bout, do, has, lasts, offers, paid, refuses, turn_of
from tests.kit import foe, person, rolling


@pytest.mark.parametrize(
    ("dice", "left", "stamina"),
    [((15, 2, True), {"Pinned", "Prone"}, 1), ((15, 2, False), {"Clinched"}, 0), ((2, 15), set(), 0)],
)
def test_the_iron_tackle_turns_a_won_clinch_into_a_pin(dice, left, stamina):
    fight, ann, lout = bout(adept("The Iron Tackle"))
    do(fight, "Clinch", *dice)
    assert (has(lout), paid(fight, ann)) == (left, (stamina, "Action"))


@pytest.mark.parametrize(("save", "stunned"), [(11, True), (12, False)])
def test_gore(save, stunned):
    fight, ann, lout = bout(adept("Gore"), foe(dr=2))
    holds.hold(fight, ann, lout, "Clinched")
    assert (do(fight, "Gore", 4, save), paid(fight, ann)) == (4 + 3 - 2, (1, "Action"))
    assert lasts(fight, lout, "Stunned") == 2 if stunned else has(lout) == {"Clinched"}


def test_gore_from_beneath_breaks_the_pin():
    fight, ann, lout = bout(adept("Gore"))
    holds.hold(fight, lout, ann, "Pinned")
    turn_of(fight, ann, True)
    do(fight, "Gore", 1, 1)
    assert (has(ann), fight.movement) == ({"Prone"}, 30)


def test_gore_is_only_for_the_one_being_wrestled():
    fight, ann, lout, other = bout(adept("Gore"), foe(), foe())
    assert not offers(fight, "Gore")
    holds.hold(fight, ann, lout, "Clinched")
    refuses(fight, "Gore", "not wrestling", at=other)


def test_kidney_strike_bleeds_for_three_turns_past_dr():
    fight, ann, lout = bout(adept("Kidney Strike", "Dagger"), foe(dr=12))
    holds.hold(fight, ann, lout, "Pinned")
    assert (do(fight, "Kidney Strike"), paid(fight, ann)) == (0, (2, "Action"))
    do(fight, "Let go")
    assert [turn_of(fight, lout, *dice) or lout.hp for dice in ([6], [5], [4], [])] == [34, 29, 25, 25]


def test_a_kidney_strike_goes_on_bleeding_the_stable():
    fight, ann, victim = bout(adept("Kidney Strike", "Dagger"), person())
    holds.hold(fight, ann, victim, "Pinned")
    do(fight, "Kidney Strike")
    vitality.hurt(fight, victim, 99)
    vitality.stabilise(fight, victim)
    with rolling(1, on=fight):
        fight.next_turn()
    assert (victim.state, victim.saves_failed) == ("dying", 1)


@pytest.mark.parametrize(("weapon", "stage"), [("Dagger", "Clinched"), ("Shortsword", "Pinned")])
def test_kidney_strike_needs_a_pin_and_a_dagger(weapon, stage):
    fight, ann, lout = bout(adept("Kidney Strike", weapon))
    holds.hold(fight, ann, lout, stage)
    assert not offers(fight, "Kidney Strike")


@pytest.mark.parametrize("deed", ["Clinch", "Pin"])
def test_the_reversal_pins_whoever_fails(deed):
    fight, ann, lout = bout(adept("The Reversal"))
    if deed == "Pin":
        holds.hold(fight, lout, ann, "Clinched")
    attacked(fight, lout, 2, 15, True, using=deed)
    assert (has(ann), has(lout), paid(fight, ann)) == ({"Prone"}, {"Pinned", "Prone"}, (2,))


@pytest.mark.parametrize(("kind", "faces"), [("Medium humanoid", (15, 2)), ("Huge giant", (2, 15))])
def test_no_reversal_when_seized_or_against_the_huge(kind, faces):
    fight, ann, lout = bout(adept("The Reversal"), foe(kind=kind))
    attacked(fight, lout, *faces, using="Clinch")
    assert (has(lout), paid(fight, ann)) == (set(), (0,))


@pytest.mark.parametrize(("deed", "bonus"), [("Clinch", 3 + 4), ("Hook with Battleaxe", 3 + 2)])
@pytest.mark.parametrize("lead", [0, 1])
def test_brawler_mastery_doubles_only_a_grapple(deed, bonus, lead):
    fight, _, lout = bout(adept("Brawler Mastery", "Battleaxe", skills=["Athletics"]))
    do(fight, deed, 10 + lead, 10 + bonus)
    assert bool(has(lout)) == bool(lead)
