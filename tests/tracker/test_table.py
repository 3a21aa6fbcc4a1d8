"""Real dice, prompts, Undo, and what the GM sets by hand."""

import pytest

import steelmud_kit as sm
from steelmud_kit.dice import Dice
from steelmud_kit.tracker import Prompt
from tests.kit import foe, maud, person
from tests.tracker.playing import answered, option, staged


def test_a_typed_attack_shows_its_sums_and_is_marked():
    fight = staged([person("Mace")], [maud()]).set("Ser Maud", dents=2).do("Mace")
    assert (str(fight.prompt.dice), fight.prompt.need) == ("1d20", 7)
    assert [str(note) for note in answered(fight, 12, 6).log[-2:]] == [
        "Ann, Mace at Ser Maud: hit (rolled 12 + 3 Str + 2 trained = 17 against AC 12) [typed]",
        "Ser Maud, Damage: 2 bludgeoning (6 + 3 Str − (12 DR − 2 Dents − 3 Anti-Armor) = 2) [typed]",
    ]


def test_dice_are_set_for_each_fighter_and_any_roll_can_be_left_to_the_toolkit():
    fight = staged([person("Mace")], [foe()])
    assert not any(note.typed for note in fight.rolling("Ann", typed=False).do("Mace").steps[-1].notes)
    assert [note.typed for note in answered(fight.do("Mace"), 15, None).log[-2:]] == [True, False]


