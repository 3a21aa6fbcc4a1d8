"""Random legal fights between random builds."""

from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from attrs import evolve, fields
from hypothesis import given, settings
from hypothesis import strategies as st

import steelmud_kit as sm
from steelmud_kit.campaign import fights
from steelmud_kit.campaign.foes import Finds
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.muster import Muster
from steelmud_kit.dice import Seeded
from steelmud_kit.display import fights as views
from steelmud_kit.rules.conditions import is_in_play
from steelmud_kit.rules.gear import VIALS
from steelmud_kit.tracker import trackers
from steelmud_kit.tracker.steps import run
from tests.tracker.random_builds import set_out

SEEDS = st.integers(0, 10**9)


def move(fight, random):
    """One answer, one offered deed, or the end of a turn."""
    if prompt := fight.prompt:
        return fight.answer(random.randint(*prompt.span) if prompt.dice else random.random() < 0.7)
    someone = random.choice(fight.now.fighters)
    options = fight.options(someone, by=random.choice(fight.now.fighters)) if random.random() < 0.2 else []
    if not fight.begun and not options:
        return fight.begin() if random.random() < 0.3 else fight
    options = options or [one for one in fight.options(someone) if one.group not in random.choice(["Move", "Other"])]
    if not options or (fight.begun and random.random() < 0.15):
        return fight.take_turn() if random.random() < 0.5 else fight.end_turn()
    rare = [one for one in options if one.group in {"Perks", "Wrestle", "Items"}]
    option = random.choice(random.choice([options, rare or options]))
    assert option.chance is None or 0 <= option.chance <= 1
    return fight.do(option.name, *option.targets, by=option.by) if option.targets or not option.within else fight


def played(fight, random, moves):
    for _ in range(moves):
        if fight.over:
            break
        yield (fight := move(fight, random))


def state_of(fight):
    """Every field but the dice and the log, so that one which a snapshot missed would show."""
    state = {f.name: getattr(fight, f.name) for f in fields(Fight) if f.name not in {"dice", "log", "actor"}}
    return state | {"fighters": [one.copy() for one in fight.fighters], "sides": [evolve(one) for one in fight.sides]}


def assert_in_bounds(fight):
    assert fight.movement >= 0
    for one in fight.fighters:
        assert 0 <= one.hp <= one.max_hp
        assert (one.hp > 0) == (one.state in {"up", "fled"})
        assert 0 <= one.stamina <= one.creature.max_stamina
        assert 0 <= one.dr <= one.creature.dr
        assert 0 <= one.dents <= one.creature.worn_dr
        assert 0 <= one.shots <= one.creature.shots
        assert all(one.left_of(vial) >= 0 for vial in VIALS)
        assert len(set(one.contacts)) == len(one.contacts)
        assert all(one.index in fight.fighters[other].contacts for other in one.contacts)
        assert one.state == "up" or not one.contacts
        assert all(effect.by in one.contacts for effect in one.effects if effect.condition in one.status.held)
    for side in fight.sides:
        assert side.standing == tuple(index for index in side.members if fight.fighters[index].state == "up")


@given(SEEDS)
@settings(max_examples=40)
def test_every_fight_ends_and_keeps_its_figures_in_bounds(seed):
    random = Random(seed)
    fight = set_out(random)
    for one in fight.now.fighters if is_in_play("Mired", fight.rules) else ():
        fight = fight.add_condition(one, "Mired") if random.random() < 0.5 else fight
    for fight in played(fight, random, 120):  # noqa: B020
        assert_in_bounds(fight.settled)
    while fight.prompt:
        fight = move(fight, random)
    fight = fight if fight.over else fight.play_out()
    assert fight.over
    fight = fight.end()
    while fight.prompt:
        fight = move(fight, random)
    assert_in_bounds(fight.settled)
    assert {one.state for one in fight.now.fighters if not one.side} <= {"up", "dead"}


@given(SEEDS)
@settings(max_examples=25)
def test_undo_and_redo_pass_through_the_very_states_of_a_fight_that_was_never_put_down(seed):
    """The twin is one mutable fight, given the same orders and answers, and never made into a snapshot."""
    random = Random(seed)
    fight = set_out(random)
    sides = [[one.creature for one in fight.now.fighters if one.side == side] for side in (0, 1)]
    twin = Muster(sides, fight.rules, fight.now.fighters[-1].at).fight(Seeded(0), [])
    twin.actor = twin.fighters[0]
    states = [state_of(twin)]
    with patch.object(trackers, "run", wraps=run) as runs:
        for fight in played(fight, random, 60):  # noqa: B020
            if fight.at == len(states):
                _, pending, _, typed, stops = runs.call_args.args
                assert run(twin, pending, Seeded(fight.seed, fight.at - 1), typed, stops).notes == fight.steps[-1].notes
                states.append(state_of(twin))
    while fight.pending:
        fight = fight.undo()
    for state in states[:0:-1]:
        assert state_of(fight.now) == state
        fight = fight.undo()
    for state in states[:-1]:
        assert state_of(fight.now) == state
        fight = fight.redo()


@given(SEEDS)
@settings(max_examples=8)
def test_a_fight_saved_and_reloaded_after_each_action_matches_one_that_never_stopped(seed):
    start = set_out(Random(seed))
    unbroken, random, fight = list(played(start, Random(seed), 40)), Random(seed), start
    with TemporaryDirectory() as folder:
        for expected in unbroken:
            with sm.Campaign.open(f"{folder}/campaign.sqlite") as campaign:
                campaign.rules = start.rules
                campaign.keep(move(fight, random))
            with sm.Campaign.open(f"{folder}/campaign.sqlite") as campaign:
                fight = campaign.read(fights.current_slot(campaign)).value
            assert (fight, fight.prompt, state_of(fight.now)) == (expected, expected.prompt, state_of(expected.now))
            more = {"shelf": [], "newcomers": Finds("", (), 0), "players_page": ""}
            assert fight[0].name in views.board(fight, fight[1], False, **more)
