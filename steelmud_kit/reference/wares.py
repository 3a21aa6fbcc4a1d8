"""Entries for the price list, and for the properties of weapons."""

from collections.abc import Iterator
from typing import Any

from steelmud_kit.bestiary.own_tables import Tables
from steelmud_kit.entries import listed
from steelmud_kit.reference.entry import Entry, facts
from steelmud_kit.rules.abilities import KEYS
from steelmud_kit.rules.arms import Hands
from steelmud_kit.rules.gear import (
    GEAR,
    GOODS,
    MOUNTS,
    PROPERTIES,
    TIERS,
    VIALS,
    Armour,
    Item,
    Shield,
    Weapon,
)
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.sums import signed
from steelmud_kit.rules.tables import FIGURES


def wares(rules: Rules, tables: Tables) -> Iterator[Entry]:
    for row in PROPERTIES:
        yield Entry(name=row.name, kind="Property", source=row.source, summary=row.summary, also=row.also)
    yield from (_weapon(row, rules) for row in tables.gear if isinstance(row, Weapon))
    yield from (_armour(row) for row in tables.gear if isinstance(row, Armour))
    yield from (_shield(row) for row in tables.gear if isinstance(row, Shield))
    for mount in MOUNTS:
        yield _ware(mount, "Mount", ("Handling in a fight", signed(mount.handling)), ("Speed", f"{mount.speed} ft"))
    for good in GOODS:
        yield _ware(good, "Good", ("Uses", good.uses > 1 and good.uses), source=good.source)
    for vial in VIALS:
        yield _ware(vial, "Vial", ("To brew", f"{vial.craft_sp} SP"), summary=vial.summary)


def _ware(item: Item, kind: str, *figures: tuple[str, object], **more: Any) -> Entry:
    return Entry(
        name=item.name,
        kind=kind,
        facts=facts(*figures, ("Price", f"{item.cost_sp} SP" if item.cost_sp else "none listed")),
        also=tuple(name for name in dict.fromkeys(item.names()) if name != item.name),
        **{"source": "printed" if GEAR.get(item.name) == item else "supplied", **more},
    )


def _weapon(weapon: Weapon, rules: Rules) -> Entry:
    swing = Hands(rules, dict.fromkeys(KEYS, 0), {}, {}).wield(weapon.name, weapon, ranged=not weapon.reach)
    return _ware(
        weapon,
        "Weapon",
        ("Damage", f"{weapon.damage} {weapon.type}"),
        ("In two hands", weapon.versatile),
        ("Reach", weapon.reach > 5 and f"{weapon.reach} ft"),
        ("Range", weapon.short_range and f"{weapon.short_range}/{weapon.long_range} ft"),
        ("Ignores", swing.ignored and f"{swing.ignored} DR"),
        ("Least damage", swing.floor > FIGURES["least_damage"] and swing.floor),
        ("Strength", weapon.strength),
        topic=(weapon.family or weapon.kind).title(),
        properties=weapon.properties,
    )


def _armour(piece: Armour) -> Entry:
    tier = TIERS[piece.tier]
    costs = [f"{signed(tier.ac)} AC"] * bool(tier.ac) + [f"Disadvantage on {tag}" for tag in tier.disadvantage]
    weight = f"{FIGURES['pieces_for_penalty']} or more pieces of this tier bring {listed(costs)}." if costs else ""
    return _ware(
        piece,
        "Armour",
        ("Tier", f"{tier.tier}, {tier.name}"),
        ("DR", piece.dr),
        ("Strength", piece.strength),
        topic=piece.slot,
        summary=weight,
    )


def _shield(shield: Shield) -> Entry:
    notes = {
        "It leaves the hand free for a second weapon.": shield.second_weapon,
        f"Braced, it gives {shield.braced_cover} against ranged attacks.": shield.braced_cover,
    }
    return _ware(shield, "Shield", ("AC", signed(shield.ac)), summary=" ".join(n for n, true in notes.items() if true))
