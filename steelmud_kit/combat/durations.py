"""How conditions wear off as turns start and end."""

from functools import lru_cache

from steelmud_kit.combat.field import Field, grips, snares
from steelmud_kit.rules.attacks import Rider
from steelmud_kit.rules.damage import escapes
from steelmud_kit.rules.effects import lift
from steelmud_kit.rules.fighter import UP, Effect, Fighter


def start_clocks(field: Field, clock: Fighter) -> None:
    """Count down every effect that is timed by this fighter's turns."""
    for bearer, by in _bearers(field, clock):
        bearer.bear(_a_turn_later(bearer.effects, by))


@lru_cache(maxsize=4096)
def _a_turn_later(effects: tuple[Effect, ...], by: int | None) -> tuple[Effect, ...]:
    later = [e._replace(turns=e.turns - 1) if e.by == by and e.turns else e for e in effects]
    return tuple(e for e in later if not (e.by == by and e.turns == 0 and e.at_start))


def end_clocks(field: Field, clock: Fighter) -> None:
    """End what has run out, and repeat the saves that can end the rest."""
    for bearer, by in _bearers(field, clock):
        bearer.bear(_less_those_run_out(bearer.effects, by))
    if clock.state == UP:
        for ability, dc in _repeated_saves(clock.effects):
            conditions = tuple(e.condition for e in clock.effects if (e.save, e.dc) == (ability, dc))
            if escapes(field, clock, Rider(ability=ability, dc=dc, conditions=conditions)):
                clock.bear(tuple(e for e in clock.effects if (e.save, e.dc) != (ability, dc)))


@lru_cache(maxsize=4096)
def _less_those_run_out(effects: tuple[Effect, ...], by: int | None) -> tuple[Effect, ...]:
    return tuple(e for e in effects if not (e.by == by and e.turns == 0))


@lru_cache(maxsize=4096)
def _repeated_saves(effects: tuple[Effect, ...]) -> tuple[tuple[str, int], ...]:
    return tuple(dict.fromkeys((e.save, e.dc) for e in effects if e.save))


def release(field: Field, holder: Fighter) -> None:
    """End all that depended on a fighter who is out of the fight."""
    for index in holder.marks:
        bearer = field.fighters[index]
        bearer.bear(tuple(effect for effect in bearer.effects if effect.by != holder.index))
    holder.marks = ()


def loosen(field: Field, holder: Fighter) -> None:
    """End the grips of a fighter who cannot act."""
    for index in holder.marks:
        bearer = field.fighters[index]
        for effect in (*snares(bearer), *grips(bearer)):
            if effect.by == holder.index:
                lift(bearer, effect)


def _bearers(field: Field, clock: Fighter) -> list[tuple[Fighter, int | None]]:
    bearers: list[tuple[Fighter, int | None]] = [(clock, None)]
    for index in clock.marks:
        if field.fighters[index].effects:
            bearers.append((field.fighters[index], clock.index))
    return bearers
