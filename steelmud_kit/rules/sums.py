"""Sums, written out so that a GM can check them."""

from collections.abc import Iterable

from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.rules.creature import Part

EDGES = {ADVANTAGE: " with Advantage", DISADVANTAGE: " with Disadvantage"}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def terms(parts: Iterable[Part]) -> str:
    """Terms to follow a first one, as in + 3 Str − 1 mount. Those of 0 are left out."""
    return "".join(f" {'+' if n > 0 else '−'} {abs(n)} {reason}".rstrip() for n, reason in parts if n)


def written(parts: Iterable[Part]) -> str:
    """A whole sum, as in 12 Armor Mastery + 2 shield."""
    return terms(parts).removeprefix(" + ").strip() or "0"


def d20_sum(face: int, edge: int, parts: Iterable[Part], against: str = "") -> str:
    added = list(parts)
    total = face + sum(part.amount for part in added)
    working = f"{terms(added)} = {signed(total).lstrip('+')}" if terms(added) else ""
    return f"rolled {face}{EDGES.get(edge, '')}{working} {against}".rstrip()
