"""A record as the lines that a book would print, and the stat block that those make."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import ceil

from attrs import Factory, define, evolve

from steelmud_kit.dice import Dice
from steelmud_kit.entries import LONGEST_NAME, quoted
from steelmud_kit.rules.abilities import ABILITIES, HIGHEST_SCORE, KEYS, Scores, modifier
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.body import LONGEST_ENTRY, NOT_TITLES, title_of
from steelmud_kit.statblocks.entry import NOTE, TO_HIT, UNNAMED, Entry, Section
from steelmud_kit.statblocks.formats.values import figure, joined, noted, number, words
from steelmud_kit.statblocks.head import LONGEST_FIELD, MOST_ENTRIES, block_of
from steelmud_kit.statblocks.markup import paragraphs

LONGEST_TITLE = 6  # words
LABELS = {"ac": "Armor Class", "hp": "Hit Points", "saves": "Saving Throws"}
ORDER: tuple[Section, ...] = ("Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions", "Other")
SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
FRACTIONS = {0.125: "1/8", 0.13: "1/8", 0.25: "1/4", 0.5: "1/2"}


@define
class Printed:
    name: str
    lines: dict[str, str] = Factory(dict)  # by the keys of `head.LABELS`, and "kind"
    scores: list[object] = Factory(list)
    entries: list[Entry] = Factory(list)
    problems: list[str] = Factory(list)

    def add(self, section: Section, title: str, wording: str) -> None:
        """A trait or action. A paragraph of it that has a title of its own becomes another."""
        if len(self.entries) > MOST_ENTRIES:
            return
        title = _plain(title).rstrip(".: ")
        if len(title.partition("(")[0].split()) > LONGEST_TITLE:  # a sentence that its tool took for a title
            title, wording = "", f"{title}. {wording}"
        title = title[:LONGEST_NAME]
        if not (said := paragraphs(wording[: 2 * LONGEST_ENTRY])):
            self.problems += [f"{quoted(title)} has no wording that could be read."] if title else []
            return
        first, *rest = said
        unnamed = title_of(first) or (UNNAMED if TO_HIT.search(first.text) else NOTE, first.text)
        found = [[title, first.text] if title else [*unnamed]]
        if found[0][0] == NOTE and self.entries and self.entries[-1].section == section:
            above = self.entries.pop()
            found = [[above.title, f"{above.text}\n{first.text}"]]
        for line in rest:
            if (own := title_of(line)) and own[1] and "spellcasting" not in title.lower():
                found.append([*own])
            else:
                runs_on = NOT_TITLES.match(line.text.partition(":")[0]) or line.text[0].islower()
                found[-1][1] += (" " if runs_on else "\n") + line.text
        self.entries += [Entry(section, name, text.strip()[:LONGEST_ENTRY]) for name, text in found]

    def block(self) -> StatBlock:
        lines = {key: _plain(text) for key, text in self.lines.items() if text}
        entries = tuple(sorted(self.entries, key=lambda entry: ORDER.index(entry.section)))
        scores = [score for score in map(number, self.scores) if score and 1 <= score <= HIGHEST_SCORE]
        abilities = Scores(*scores) if len(scores) == len(self.scores) == len(KEYS) else None
        name = " ".join(self.name.encode(errors="replace").decode().split())[:LONGEST_NAME]
        block = block_of(name, lines, abilities, entries, list(dict.fromkeys(self.problems)))
        return evolve(block, text="\n".join(_text(block, lines)))


def _plain(text: str) -> str:
    return " ".join(line.text for line in paragraphs(text[: 10 * LONGEST_FIELD]))[:LONGEST_FIELD]


def _text(block: StatBlock, lines: dict[str, str]) -> Iterator[str]:
    """The block as Markdown, for the GM to edit."""
    yield f"## {block.name}"
    for key, text in lines.items():
        yield text if key == "kind" else f"{LABELS.get(key, key.title())} {text}"
    if block.abilities:
        yield " ".join(KEYS).upper()
        yield " ".join(f"{score} ({modifier(score):+})" for score in block.abilities)
    section = ""
    for entry in block.entries:
        if entry.section != section:
            yield f"\n### {'Lair Actions' if entry.section == 'Other' else entry.section}"
        section = entry.section
        yield f"\n**{entry.title}.** " + entry.text.replace("\n", "\n\n")


def kind_line(size: str, kind: str, tags: str, alignment: str) -> str:
    return joined(noted(joined(size.capitalize(), kind, by=" "), "" if "(" in kind else tags), alignment)


def speed_line(speeds: Iterable[tuple[str, object]], hover: bool = False) -> str:
    """From each way of moving and its feet, which may already be text such as "30 ft."."""
    parts = []
    for way, given in sorted(speeds, key=lambda pair: pair[0] != "walk"):
        feet = figure(given) + " ft." * (number(given) is not None)
        if feet and (way == "walk" or number(given) != 0):
            parts.append(feet if way == "walk" else f"{way} {feet}{' (hover)' * (hover and way == 'fly')}")
    return joined(*parts)


def senses_line(ranges: Iterable[tuple[str, object]]) -> str:
    return joined(*(f"{sense} {number(feet)} ft." for sense, feet in ranges if number(feet)))


def bonus_line(bonuses: Iterable[tuple[str, object]]) -> str:
    """From pairs such as ("sleight_of_hand", "4")."""
    parts = {}
    for key, given in bonuses:
        name = row.key.title() if (row := ABILITIES.get(key)) else key.replace("_", " ").title()
        if words(given):
            parts[name] = f"{name} {words(given) if (bonus := number(given)) is None else format(bonus, '+')}"
    return joined(*parts.values())


def challenge_line(given: object) -> str:
    text = figure(given)
    with suppress(ValueError):
        rating = float(text.replace(",", "."))
        return FRACTIONS.get(rating, f"{rating:g}" if rating.is_integer() else text)
    return text


def proficiency(challenge: object) -> int:
    return max(2, 1 + ceil((number(challenge) or 0) / 4))


def averaged(formula: str) -> str:
    """Dice as a book prints them: "7 (2d6)". Raises SteelMudError if they cannot be rolled."""
    dice = Dice.parse(formula)
    mean = dice.bonus + sum(pool.sign * pool.count * (pool.sides + 1) for pool in dice.pools) // 2
    return f"{max(0, mean)} ({dice})" if dice.pools else str(dice)
