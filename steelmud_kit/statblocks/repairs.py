"""What a GM fills in or rewords where a stat block was not read as it should be."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any, get_args

from attrs import evolve, fields_dict, frozen

from steelmud_kit.entries import Index, choices, given_name, of_kind, quoted, several, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import ABILITIES, HIGHEST_SCORE, KEYS, SKILLS, Scores
from steelmud_kit.rules.creature import SIZES
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.entry import Entry, Section
from steelmud_kit.statblocks.head import TYPES

LONGEST_LINE, LONGEST_WORDING = 400, 6000
SECTIONS = choices("section", get_args(Section))

Fields = dict[str, Any]


def _kind(typed: str) -> Fields:
    words = re.findall(r"\w+", typed)
    size, kind = (next(filter(None, map(table.get, words)), None) for table in (SIZES, TYPES))
    if not (size and kind):
        raise SteelMudError(f"Give a size and a type, such as “Large giant”, not {quoted(typed)}.")
    return {"size": size.name, "type": kind.name, "subtitle": typed}


def _noted(key: str, note: str, label: str, high: int, typed: str) -> Fields:
    """A number, and perhaps a note in brackets."""
    number, _, rest = typed.partition("(")
    figure = {key: whole_number(number, label, 1, high)}
    return figure | {note: rest.removesuffix(")").strip()} if rest else figure


def _speed(typed: str) -> Fields:
    walking, *others = (re.sub(r"(?i)\s*(ft|feet)\.?\s*$", "", one).strip() for one in typed.split(","))
    feet, ways = partial(whole_number, what="A speed in feet", low=0, high=999), ["burrow", "climb", "fly", "swim"]
    pairs = (one.partition(" ") for one in others)
    speeds = tuple((choices("way of moving", ways)[way], feet(far)) for way, _, far in pairs)
    return {"speed": feet(walking)} | ({"other_speeds": speeds} if speeds else {})


def _abilities(typed: str) -> Fields:
    scores = re.findall(r"[^\s,;]+", re.sub(r"\([^()]*\)", " ", typed))
    if len(scores) != len(KEYS):
        raise SteelMudError(f"Give six ability scores, from Strength to Charisma, not {quoted(typed)}.")
    return {"abilities": Scores(*(whole_number(one, "An ability score", 1, HIGHEST_SCORE) for one in scores))}


def _bonuses(key: str, named: Callable[[str], str], typed: str) -> Fields:
    pairs = (one.strip().rpartition(" ") for one in typed.split(","))
    return {key: tuple((named(name or bonus), whole_number(bonus, "A bonus", -20, 40)) for name, _, bonus in pairs)}


@frozen
class Line:
    """A line at the head of a stat block."""

    key: str
    label: str
    example: str
    mark: str  # a pattern found in each problem that is this line's
    read: Callable[[str], Fields]


def _words(key: str, example: str, mark: str) -> Line:
    return Line(key, key.title(), example, mark, lambda typed: {key: typed})


LINES = {
    line.key: line
    for line in (
        Line("name", "Name as printed", "Ogre", r"^\w+ name\b", lambda typed: {"name": given_name(typed, "It")}),
        Line("kind", "Size and type", "Large giant", r"\bsize\b|creature type|^\w+ type\b", _kind),
        Line("ac", "Armor Class", "11 (hide armor)", "armor class", partial(_noted, "ac", "ac_note", "The AC", 40)),
        Line("hp", "Hit Points", "59", "hit points", partial(_noted, "hp", "hit_dice", "The Hit Points", 9999)),
        Line("speed", "Speed", "30, fly 60", r"\bspeeds?\b", _speed),
        Line("abilities", "Ability scores", "19 8 16 5 7 7", "ability score|printed modifier", _abilities),
        Line("saves", "Saves", "Con +5", r"\bsav(es?|ing)\b", partial(_bonuses, "saves", lambda w: ABILITIES[w].key)),
        Line("skills", "Skills", "Stealth +6", r"\bskills?\b", partial(_bonuses, "skills", lambda w: SKILLS[w].name)),
        _words("vulnerabilities", "fire", "vulnerabilit"),
        _words("resistances", "cold, piercing", "resistance"),
        _words("immunities", "poison; poisoned", "immunit"),
        _words("gear", "Shield, Spear", r"\bgear\b"),
        _words("senses", "darkvision 60 ft.", r"\bsenses\b"),
        _words("languages", "Common", r"\blanguages\b"),
        _words("challenge", "2", r"\bchallenge\b"),
    )
}


def line_of(problem: str) -> str:
    """The key of the line that one of a block's `unread` problems is about. Blank if it is about none."""
    said = re.sub("“[^”]*”", "", problem)
    return next((key for key, line in LINES.items() if re.search(line.mark, said, re.I)), "")


