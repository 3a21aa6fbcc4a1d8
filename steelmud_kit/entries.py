"""What a person types: names, matched forgivingly, and numbers, held to their bounds."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import attrs

from steelmud_kit.errors import SteelMudError

LONGEST_NAME = 120
FEW = 8  # names, which a message can list in full
MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑", "-"))


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its case, accents, spacing and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


def as_text(typed: object) -> str:
    """Python refuses to write out an integer of thousands of digits."""
    return "a vast number" if isinstance(typed, int) and typed.bit_length() > 1000 else str(typed)


def quoted(typed: object) -> str:
    """What was typed, short enough to repeat in a message."""
    text = " ".join(as_text(typed)[:200].split())
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def given_name(typed: object, what: str) -> str:
    """A name that the GM chose for something."""
    name = " ".join(typed.encode(errors="replace").decode().split()) if isinstance(typed, str) else ""
    if not name:
        raise SteelMudError(f"{what} needs a name.")
    if len(name) > LONGEST_NAME:
        raise SteelMudError(f"The name {quoted(name)} is longer than {LONGEST_NAME} letters.")
    return name


def whole_number(typed: object, what: str, low: int, high: int) -> int:
    """A whole number from `low` to `high`, given as a number or as text."""
    if type(typed) is int and low <= typed <= high:
        return typed
    text = as_text(typed).translate(MINUS_SIGNS).strip()
    if re.fullmatch(r"[+-]?(\d{1,24}|\d{1,3}(,\d{3}){1,7})(\.0)?", text):
        number = int(text.replace(",", "").removesuffix(".0"))
        if low <= number <= high:
            return number
    given = quoted(typed) if text else "a blank"
    raise SteelMudError(f"{what} must be a whole number from {low:,} to {high:,}, not {given}.")


def yes_or_no(typed: object, what: str = "That") -> bool:
    if isinstance(typed, bool):
        return typed
    answer = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}.get(fold(str(typed)))
    if answer is None:
        raise SteelMudError(f"{what} takes a yes or a no, not {quoted(typed)}.")
    return answer


def several(given: object) -> list[Any]:
    """A list, where one thing or nothing may be given in its place."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(given)
    return [] if given is None else [given]


def of_kind[T](given: object, kind: type[T], wanted: str) -> T:
    if not isinstance(given, kind):
        raise SteelMudError(f"{wanted}, not {quoted(given)}.")
    return given


def revised[T](value: T, what: str, changes: Mapping[str, object]) -> T:
    """A frozen value with some of its fields changed, each found by name."""
    fields = choices(what, attrs.fields_dict(type(value)))  # type: ignore[arg-type]
    return attrs.evolve(value, **{fields[name]: new for name, new in changes.items()})  # type: ignore[misc]


def file_path(given: object) -> Path:
    try:
        return Path(given).expanduser().resolve()  # type: ignore[arg-type]
    except TypeError, ValueError, RuntimeError:
        raise SteelMudError(f"{quoted(given)} is not the path of a file.") from None


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Words as a sentence lists them: "a, b and c"."""
    *first, last = [*words] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


class Index[T]:
    """Things found by any of their names. An unknown name is answered with the nearest known one."""

    def __init__(self, what: str, things: Iterable[T], names: Callable[[T], Iterable[str]]) -> None:
        self._what = what
        self._things = tuple(things)
        self._found: dict[str, tuple[str, T]] = {}
        for thing in self._things:
            for name in names(thing):
                self._found.setdefault(fold(name), (name, thing))

    def __iter__(self) -> Iterator[T]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)

    def __getitem__(self, name: str) -> T:
        return self._entry(name)[1]

    def get(self, name: str) -> T | None:
        entry = self._found.get(fold(name))
        return entry[1] if entry else None

    def spelling(self, name: str) -> str:
        """The name that was meant, as it is properly written."""
        return self._entry(name)[0]

    def _entry(self, name: str) -> tuple[str, T]:
        key = fold(str(name)[: 2 * LONGEST_NAME])
        if key in self._found:
            return self._found[key]
        raise SteelMudError(f"There is no {self._what} called {quoted(name)}.{self._hint(key)}")

    def _hint(self, key: str) -> str:
        holding = sorted((known for known in self._found if len(key) > 2 and key in known), key=len)
        few = len(self._found) <= FEW
        if near := holding or difflib.get_close_matches(key, self._found, n=1, cutoff=0.5 if few else 0.01):
            return f" The nearest is “{self._found[near[0]][0]}”."
        return f" Choose {listed((name for name, _ in self._found.values()), 'or')}." if few and self._found else ""


def choices(what: str, names: Iterable[str]) -> Index[str]:
    """An index of bare names."""
    return Index(what, names, lambda name: [name])
