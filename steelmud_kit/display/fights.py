"""The HTML of a fight: for the GM's panel, for a notebook, and for the players."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any, get_args

from attrs import frozen

from steelmud_kit.combat import holds
from steelmud_kit.combat.deeds import PREPARING, Group
from steelmud_kit.combat.field import gap
from steelmud_kit.combat.fight import Fight
from steelmud_kit.display.pages import fill
from steelmud_kit.perks import PERKS
from steelmud_kit.rules.calls import rolls_under
from steelmud_kit.rules.carried import item_of
from steelmud_kit.rules.conditions import CONDITIONS, is_in_play
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import PRESENT, UP, Effect, Fighter
from steelmud_kit.rules.gauges import Gauge, gauges_of
from steelmud_kit.rules.gear import COVERS
from steelmud_kit.rules.scene import Note
from steelmud_kit.tracker import Option, Tracker
from steelmud_kit.tracker.by_hand import EARNED
from steelmud_kit.tracker.orders import PARTY, loser
from steelmud_kit.tracker.watching import public_names, watched

LINES_SHOWN = 80
STATES = {
    "up": "Up",
    "dying": "Dying",
    "stable": "Stable",
    "yielded": "Yielded",
    "fled": "Fled",
    "gone": "Left",
    "dead": "Dead",
}


@frozen
class Chip:
    """Something that bears on a fighter. `term` names its rule."""

    term: str
    words: str


@frozen
class Line:
    """One fighter in the order."""

    fighter: Fighter
    chips: list[Chip]
    where: str
    alias: str  # what the players see it called, if that differs
    gauges: list[Gauge]


def _effect_words(fight: Fight, effect: Effect) -> str:
    by = f" by {fight.fighters[effect.of].name}" if effect.of is not None and _names_its_cause(effect) else ""
    left = f", {effect.turns} turns" if effect.turns and effect.turns > 1 else ""
    item = f": {effect.item}" if effect.item and not PERKS.get(effect.item) else ""
    return f"{effect.condition}{by}{item}{left}"


def _names_its_cause(effect: Effect) -> bool:
    aimed = {"Goaded", "Frightened", "Exposed", "Feinted", "Shielded"}
    return (
        bool(effect.dc and not effect.save) or effect.condition in aimed or "held" in CONDITIONS[effect.condition].flags
    )


def chips(fight: Fight, fighter: Fighter) -> list[Chip]:
    if fighter.state != UP:
        return []
    earned = sorted(fighter.full_status.names.intersection(EARNED))
    found = [Chip(name, name) for name in earned]
    found += [Chip(effect.condition, _effect_words(fight, effect)) for effect in fighter.effects]
    if victim := holds.victim_of(fight, fighter):
        stage = holds.stage_of(fighter, victim)
        found.append(Chip(stage, f"{'Pins' if stage == holds.PINNED else 'Clinches'} {victim.name}"))
    others = {
        "Mounted": fighter.mounted,
        fighter.cover.name: fighter.cover.bonus or fighter.cover.total,
        "Shield slung": fighter.slung and fighter.creature.shield_ac,
        "Leader": fight.sides[fighter.side].leader == fighter.index,
    }
    found += [Chip(name, name) for name, applies in others.items() if applies]
    return list(dict.fromkeys(found))


def _where(fight: Fight, fighter: Fighter) -> str:
    if fighter.state not in PRESENT:
        return ""
    if fighter.contacts:
        first, *more = (fight.fighters[index].name for index in fighter.contacts)
        return f"with {first}" + (f" +{len(more)}" if more else "")
    return f"{gap(fight.actor, fighter)} ft off" if fight.order and fighter is not fight.actor else ""


def _gauges(fight: Fight, fighter: Fighter) -> list[Gauge]:
    return [one for one in gauges_of(fight, fighter) if one.telling] if fighter.state in PRESENT else []


def lines(fight: Fight) -> list[Line]:
    names = {} if fight.customs else public_names(fight)  # the players have no view of the lists
    fighters = [fight.fighters[index] for index in fight.order] or fight.fighters
    aliases = {index: name for index, name in names.items() if name != fight.fighters[index].name}
    return [
        Line(one, chips(fight, one), _where(fight, one), aliases.get(one.index, ""), _gauges(fight, one))
        for one in fighters
    ]


def verdict(fight: Fight) -> str:
    beaten = fight.routed if fight.ended else loser(fight)
    return (
        "Neither side has won" if beaten is None else "The party is beaten" if beaten == PARTY else "The party has won"
    )


def story(tracker: Tracker, most: int | None) -> tuple[list[tuple[int, str, Sequence[Note]]], int]:
    """The round, label and notes of each step, latest first, and how many older lines are left out."""
    steps = [(step.round, step.label, step.notes) for step in tracker.steps[: tracker.at + 1] if step.notes]
    if tracker.pending and tracker.progress.notes:
        steps.append((tracker.round, tracker.pending.order.label, tracker.progress.notes))
    told: list[tuple[int, str, Sequence[Note]]] = []
    left = everything = sum(len(notes) for _, _, notes in steps)
    for number, label, notes in reversed(steps):
        room = len(notes) if most is None else most - (everything - left)
        if room <= 0:
            break
        told.append((number, label, notes[-room:]))
        left -= len(notes[-room:])
    return told, left


def cost_of(before: Creature, after: Creature) -> list[str]:
    """What a fight has taken from a survivor."""
    if after.toll.dead:
        return ["Dead"]
    had, has = (Counter(item_of(one, name).short_name for name in one.gear) for one in (before, after))
    gone = had - has
    was = {one.label: one.value for one in before.gauges}
    said = {
        f"{after.hp} of {after.max_hp} HP": after.hp != before.hp,
        f"{after.stamina} of {after.max_stamina} Stamina": after.toll.stamina_lost != before.toll.stamina_lost,
        f"{after.shots} shots left": after.shots != before.shots,
        "Healer's Kit used": after.toll.kit_uses != before.toll.kit_uses,
    }
    return [
        *(words for words, changed in said.items() if changed),
        *(f"{one.value} of {one.most} {one.label}" for one in after.gauges if one.value != was.get(one.label, 0)),
        *after.injuries[len(before.injuries) :],
        *(f"{name} worn by 1 DR" for name in after.toll.worn[len(before.toll.worn) :]),
        *(f"{name} used" for name in after.toll.used[len(before.toll.used) :]),
        *(f"{count} {name} gone" for name, count in gone.items()),
    ]


def _grouped(options: Sequence[Option]) -> dict[str, list[Option]]:
    order = get_args(Group)
    ranked = sorted(options, key=lambda option: order.index(option.group))
    return {group: list(same) for group, same in groupby(ranked, lambda option: option.group)}


def _out_of_turn(tracker: Tracker, chosen: Fighter) -> list[Option]:
    """Preparations before Initiative. After it, readied attacks and the chosen fighter's own Reactions."""
    fight, actor = tracker.now, tracker.actor
    if not actor:
        schemers = [one for one in fight.fighters if PREPARING in one.creature.hooks]
        return [option for one in schemers for option in tracker.options(chosen, by=one)]
    others = sorted({*fight.readied, chosen.index} - {actor.index})
    aims = {index: chosen if fight.fighters[index].side == actor.side else actor for index in others}
    return [option for index, aim in aims.items() for option in tracker.options(aim, by=index)]


