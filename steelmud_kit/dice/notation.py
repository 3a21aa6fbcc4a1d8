"""Dice as they are written: `2d8+4`, `d%`, `4d6kh3`, `4d6dl1`."""

import re
from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve, field, frozen

from steelmud_kit.entries import MINUS_SIGNS, quoted
from steelmud_kit.errors import SteelMudError

MOST_DICE = 100
MOST_SIDES = 100
MOST_PIPS_KEPT = 240  # dice × sides of a pool that keeps only some, whose exact odds cost far more
LONGEST = 100

TERM = re.compile(
    r"\s*(?P<sign>[+-]?)\s*(?:(?P<count>\d*)\s*d\s*(?P<sides>\d+|%)"
    r"(?:(?P<pick>k[hl]?|d[hl])(?P<picked>\d+))?|(?P<flat>\d{1,4}))\s*"
)


@frozen
class Pool:
    """Like dice thrown together."""

    count: int
    sides: int
    keep: int = 0  # +n keeps the n highest, −n the n lowest, 0 all
    sign: int = 1

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.count}d{self.sides}{keep}"

    def total(self, faces: Iterable[int]) -> int:
        ordered = sorted(faces, reverse=self.keep > 0)
        return self.sign * sum(ordered[: abs(self.keep)] if self.keep else ordered)


@frozen(cache_hash=True, repr=False)
class Dice:
    """A sum of dice and a flat bonus."""

    pools: tuple[Pool, ...] = ()
    bonus: int = 0
    plain: tuple[int, ...] | None = field(init=False, eq=False)  # each die's sides, if all simply add

    @plain.default
    def _plain(self) -> tuple[int, ...] | None:
        if any(pool.keep or pool.sign < 0 for pool in self.pools):
            return None
        return tuple(pool.sides for pool in self.pools for _ in range(pool.count))

    @staticmethod
    def parse(text: str) -> Dice:
        return _parse(str(text))

    def __str__(self) -> str:
        terms = [f"{'-' if pool.sign < 0 else '+'}{pool}" for pool in self.pools]
        if self.bonus or not terms:
            terms.append(f"{self.bonus:+}")
        return "".join(terms).removeprefix("+")

    def __repr__(self) -> str:
        return f"Dice.parse({str(self)!r})"

    def __add__(self, other: Dice | int) -> Dice:
        if isinstance(other, int):
            return Dice(self.pools, self.bonus + other)
        return Dice(self.pools + other.pools, self.bonus + other.bonus)

    def doubled(self) -> Dice:
        """Twice the dice and the same bonus, as for a critical hit."""
        return _doubled(self)


@lru_cache(maxsize=1024)
def _doubled(dice: Dice) -> Dice:
    twice = ((pool, pool) if pool.keep else (evolve(pool, count=2 * pool.count),) for pool in dice.pools)
    return Dice(tuple(pool for pools in twice for pool in pools), dice.bonus)


@lru_cache(maxsize=4096)
def _parse(written: str) -> Dice:
    text = written.translate(MINUS_SIGNS).strip().lower()
    if not text or len(text) > LONGEST:
        raise SteelMudError(f"Dice are written like 2d6+3, in at most {LONGEST} characters.")
    pools, bonus, place = [], 0, 0
    while place < len(text):
        term = TERM.match(text, place)
        if not term or (place and not term["sign"]):
            raise SteelMudError(
                f"{quoted(written)} stops making sense as dice at {quoted(text[place:])}. Dice are written like 2d6+3."
            )
        sign = -1 if term["sign"] == "-" else 1
        if term["flat"]:
            bonus += sign * int(term["flat"])
        else:
            pools.append(_pool(term, sign, written))
        place = term.end()
    if sum(pool.count for pool in pools) > MOST_DICE:
        raise SteelMudError(f"{quoted(written)} is more than {MOST_DICE} dice.")
    return Dice(tuple(pools), bonus)


def _pool(term: re.Match[str], sign: int, written: str) -> Pool:
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    if count < 1 or not 1 <= sides <= MOST_SIDES:
        raise SteelMudError(f"{quoted(written)} needs at least one die, of 1 to {MOST_SIDES} sides.")
    if not term["pick"]:
        return Pool(count, sides, sign=sign)
    kept = int(term["picked"]) if term["pick"][0] == "k" else count - int(term["picked"])
    if not 1 <= kept <= count:
        raise SteelMudError(f"{quoted(written)} must keep from 1 to {count} of its dice.")
    if count * sides > MOST_PIPS_KEPT:
        raise SteelMudError(
            f"{quoted(written)} is too large a pool to pick from: dice × sides may be {MOST_PIPS_KEPT}."
        )
    return Pool(count, sides, kept if term["pick"] in {"k", "kh", "dl"} else -kept, sign)
