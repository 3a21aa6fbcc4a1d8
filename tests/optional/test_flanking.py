"""Gritty No Magic's Facing and Give Ground. Figures are those of `tests/deeds.py`."""

from tests.deeds import do, has, offers, refuses, turn_of
from tests.kit import CLUB, body, foe, person
from tests.optional.switching import bout, on
from tests.tracker.playing import answered, option, staged

BRUTE = foe(name="Brute", actions=CLUB.replace("5 (1d6 + 2)", "9 (2d6 + 2)"))


def flanked(rules=None):
    fight, ann, lout, brute = bout(rules or on("Facing"), person("Mace", "Gambeson"), foe(), BRUTE)
    fight.engage(brute, ann)
    return fight, ann, lout, brute


def test_there_is_no_advantage_until_the_flanked_has_chosen():
    fight, _, lout, _ = flanked()
    turn_of(fight, lout)
    assert do(fight, "Club", 2) == 0


def test_the_flanker_who_is_not_faced_has_advantage_and_the_other_does_not():
    fight, ann, lout, brute = flanked()
    turn_of(fight, ann)
    assert ann.bearing("Facing")[0].of == brute.index
    turn_of(fight, lout)
    assert do(fight, "Club", 2, 15, 3) == 4
    turn_of(fight, brute)
    assert do(fight, "Club", 2) == 0


def test_the_choice_can_be_changed_only_at_the_start_of_the_turn():
    fight, ann, lout, brute = flanked()
    turn_of(fight, ann)
    refuses(fight, "Face", "already", at=brute)
    do(fight, "Face", at=lout)
    do(fight, "Mace", 2)
    assert not offers(fight, "Face")
    turn_of(fight, lout)
    do(fight, "Club", 2)
    turn_of(fight, brute)
    do(fight, "Club", 2, 2)


def test_a_flank_needs_two_who_can_act():
    fight, ann, lout, brute = flanked()
    turn_of(fight, ann)
    body(brute, "Stunned")
    turn_of(fight, lout)
    do(fight, "Club", 2)
    turn_of(fight, ann)
    assert "Facing" not in has(ann)


def closing(feet):
    """The brute is about to come at Ann from this far off, with the lout already on her."""
    fight, ann, lout, brute = bout(on("Give Ground"), person("Mace"), foe(), BRUTE)
    brute.at = ann.at + feet
    turn_of(fight, brute)
    return fight, ann, lout, brute


def test_winning_the_contest_keeps_the_newcomer_from_flanking_until_its_next_turn():
    fight, ann, lout, brute = closing(20)
    do(fight, "Advance", True, 11, 10)
    assert (ann.reaction, fight.movement, ann.contacts) == (False, 30 - 15 - 5, (lout.index, brute.index))
    turn_of(fight, ann)
    assert "Facing" not in has(ann)
    turn_of(fight, brute)
    turn_of(fight, ann)
    assert "Facing" in has(ann)


def test_a_newcomer_with_no_movement_left_is_left_behind():
    fight, ann, lout, _ = closing(35)
    do(fight, "Club", True, 11, 10)
    assert (ann.contacts, fight.action) == ((lout.index,), True)


def test_on_a_tie_or_a_loss_or_a_refusal_it_flanks_as_usual():
    for answers in [(True, 10, 10), (True, 3, 10), (False,)]:
        fight, ann, _, _ = closing(20)
        do(fight, "Advance", *answers)
        assert ann.reaction == (not answers[0])
        turn_of(fight, ann)
        assert "Facing" in has(ann)


def test_the_first_enemy_to_close_is_not_flanking():
    fight, _, lout = bout(on("Give Ground"), person("Mace"), feet=20)
    do(fight, "Advance")
    assert lout.reaction


def test_at_the_table_it_is_asked_for_and_the_flankers_chance_shows():
    fight = staged([person("Mace")], [foe(), BRUTE], rules=on("Give Ground")).set(1, engaged="Ann")
    fight = fight.set("Brute", turn="now").do("Advance", "Ann")
    assert str(fight.prompt) == "Ann: Give Ground before Brute?"
    fight = answered(fight, True, 1, 20).end_turn().end_turn()
    assert option(fight, "Club").chance == 1 - 0.3**2  # +4 against AC 11