@pytest.mark.parametrize(
    ("dice", "typed", "answer"),
    [("2d6", "7", 7), ("2d6", " 3, 4 ", 7), ("2d6", "3+4", 7), ("2d20kh1", "4 17", 17), ("2d20kl1", [4, 17], 4)],
)
def test_dice_are_typed_one_by_one_or_as_what_they_come_to(dice, typed, answer):
    assert Prompt("Ann", "Damage", Dice.parse(dice)).read(typed) == answer


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("13", "from 2 to 12"), ("", "a blank"), ("7 1", "d6 must be"), ("1 1 1", "not 3"), (True, "2")],
)
def test_impossible_dice_are_refused(typed, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        Prompt("Ann", "Damage", Dice.parse("2d6")).read(typed)


def untyped(fight):
    for one in fight.now.fighters:
        fight = fight.rolling(one, typed=False)
    return fight


def test_it_stops_for_a_trauma_check_a_death_save_and_morale():
    fight = untyped(staged([person(), person(name="Bo")], [foe(morale=7), foe(morale=7), foe(morale=7)]))
    shaken = fight.damage("Bo", 7)
    assert (shaken.prompt.label, shaken.prompt.need) == ("Trauma Check", 11)  # DC 15, less +4
    assert answered(shaken, 10)["Bo"].status.names == {"Stunned", "Prone"}

    dying = fight.damage("Bo", 14).end_turn()
    assert (dying.prompt.who, dying.prompt.label) == ("Bo", "Death save")
    assert (answered(dying, 9)["Bo"].saves_failed, answered(dying, 9).actor.name) == (1, "Lout 1")

    wavering = fight.damage("Lout 1", 40)
    assert wavering.prompt.label == "Morale"
    assert (answered(wavering, 7).over, answered(wavering, "4 4").over) == (False, True)
    assert fight.stopping(False).damage("Lout 1", 40).prompt is None


def test_nothing_else_happens_while_a_prompt_waits():
    with pytest.raises(sm.SteelMudError, match=r"Answer this first.*Ann: Mace \(1d20\)"):
        staged([person("Mace")], [foe()]).do("Mace").end_turn()


def test_a_foe_takes_its_own_turn_and_players_are_still_asked():
    fight = staged([person(perks=["Iron Sentinel", "Brace for Impact"])], [foe()]).end_turn().take_turn().answer(15)
    assert (fight.prompt.label, fight.prompt.stamina) == ("Brace for Impact", 1)
    fight = answered(fight, True, 2)
    assert (fight["Ann"].hp, fight["Ann"].stamina, fight.actor.name, fight.round) == (14, 4, "Ann", 2)


def test_all_the_foes_take_their_turns():
    fight = answered(staged([person()], [foe()] * 3).end_turn().take_foes_turns(), 1, 1, 1)
    assert (fight.actor.name, len(fight["Ann"].contacts)) == ("Ann", 3)


def test_playing_out_asks_nothing_and_is_one_step():
    start = staged([maud()], [foe(hp=8)] * 2)
    finished = start.play_out()
    assert (finished.over, finished.prompt, finished.undo().now.fighters) == (True, None, start.now.fighters)


def test_undo_takes_back_an_answer_and_then_the_order():
    start = staged([person("Mace")], [foe()])
    hit = start.do("Mace").answer(15)
    assert (hit.prompt.label, hit.undo().prompt.label, hit.undo().undo()) == ("Damage", "Mace", start)


def test_a_new_order_ends_what_could_be_redone():
    fight = staged([person()], [foe()]).do("Dodge").undo()
    assert "Dodging" in fight.redo()["Ann"].status.names
    with pytest.raises(sm.SteelMudError, match="nothing to redo"):
        fight.do("Dash").redo()


def test_figures_are_set_by_hand_logged_and_undone():
    start = staged([maud()], [foe()])
    fight = start.set("Ser Maud", HP=3, stamina=0, ac=20, dents=4, dr=5, cover="half", mounted=True)
    one = fight["Ser Maud"]
    assert (one.hp, one.stamina, one.ac, one.dents, one.dr, one.cover_bonus, one.speed) == (3, 0, 20, 4, 5, 2, 60)
    assert str(fight.log[-1]) == "Ser Maud, By hand: Mounted: yes"
    assert not fight.undo()["Ser Maud"].mounted


def test_healing_wakes_the_dying_with_an_injury_and_a_correction_does_not():
    down = staged([person(), person(name="Bo")], [foe()]).damage("Bo", 99)
    healed, corrected = answered(down.heal("Bo", 3), 1)["Bo"], down.set("Bo", hp=3)["Bo"]
    assert (healed.hp, healed.state, healed.creature.injuries) == (3, "up", ("Internal Trauma",))
    assert (corrected.hp, corrected.state, corrected.creature.injuries) == (3, "up", ())


@pytest.mark.parametrize(("condition", "turns", "ends"), [("blinded", 2, 3), ("Dazed", 0, 1), ("Poisoned", 0, 6)])
def test_a_condition_set_by_hand_lasts_its_turns(condition, turns, ends):
    fight = staged([person()], [foe()]).add_condition("Lout", condition, turns=turns)
    borne = [bool((fight := fight.end_turn())["Lout"].status.names) for _ in range(6)]
    assert borne == [True] * ends + [False] * (6 - ends)


def test_the_surprised_lose_their_first_turn():
    fight = sm.fight([person()], [foe()], typed=[0, 1]).add_condition("Lout", "Surprised")
    fight = answered(fight.begin(), 1, 20)
    assert (fight.actor.name, fight["Lout"].status.names) == ("Ann", set())


def test_a_hold_set_by_hand_is_a_real_one():
    fight = staged([person("Dagger")], [foe()], distance=50).add_condition("Lout", "Pinned", by="Ann")
    assert option(fight, "Execution with Dagger").chance == pytest.approx(1 - 0.2**2)


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (lambda fight: fight.set("Ann", hp=15), "HP must be a whole number from 0 to 14"),
        (lambda fight: fight.set("Ann", luck=1), "no figure called “luck”"),
        (lambda fight: fight.damage("Ann", "-3"), "Damage must be"),
        (lambda fight: fight.add_condition("Ann", "Wounded"), "follows from HP"),
        (lambda fight: fight.add_condition("Ann", "Pinned"), "held by an enemy"),
        (lambda fight: fight.remove_condition("Ann", "Prone"), "Ann is not Prone"),
        (lambda fight: fight.join(foe(), 100), "from 1 to 99"),
        (lambda fight: fight.join(fight.cast[0]), "Ann is here already"),
        (lambda fight: fight.end().end_turn(), "has ended"),
    ],
)
def test_what_cannot_be_done_by_hand(order, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        order(staged([person()], [foe()]))


def test_newcomers_take_their_place_and_the_turn_stays():
    start = staged([person()], [foe()]).end_turn()
    fight = start.join(foe(), 2, feet=40).set("Lout 3", initiative=60)
    assert list(fight.table().index) == ["Lout 3", "Ann", "Lout", "Lout 2"]
    assert (fight.actor.name, fight["Lout 2"].at - fight["Ann"].at) == ("Lout", 40)
    assert len(fight.undo().undo().now.fighters) == 2


def test_a_fight_is_over_when_the_last_foe_leaves_and_goes_on_when_another_joins():
    fight = staged([person()], [foe()]).leave("Lout")
    assert (fight.over, fight.options(), fight.join(foe()).over) == (True, [], False)
