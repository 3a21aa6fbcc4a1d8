"""Every entry, built from the tables under one set of house rules."""

from functools import lru_cache

from attrs import evolve

from steelmud_kit.bestiary.own_tables import NO_TABLES, Tables
from steelmud_kit.reference import lore
from steelmud_kit.reference.entry import Entry, worded
from steelmud_kit.reference.foes import foes
from steelmud_kit.reference.wares import wares
from steelmud_kit.rules.house import Rules


@lru_cache(maxsize=8)
def book(rules: Rules, tables: Tables = NO_TABLES) -> tuple[Entry, ...]:
    parts = (
        lore.terms(rules),
        lore.afflictions(),
        wares(rules, tables),
        lore.perks(rules),
        lore.rulings(rules),
        lore.figures(rules),
    )
    return tuple(
        evolve(one, summary=worded(one.summary, rules), rules=rules)
        for part in (*parts, foes(rules, tables))
        for one in part
    )