def board(tracker: Tracker, chosen: Fighter, whole_log: bool, template: str = "fight/board", **more: Any) -> str:
    """The whole of the GM's panel. `chosen` is the fighter who is aimed at, and who is set by hand."""
    fight, prompt = tracker.now, tracker.prompt
    offered = PERKS.get(prompt.label) if prompt and not prompt.dice else None
    return fill(
        template,
        tracker.rules,
        tracker=tracker,
        fight=fight,
        lines=lines(fight),
        chosen=chosen,
        gauges=gauges_of(fight, chosen),
        options=_grouped(tracker.options(chosen)),
        out_of_turn=_out_of_turn(tracker, chosen),
        prompt=prompt,
        offered=offered.summary if offered else "",
        story=story(tracker, None if whole_log else LINES_SHOWN),
        verdict=verdict(fight),
        costs=[(after.name, cost_of(before, after)) for before, after in tracker.written],
        states=STATES,
        rolls=[trial.name for group in rolls_under(fight.rules).values() for trial in group],
        covers=[cover.name for cover in COVERS],
        conditions=sorted(
            row.name for row in CONDITIONS if row.name not in EARNED and is_in_play(row.name, fight.rules)
        ),
        **more,
    )


def summary(tracker: Tracker) -> str:
    """A fight as a notebook shows it, with no controls."""
    values = {"fight": tracker.now, "lines": lines(tracker.now), "story": story(tracker, LINES_SHOWN // 4)}
    return fill("fight/summary", tracker.rules, tracker=tracker, states=STATES, **values)


def players(tracker: Tracker | None) -> str:
    """It is handed only what the players may know."""
    if not tracker:
        return fill("empty", sentence="No fight has started.")
    view = watched(fight := tracker.settled)
    counts = {one.name: _gauges(fight, one.own) for one in view.seen if one.own}
    return fill("fight/players", tracker.rules, watched=view, counts=counts)
