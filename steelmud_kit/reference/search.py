"""Finding entries by what a GM types, the best match first."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import overload

from attrs import frozen

from steelmud_kit.bestiary.own_tables import NO_TABLES, Tables
from steelmud_kit.entries import fold, of_kind, quoted
from steelmud_kit.errors import SteelMudError
from steelmud_kit.reference.book import book
from steelmud_kit.reference.entry import GROUPS, KINDS, SOURCES, Entry
from steelmud_kit.rules.house import Rules, chosen_rules

LONGEST_QUERY = 120
MOST_WORDS = 8
SMALL_WORDS = {"a", "an", "and", "for", "how", "in", "is", "of", "on", "the", "to", "what"}

# What a match is worth: by where the word stands, by how well it fits, and for being a whole name.
IN_NAME, IN_ALIAS, IN_LABEL, IN_TEXT = 10, 8, 4, 2
BEGUN, INSIDE, MISSPELT = 0.7, 0.4, 0.6
WHOLE_NAME, WHOLE_ALIAS, START_OF_NAME = 100, 90, 2
FOE = 0.7  # of a whole name's worth, so that the game's own Warhorse comes before the SRD's
CLOSE = 0.75  # how alike a misspelling must be, from 0 to 1


@frozen(repr=False)
class Found(Sequence[Entry]):
    """Entries, the best match first."""

    entries: tuple[Entry, ...]

    @overload
    def __getitem__(self, place: int) -> Entry: ...
    @overload
    def __getitem__(self, place: slice) -> Found: ...
    def __getitem__(self, place: int | slice) -> Entry | Found:
        return Found(self.entries[place]) if isinstance(place, slice) else self.entries[place]

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return "\n".join(map(str, self.entries)) or "Nothing was found."

    def only(self, kind: str = "", source: str = "") -> Found:
        """Those of one kind or shelf of kinds, and from one source. A blank lets all through."""
        kinds, source = kind and GROUPS[KINDS[kind]], source and SOURCES[source]
        return Found(
            tuple(one for one in self.entries if (not kinds or one.kind in kinds) and source in {"", one.source})
        )


def chosen_query(typed: str) -> str:
    if len(of_kind(typed, str, "Look up some words, such as “bodkin”")) > LONGEST_QUERY:
        raise SteelMudError(f"{quoted(typed)} is too long to look up. A few words will do.")
    return typed


def lookup(
    query: str = "", *, kind: str = "", source: str = "", rules: Rules | None = None, tables: Tables = NO_TABLES
) -> Found:
    """Search every term, perk, item, ruling and foe, and a campaign's own `tables`. With no query, all are listed."""
    return Found(_concordance(chosen_rules(rules), tables).search(chosen_query(query))).only(kind or "", source or "")


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """One spelling for British and American, singular and plural."""
    word = re.sub(r"(?<=\w{3})our", "or", re.sub(r"(?<=\w{3})iz(?=[ei])", "is", word))
    word = re.sub(r"(?<=[aeo]l|ar)ves$", "f", word)
    return re.sub(r"(?<=\w{3})ies$", "y", word).removesuffix("s") if len(word) > 3 else word


def _words(text: str) -> list[str]:
    bare = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).casefold())
    return list(map(_stem, re.findall(r"[^\W_]+", bare)))


def _key(name: str) -> str:
    return _stem(fold(name))


def _text(entry: Entry) -> str:
    return " ".join([entry.summary, *(f"{label} {value}" for label, value in entry.facts.items())])


class Concordance:
    """For each word, the entries that hold it and what it is worth in each."""

    def __init__(self, entries: tuple[Entry, ...]) -> None:
        self._entries = entries
        self._names = [_key(entry.name) for entry in entries]
        self._aliases = [set(map(_key, entry.also)) for entry in entries]
        self._places: defaultdict[str, dict[int, int]] = defaultdict(dict)
        for place, entry in enumerate(entries):
            text = "" if entry.foe else _text(entry)  # a foe's facts would build it
            for worth, words in (
                (IN_TEXT, _words(text)),
                (
                    IN_LABEL,
                    [*_words(" ".join([entry.kind, entry.topic, *entry.properties])), *map(_key, entry.properties)],
                ),
                (IN_ALIAS, [*_words(" ".join(entry.also)), *self._aliases[place]]),
                (IN_NAME, [*_words(entry.name), self._names[place]]),
            ):
                for word in words:
                    self._places[word][place] = worth
        self._scores = lru_cache(maxsize=256)(self._score)

    def search(self, query: str) -> tuple[Entry, ...]:
        """Entries that hold every word or, if there are none, any of them. Words may run together into a name."""
        if not query.strip():
            return self._entries
        words, whole = _words(query), _key(query)
        each = [self._scores(word) for word in ([w for w in words if w not in SMALL_WORDS] or words)[:MOST_WORDS]]
        places = (set.intersection(*map(set, each)) or set().union(*each)) if each else set()
        scores = {place: sum(found.get(place, 0) for found in each) for place in places}
        for place, worth in self._named(whole) if whole else ():
            scores[place] = scores.get(place, 0) + worth
        ranked = sorted(scores, key=lambda place: (-scores[place], place))
        return tuple(self._entries[place] for place in ranked)

    def _named(self, key: str) -> Iterator[tuple[int, float]]:
        meant = key if any(word.startswith(key) for word in self._places) else "".join(self._near(key, 0.85)[:1]) or key
        for place, (name, aliases) in enumerate(zip(self._names, self._aliases, strict=True)):
            share = FOE if self._entries[place].foe else 1
            if name == meant:
                yield place, WHOLE_NAME * share
            elif meant in aliases:
                yield place, WHOLE_ALIAS * share
            elif name.startswith(key):
                yield place, START_OF_NAME

    def _score(self, typed: str) -> dict[int, float]:
        fits = {word: BEGUN for word in self._places if word.startswith(typed)}
        if len(typed) > 2:
            fits |= {word: INSIDE for word in self._places if word.endswith(typed) and (fits or len(typed) > 4)}
        if typed in self._places:
            fits[typed] = 1
        fits = fits or {word: MISSPELT / rank for rank, word in enumerate(self._near(typed, CLOSE), 1)}
        scores: dict[int, float] = {}
        for word, fit in fits.items():
            for place, worth in self._places[word].items():
                scores[place] = max(scores.get(place, 0), fit * worth)
        return scores

    def _near(self, typed: str, cutoff: float) -> list[str]:
        """The nearest words. Any with the very same letters shut out the rest, as a slip of the fingers."""
        alike = [word for word in self._places if abs(len(word) - len(typed)) <= 2] if len(typed) > 3 else []
        slips = [word for word in alike if len(word) == len(typed) and sorted(word) == sorted(typed)]
        return get_close_matches(typed, slips, 3, cutoff) or get_close_matches(typed, alike, 3, cutoff)


@lru_cache(maxsize=8)
def _concordance(rules: Rules, tables: Tables) -> Concordance:
    return Concordance(book(rules, tables))
