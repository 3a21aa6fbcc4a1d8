import pytest

from steelmud_kit.combat import moving
from steelmud_kit.combat.field import gap
from tests.deeds import SLING, adept, attacked, bout, do, has, lasts, offers, paid, refuses, turn_of
from tests.kit import CLUB, body, foe, person

PARRY = "Parry. The lout adds 2 to its AC against one melee attack that it can see coming."
RIPOSTE = f"{PARRY} If that turns the blow, it makes one club attack."
DODGE = "Uncanny Dodge. The lout rolls with a blow that it sees, and halves the damage."
SNEER = "Sneer. When it is missed, the lout says something unkind."


def reacting(reaction, hero=None, **setting):
    return bout(
        hero or adept("Extra Attack", "Club", "Sling"), foe(actions=f"{CLUB}\nReactions\n{reaction}"), **setting
    )


@pytest.mark.parametrize(("dice", "taken"), [((6, True), 0), ((6, False, 1), 4), ((7, 1), 4), ((4,), 0)])
def test_parry_is_offered_when_two_more_ac_would_turn_the_blow(dice, taken):
    fight, _, lout = reacting(PARRY)
    assert (do(fight, "Club", *dice), lout.reaction) == (taken, dice != (6, True))


def test_parry_comes_once_a_round():
    fight, ann, _ = reacting(PARRY)
    assert [do(fight, "Club", 5, True), do(fight, "Club", 5, 1), attacked(fight, ann, 5, True)] == [0, 4, 0]


def test_no_parry_of_a_shot_or_by_the_blind():
    assert do(reacting(PARRY, feet=20)[0], "Sling", 7, 1) == 2
    fight, _, lout = reacting(PARRY)
    assert do(fight, "Club", 5, 5, 1, at=body(lout, "Blinded")) == 4


def test_a_parry_with_a_riposte_strikes_back():
    fight, ann, _ = reacting(RIPOSTE)
    assert (do(fight, "Club", 5, True, 15, 3), ann.hp) == (0, 9)


def test_uncanny_dodge_halves_one_hit():
    fight, *_ = reacting(DODGE)
    assert [do(fight, "Club", 15, True, 4), do(fight, "Club", 15, 4)] == [3, 7]


def test_a_narrated_reaction_spends_the_reaction_and_is_logged():
    fight, _, lout = reacting(SNEER)
    do(fight, "Sneer (Reaction)", by=lout)
    assert "something unkind" in str(fight.log[-1])
    refuses(fight, "Sneer (Reaction)", "no Reaction", by=lout)


def test_one_opportunity_attack_a_round():
    fight, ann, lout = bout(person())
    do(fight, "Back away", True, 15, 1, feet=5)
    do(fight, "Advance")
    do(fight, "Back away", feet=5)
    assert (ann.hp, gap(ann, lout)) == (11, 10)


@pytest.mark.parametrize(("mover", "watcher"), [(["Hidden"], []), ([], ["Blinded"])])
def test_no_opportunity_attack_on_the_unseen(mover, watcher):
    fight, ann, lout = bout(person())
    body(ann, *mover), body(lout, *watcher)
    do(fight, "Back away", feet=5)
    assert (gap(ann, lout), lout.reaction) == (10, True)


def test_someone_felled_on_the_way_strikes_no_blow():
    fight, ann, _, other = bout(person("Club"), foe(), foe())
    body(ann, hp=1)
    assert do(fight, "Club", True, 15, 1, at=body(other, at=25)) == 0
    assert (ann.state, ann.at) == ("dying", 0)


def test_a_perk_whose_stamina_is_spent_on_the_way_is_not_used():
    fight, ann, _, other = bout(adept(["The Mordhau", "Collected Seat"], "Longsword"), foe(), foe())
    body(ann, mounted=True, stamina=2)
    do(fight, "The Mordhau with Longsword", True, 15, 1, True, 20, 20, at=body(other, at=25))
    assert (gap(ann, other), ann.stamina, fight.action) == (5, 1, True)


def test_a_second_foe_cannot_strike_one_who_has_voided_the_first():
    fight, ann, _, pike = bout(adept("Voiding the Line"), foe(), person("Pike"))
    fight.engage(pike, ann)
    do(fight, "Back away", True, 2, True, feet=10)
    assert pike.reaction


@pytest.mark.parametrize(("weapon", "feet", "taken"), [("Pike", 40, 4), ("Sling", 90, 2)])
def test_a_readied_attack_meets_whoever_comes_in_reach(weapon, feet, taken):
    fight, ann, lout = bout(person(weapon), feet=feet)
    do(fight, f"Ready {weapon}")
    assert paid(fight, ann) == (0, "Action")
    attacked(fight, lout, True, *[15] * (1 + (weapon == "Sling")), 1, using="Advance")
    assert (40 - lout.hp, ann.reaction, has(ann)) == (taken, False, set())


def test_a_foe_killed_by_a_readied_attack_comes_no_further():
    fight, ann, lout = bout(person("Sling"), foe(hp=1), feet=30)
    do(fight, "Ready Sling")
    turn_of(fight, lout)
    do(fight, "Advance", True, 15, 1, feet=10)
    moving.approach(fight, ann)
    assert (lout.state, lout.at, ann.contacts) == ("dead", 20, ())


def test_a_readied_attack_waits_for_reach_and_lapses_at_the_next_turn():
    fight, ann, lout = bout(person("Pike"), feet=50)
    do(fight, "Ready Pike")
    attacked(fight, lout, using="Advance")
    assert (lout.hp, lasts(fight, ann, "Readied")) == (40, 1)


def test_the_gm_can_call_a_readied_attack_on_any_trigger():
    fight, ann, lout = bout(person("Sling"), foe(actions=SLING), feet=20)
    do(fight, "Ready Sling")
    turn_of(fight, lout)
    assert (do(fight, "Readied Sling", 15, 1, by=ann), offers(fight, "Readied", by=ann)) == (2, False)


def test_a_readied_attack_does_not_walk():
    fight, ann, lout = bout(person("Club"), feet=20)
    do(fight, "Ready Club")
    turn_of(fight, lout)
    refuses(fight, "Readied Club", "too far", by=ann)