@frozen
class Rewording:
    was: Entry | None  # None adds an entry
    now: Entry | None  # None strikes one out


@frozen
class Repairs:
    lines: tuple[tuple[str, str], ...] = ()  # each line's key, and what was typed for it
    entries: tuple[Rewording, ...] = ()  # in the order in which they were made
    accepted: tuple[str, ...] = ()  # problems that the GM has looked at, and found nothing to change

    def __bool__(self) -> bool:
        return bool(self.lines or self.entries or self.accepted)

    def accepting(self, problem: str) -> Repairs:
        return evolve(self, accepted=tuple(dict.fromkeys((*self.accepted, problem))))

    def filling(self, key: str, typed: object) -> Repairs:
        """With one line filled in. A blank gives it back as it was read."""
        line = LINES[choices("line of a stat block", LINES)[key]]
        given = " ".join(map(str, typed)) if isinstance(typed, list | tuple) else "" if typed is None else str(typed)
        if text := " ".join(_within(given, LONGEST_LINE).split()):
            line.read(text)
        return evolve(self, lines=tuple(pair for pair in (dict(self.lines) | {line.key: text}).items() if pair[1]))

    def rewording(self, was: Entry | None, section: str, title: str, wording: str) -> Repairs:
        """With one entry changed or added. Blank wording strikes it out."""
        text = _within(of_kind(wording, str, "An entry's wording is text"), LONGEST_WORDING).strip()
        if not (was or text):
            raise SteelMudError("A new entry needs its wording.")
        now = Entry(SECTIONS[section], given_name(title, "An entry"), text) if text else None  # type: ignore[arg-type]
        return self if now == was else evolve(self, entries=(*self.entries, Rewording(was, now)))


def _within(text: str, most: int) -> str:
    if len(text) > most:
        raise SteelMudError(f"{quoted(text)} is longer than {most:,} letters.")
    return text.replace("\r\n", "\n")


def _printed(block: StatBlock) -> Fields:
    return {name: getattr(block, name) for name in fields_dict(StatBlock)}


@frozen(kw_only=True, eq=False, repr=False)
class Mended(StatBlock):
    """A stat block with its repairs made, and equal to any that reads the same. Its `text` is the original's."""

    original: StatBlock
    repairs: Repairs

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StatBlock) and _printed(self) == _printed(other)

    def __hash__(self) -> int:
        return hash(StatBlock(**_printed(self)))


@lru_cache(maxsize=256)
def repaired(original: StatBlock, repairs: Repairs) -> Fields:
    """The fields of a `Mended`. A rewording of an entry that is no longer there does nothing."""
    fields = _printed(original)
    for key, typed in repairs.lines:
        fields |= LINES[key].read(typed)
    entries = list(original.entries)
    for change in repairs.entries:
        new = [change.now] if change.now else []
        if change.was in entries:
            place = entries.index(change.was)
            entries[place : place + 1] = new
        elif change.now and not change.was:
            kin = [place for place, entry in enumerate(entries, 1) if entry.section == change.now.section]
            entries.insert(max(kin, default=len(entries)), change.now)
    filled = dict(repairs.lines)
    unread = tuple(one for one in original.unread if line_of(one) not in filled and one not in repairs.accepted)
    return fields | {"entries": tuple(entries), "unread": unread, "original": original, "repairs": repairs}


def mend(
    block: StatBlock,
    *,
    wording: Mapping[str, str] | None = None,
    titles: Mapping[str, str] | None = None,
    actions: Mapping[str, str] | None = None,
    accept: str | Iterable[str] = (),
    **lines: object,
) -> Mended:
    """A stat block with lines filled in, as in `hp=59`, and with entries changed.

    `wording` and `titles` give entries, found by title, a new one. `actions` adds entries. `accept` takes problems off
    the list with nothing changed.
    """
    of_kind(block, StatBlock, "mend() takes one stat block")
    start = block if isinstance(block, Mended) else Mended(**repaired(block, Repairs()))
    repairs, entries = start.repairs, Index(f"entry of {block.name}'s", block.entries, lambda e: [e.title, e.name])
    for key, typed in lines.items():
        repairs = repairs.filling(key, typed)
    texts, names = ({entries[title]: new for title, new in _by_title(given).items()} for given in (wording, titles))
    for entry in texts | names:
        repairs = repairs.rewording(entry, entry.section, names.get(entry, entry.title), texts.get(entry, entry.text))
    for title, text in _by_title(actions).items():
        repairs = repairs.rewording(None, "Actions", title, text)
    for problem in several(accept):
        repairs = repairs.accepting(choices("problem with a line", start.original.unread)[problem])
    return evolve(start, **repaired(start.original, repairs))


def _by_title(given: Mapping[str, str] | None) -> Mapping[str, str]:
    return {} if given is None else of_kind(given, dict, "Entries are given as a dict, by title")
