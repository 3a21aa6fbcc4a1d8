"""Finding a foe by what a GM types."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from attrs import evolve

from steelmud_kit.bestiary.listing import SOURCES, Listing, bundled, listing_of, listings
from steelmud_kit.entries import LONGEST_NAME, Index, fold, listed, of_kind, quoted, several, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import Rules

LISTED = 12
MOST_WORDS = 8
CLOSE = 0.7  # how alike a near miss must be, from 0 to 1
NEAR_WORDS = 3  # that each misspelt word may stand for
PLURALS = (("ves", "f"), ("ies", "y"), ("men", "man"), ("es", ""), ("s", ""))

# How well a foe fits, the best first.
NAME, OTHER_NAME, WHOLE_WORDS, BEGUN, INSIDE, KIND = range(6)


class Terms(NamedTuple):
    """All that a foe answers to, folded."""

    names: tuple[str, ...]  # its own first
    words: frozenset[str]  # of those names
    kinds: frozenset[str]  # the words of its size, type and source


def _words(text: str) -> list[str]:
    return [word for word in map(fold, re.split(r"[\s,()/-]+", text)) if word]


@lru_cache(maxsize=16384)
def _terms(one: Listing) -> Terms:
    names = (one.name, *one.also)
    return Terms(
        tuple(map(fold, names)), frozenset(_words(" ".join(names))), frozenset(_words(f"{one.kind} {one.source}"))
    )


def _forms(word: str) -> tuple[str, ...]:
    """A word, and whatever it may be the plural of."""
    return word, *(word.removesuffix(many) + one for many, one in PLURALS if len(word) > 3 and word.endswith(many))


def _fit(terms: Terms, whole: tuple[str, ...], words: Sequence[tuple[str, ...]]) -> int | None:
    def begin(known: Iterable[str]) -> bool:
        return all(any(word in forms or word.startswith(forms[0]) for word in known) for forms in words)

    if any(name in whole for name in terms.names):
        return NAME if terms.names[0] in whole else OTHER_NAME
    if all(not terms.words.isdisjoint(forms) for forms in words):
        return WHOLE_WORDS
    if begin(terms.words) or any(name.startswith(whole[0]) for name in terms.names):
        return BEGUN
    if len(whole[0]) > 2 and any(whole[0] in name or name.endswith(whole) for name in terms.names):
        return INSIDE
    return KIND if begin(terms.words | terms.kinds) else None


def _near(known: Sequence[Listing], whole: str, words: Sequence[str]) -> list[Listing]:
    """Those whose name is like the whole query, and then those with most words like its words."""

    def alike(typed: str, among: Iterable[str]) -> dict[str, float]:
        return {word: 1 / rank for rank, word in enumerate(get_close_matches(typed, among, NEAR_WORDS, CLOSE), 1)}

    terms = [_terms(one) for one in known]
    names = alike(whole, {name for one in terms for name in one.names})
    vocabulary = {word for one in terms for word in one.words}
    each = [alike(word, vocabulary) for word in words if len(word) > 2]
    scores = [
        max(names.get(name, 0) for name in one.names)
        + sum(max((like.get(word, 0) for word in one.words), default=0) for like in each)
        for one in terms
    ]
    return [known[place] for place in sorted(range(len(known)), key=lambda place: -scores[place]) if scores[place]]


def search(query: str, own: Iterable[Creature] = (), *, limit: int | None = LISTED) -> list[Listing]:
    """The foes that answer to a name, part of one, or a size, type or source: the best first, and `own` before all.

    Case, spacing, accents and plurals make no difference. If nothing matches, the near misses come back, each marked
    `near`. A blank query matches all, and a `limit` of None cuts none. One of `own` with a bundled id takes its place.
    """
    if len(of_kind(query, str, "Search for a name, such as “owlbear”")) > LONGEST_NAME:
        raise SteelMudError(f"{quoted(query)} is too long for a foe's name. A word or two will do.")
    most = None if limit is None else whole_number(limit, "The limit", 1, 1_000_000)
    mine = {one.id: one for one in (listing_of(of_kind(one, Creature, "A foe is a creature")) for one in several(own))}
    known = [*mine.values(), *(one for one in listings().values() if one.id not in mine)]
    if not (words := _words(query)[:MOST_WORDS]):
        return [] if query.strip() else known[:most]
    whole, forms = _forms(fold(query)), [_forms(word) for word in words]
    fits = [(fit, one) for one in known if (fit := _fit(_terms(one), whole, forms)) is not None]
    fits.sort(key=lambda found: (found[0] == KIND, found[1].id not in mine, found[0]))
    return [one for _, one in fits[:most]] or [evolve(one, near=True) for one in _near(known, whole[0], words)[:most]]


@cache
def _names(source: str) -> Index[tuple[str, str]]:
    """Each name with its foe's id. A foe's own name comes before any that another merely answers to."""
    foes = [one for one in listings().values() if source in {"", one.source}]
    pairs = [(one.name, one.id) for one in foes] + [(name, one.id) for one in foes for name in one.also]
    return Index(f"foe in “{source}”" if source else "bundled foe", pairs, lambda pair: pair[:1])


def id_called(name: str) -> str:
    """The id of the bundled foe whose own name this is. Blank if there is none."""
    found = _names("").get(name)
    return found[1] if found and fold(listings()[found[1]].name) == fold(name) else ""


def foe(name: str, source: str | None = None, *, rules: Rules | None = None) -> Creature:
    """A bundled foe, by name or id. A repeated name means the manual's, then the human, then the SRD's.

    `source` is "manual", "humans" or "SRD".
    """
    wanted = SOURCES[source] if source else ""
    one = listings().get(of_kind(name, str, "A foe is found by its name"))
    if not one or wanted not in {"", one.source}:
        if wanted and not _names(wanted).get(name) and _names("").get(name):
            homes = listed(other for other in SOURCES if _names(other).get(name))
            raise SteelMudError(f"{quoted(name)} is in {homes}, not in {wanted}.")
        one = listings()[_names(wanted)[name][1]]
    creature = bundled(one.id, rules=rules)
    assert creature
    return creature
