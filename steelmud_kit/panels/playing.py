"""What the controls of a fight at the table do, in whichever panel it is shown."""

from collections.abc import Callable
from typing import Any

from steelmud_kit.entries import choices
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.tracker import Tracker
from steelmud_kit.tracker.options import likeliest_foe

ORDERS = choices("order", ["begin", "end_turn", "take_turn", "take_foes_turns", "play_out", "end", "undo", "redo"])
Form = dict[str, Any]


class Aiming:
    """A choice of fighter lasts until the turn passes, or the one chosen falls or rises."""

    _chosen: object = None

    def choose(self, fight: Tracker, index: int) -> None:
        self._chosen = _choice(fight, fight[index])

    def at(self, fight: Tracker) -> Fighter:
        chosen = (one for one in fight.now.fighters if _choice(fight, one) == self._chosen)
        return next(chosen, None) or likeliest_foe(fight.now, fight.now.actor) or fight.now.actor


def _choice(fight: Tracker, chosen: Fighter) -> object:
    return fight.round, fight.now.actor.index, chosen.index, chosen.state


def _switch_condition(fight: Tracker, who: int, condition: str, on: bool) -> Tracker:
    return fight.add_condition(who, condition) if on else fight.remove_condition(who, condition)


def _add_condition(fight: Tracker, who: int, form: Form) -> Tracker:
    return fight.add_condition(who, form["condition"], turns=form["turns"].strip(), by=form["by"] or None)


PLAYING: dict[str, Callable[..., Any]] = {
    "order": lambda fight, name: getattr(fight, ORDERS[name])(),
    "do": lambda fight, by, name, *targets: fight.do(name, *targets, by=by),
    "do_to": lambda fight, by, name, form: fight.do(name, *form["targets[]"], by=by),
    "walk": lambda fight, target, form: fight.do(form["way"], target, feet=form["feet"]),
    "answer": lambda fight, form: fight.answer(form["dice"]),
    "roll": lambda fight, *given: fight.answer(*given),
    "agree": lambda fight, *given: fight.answer(*given),
    "typed": lambda fight, who, on: fight.rolling(who, typed=on),
    "stops": Tracker.stopping,
    "harm": lambda fight, who, form: (fight.heal if form["way"] == "heal" else fight.damage)(who, form["amount"]),
    "check": lambda fight, who, form: fight.check(who, form["roll"], form["dc"]),
    "set": lambda fight, who, name, value: fight.set(who, **{name: value}),
    "condition": _switch_condition,
    "add_condition": _add_condition,
    "remove_condition": Tracker.remove_condition,
    "leave": Tracker.leave,
}
