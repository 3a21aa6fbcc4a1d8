"""Splits the body of a stat block into its sections and their named entries."""

import re
from collections.abc import Sequence
from typing import get_args

from steelmud_kit.entries import fold
from steelmud_kit.statblocks.entry import NOTE, TO_HIT, UNNAMED, Entry, Section
from steelmud_kit.statblocks.markup import Line
from steelmud_kit.statblocks.spells import LIST_LABEL

LONGEST_ENTRY = 6000

SECTIONS: dict[str, Section] = {fold(name): name for name in get_args(Section) if name != "Other"}
SECTIONS |= {fold(name.removesuffix("s")): name for name in SECTIONS.values()}
SECTIONS |= dict.fromkeys(["specialtraits", "specialabilities", "features"], "Traits")
SECTIONS |= dict.fromkeys(["lairactions", "mythicactions", "regionaleffects", "villainactions"], "Other")

WORD = r"[^\W\d_][\w'/&-]*,?"
NUMBER = r"(?<![A-Z]{2}) \d{1,2}"  # as in "Phase 2", but not "DC 12"
TITLE = re.compile(
    rf"((?:{WORD} ){{0,6}}{WORD}(?:{NUMBER})?(?: ?\([^()]{{1,90}}\)){{0,2}}) ?([.:!]|-(?= ))(?: (.*))?", re.S
)
SENTENCE = re.compile(r"[A-Z][^ ]* (?:[^ ]+ ){0,8}[a-z]+ [a-z]+")
# A few words that are no title, although they end in a full stop.
SHORT_SENTENCE = re.compile(
    r"(?:The|An?|It|Its|He|She|They|This|That|Each|If|On|No|Half)\b|.*\b(?:is|are|damage|saves?|throws?|checks?|ft)\b"
)
SMALL_WORDS = frozenset(
    ["a", "an", "and", "as", "at", "by", "for", "from", "in", "into", "of", "on", "or", "the", "to", "with"]
)
NOT_TITLES = re.compile(r"(?:Hit|Miss|Hit or Miss|(?:\w+ )?Failures?|Success|Trigger|Response|Failure or Success)$")
LABEL = re.compile(
    r"Saving Throw$|(?:^|(?:Melee|Ranged|Weapon|Spell) )Attack( Roll)?$|^At Will|^(?:Reach|Range|Targets?|Damage)$",
    re.I,
)
MID_SENTENCE = re.compile(r"(?:,| (?:the|an?|or|and|its|with|of|to|in|uses?|\d+-foot)(?: [A-Z][a-z]+){0,2})$")
ATTACK_WORDS = re.compile(r"(?:Melee|Ranged)\b.{0,24}Attack", re.I)
# Whatever stands before an attack is its name, as in "+1 Longsword" or "St. Orm's Mace".
ODD_TITLE = re.compile(
    r"((?:[+\"“]?[A-Z\d(][^ .]{0,20} |[A-Z][a-z]\. |(?:of|the|and|or|&) ){0,5}[+\"“]?[A-Z\d(][^ .]{0,20})[.:] "
    r"(?=(?:Melee|Ranged) [\w ]{0,20}Attack)"
)


def section_of(text: str) -> Section | None:
    """The section that a line is the heading of, as "Legendary Actions (3/Turn)" is."""
    return SECTIONS.get(fold(text.partition("(")[0])) if len(text) < 40 and not text.endswith(".") else None


def title_of(line: Line) -> tuple[str, str] | None:
    """The title and the text of a line that starts an entry."""
    found = TITLE.fullmatch(line.text)
    if (odd := ODD_TITLE.match(line.text)) and not (found and ATTACK_WORDS.match(found[3] or "")):
        return odd[1], line.text[odd.end() :]
    if not found or NOT_TITLES.match(found[1]):
        return None
    title, mark, text = found[1], found[2], found[3] or ""
    if mark == ":" and LABEL.search(title):
        return None
    if ATTACK_WORDS.match(text) or (line.bold and title[0].isupper()):
        return title, text
    words = title.partition("(")[0].split()
    titled = title[0].isupper() and not any(word[0].islower() and word not in SMALL_WORDS for word in words)
    if not titled:  # "Keen sight. It sees far."
        titled = title[0].isupper() and len(words) < 4 and not SHORT_SENTENCE.match(title)
        return (title, text) if titled and mark == "." and SENTENCE.match(text) else None
    if mark == ":":
        return (title, text) if SENTENCE.match(text) and not LIST_LABEL.match(line.text) else None
    return (title, text) if mark in ".!" and (text or len(words) < 5) else None


def _lone_title(line: Line, following: Line | None) -> tuple[str, str] | None:
    """A title with a line to itself: a heading, or a few words above an attack."""
    marked = line.heading or (following and ATTACK_WORDS.match(following.text))
    return (line.text, "") if marked and len(line.text) < 60 and TITLE.fullmatch(f"{line.text}.") else None


def _runs_on(last: str, title: str, text: str) -> bool:
    """Whether a line stops in mid-sentence, as "It uses its Frightful" does, so that the next starts no entry."""
    ends_one = title.rpartition(" ")[2].islower() and "(" not in title  # "Strength score. It then..."
    runs_on = ends_one or MID_SENTENCE.search(last[-60:]) or NOT_TITLES.match(text.partition(":")[0])
    return bool(runs_on) and not ATTACK_WORDS.match(text)


def entries_in(lines: Sequence[Line]) -> tuple[Entry, ...]:
    section: Section = "Traits"
    found: list[tuple[Section, str, list[str]]] = []
    pieces: list[str] | None = None  # of the entry being read
    last = "."
    headed = any(section_of(line.text) == "Actions" for line in lines)
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        text = line.text
        if opened := section_of(text):
            section, pieces, last = opened, None, "."
            continue
        if text.isdigit() and line.spaced:  # a page number
            continue
        closed = last.endswith((".", "!", ":", '"', "”"))
        title = title_of(line) or _lone_title(line, following)
        title = title or ((UNNAMED, text) if pieces is None and TO_HIT.search(text) else None)
        if not title and pieces is None and section != "Legendary Actions" and SENTENCE.match(text):
            title = NOTE, text  # lair actions, for one, have no titles
        if title and (closed or line.bold or line.heading or (len(title[1]) > 20 and not _runs_on(last, *title))):
            pieces = [title[1]]
            if not headed and section == "Traits" and (title[0] == "Multiattack" or ATTACK_WORDS.match(title[1])):
                section = "Actions"  # its heading has been lost
            found.append((section, title[0], pieces))
        elif pieces is not None and text[0].islower() and re.search(r"[a-z]-$", pieces[-1]):
            pieces[-1] = pieces[-1][:-1] + text
        elif pieces is not None:
            apart = (
                line.heading
                or LIST_LABEL.match(text)
                or (closed and line.spaced and not NOT_TITLES.match(text.partition(":")[0]))
            )
            pieces.append(("\n" if apart and not text[0].islower() else " ") + text)
        last = text
    entries = (Entry(section, title, "".join(pieces).strip()[:LONGEST_ENTRY]) for section, title, pieces in found)
    return tuple(entry for entry in entries if entry.text)
