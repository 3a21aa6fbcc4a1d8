"""Strips Markdown, HTML and the debris of PDFs, leaving lines of plain text."""

import html
import re
import unicodedata
from typing import NamedTuple

from steelmud_kit.entries import MINUS_SIGNS

LONGEST_LINE = 6000


class Line(NamedTuple):
    text: str
    heading: int = 0  # its level, if it is one
    bold: bool = False  # it opens in bold
    spaced: bool = False  # a blank line comes before it

    def __str__(self) -> str:
        text = re.sub(r"^.+?(?:[.:](?= )|(?= [+\d])|$)", r"**\g<0>**", self.text) if self.bold else self.text
        return "\n" * self.spaced + f"{'#' * self.heading} {text}".lstrip()


WIKILINK = re.compile(r"!?\[\[(?:[^\[\]|\n]{0,200}\|)?([^\[\]|\n]{1,200})\]\]")
INVISIBLE = str.maketrans({"\u200b": "", "\ufeff": "", "\u00ad": "-", "’": "'", "‘": "'"}) | MINUS_SIGNS


def _table_as_lines(table: re.Match[str]) -> str:
    """A table of AC, HP and speed with its labels along the top."""
    labels, values = (row.strip(" >|").split("|") for row in table.groups())
    return "\n".join(f"{label} {value}" for label, value in zip(labels, values, strict=False))


# Applied to the whole text, in order. No pattern can run on without bound from many starting points.
REWRITES = [
    (re.compile(pattern, flags), replacement)
    for pattern, replacement, flags in [
        (r"^(\|\W{0,9}(?:Armou?r Class|AC)\W{0,9}\|\W{0,9}H.*)\n[-:| ]+\n(.+)$", _table_as_lines, re.M),
        (r"<(style|script)\b[^<]{0,50000}</\1>", "", re.I),
        (r"<h([1-6])\b[^<>]{0,300}>", lambda tag: "\n" + "#" * int(tag[1]) + " ", re.I),
        (r"</?(?:br|hr|p|div|li|tr|table|ul|h[1-6])\b[^<>]{0,300}>", "\n", re.I),
        (r"</?(?:b|strong)\b[^<>]{0,300}>", "**", re.I),
        (r"</?(?:i|em|a|span|u|sup|sub|small)\b[^<>]{0,300}>", "", re.I),
        (r"</?(?:t[hd]|thead|tbody|col\w{0,5}|img|section|article|blockquote)\b[^<>]{0,300}>", " ", re.I),
        (r"!\[[^\[\]\n]{0,200}\]\([^()\n]{0,500}\)|\[![\w-]{1,30}\][+-]?", "", 0),  # pictures, callouts
        (WIKILINK.pattern, r"\1", 0),
        (r"\[([^\[\]\n]{1,200})\]\([^()\n]{0,500}\)", r"\1", 0),
        (r"\\(?:page|column)(?:break)?\w{0,9}|\{\{[\w,#-]{0,80}|\}\}|```\w{0,20}", "", 0),
        (r"^(Senses|Languages|(?:Damage|Condition) \w{6,12}(?:ties|nces))(?=[a-z])", r"\1 ", re.M),
        (r"(?<=[a-z)])([.:])(?=(?:Melee|Ranged|Hit:))", r"\1 ", 0),  # spaces lost after bold type
        (r"^(Hit|Armou?r|Saving|Damage|Condition) ?\n(?=Points|Class|Throws|Immun|Resist|Vulner)", r"\1 ", re.M),
        (r"(?<=[a-z]{2})-\n(?=[a-z]{2})", "", 0),  # a word split across lines
    ]
]
OPENING = re.compile(r"[\s>]*(?:(#{1,6})\s*)?(?:[-+•*]\s+)?")
EMPHASIS = re.compile(r"\\?[*_`]+|::|\||\\(?=\W)")
UNMARKED = re.compile(r"[A-Za-z\d](?:[A-Za-z\d,.;()'/+-]|[ :](?=[A-Za-z\d(+-])|:(?= ))*")
PAGE_FURNITURE = re.compile(
    r"(?i:(?:\d{1,4} )?(?:chapter \d+\b[^.]{0,60}|system reference document [\d.]+|not for resale\b.*)(?: \d{1,4})?)"
)
LABELS = "Armor Class|Hit Points|Speed|Senses|Languages|Challenge|Skills|Saving Throws|Damage [IRV]|Condition I"
SIZES = "Tiny|Small|Medium|Large|Huge|Gargantuan"
# Where a paste has lost its line breaks: "Armor Class 14Hit Points 76", "strikes twice.Ember Leg."
LOST_BREAK = re.compile(rf"(?<=[a-z\d).])(?=(?:{LABELS}|(?:{SIZES}) [A-Za-z]{{3}}))|(?<=[a-z]{{2}}\.)(?=[A-Z][a-z])")


# Where they have all become spaces.
ALL_ON_ONE_LINE = re.compile(r"\S Armou?r Class \d.{0,80} Hit Points \d|\S AC \d.{0,80} HP \d")
SPACED_BREAK = re.compile(
    rf" (?=(?:{SIZES}) [A-Za-z]{{2}}[^.]{{0,90}} A(?:C|rmou?r Class) \d|A(?:C|rmou?r Class) \d)(?<! or )"
    r"| (?=(?:Traits|Actions|Bonus Actions|Legendary Actions|Reactions) [A-Z])(?<!Bonus )(?<!Legendary )"
    r"|(?<=ctions) (?=[A-Z])|(?<=Traits) "
    r"|(?<=[.)\d]) (?=(?:[A-Z][a-z'-]{1,20} ){0,3}[A-Z][a-z'-]{1,20}(?: \([^()]{1,40}\))?\. )"
)


def paragraphs(text: str) -> list[Line]:
    """The lines of one value from another tool's data, where no breaks have been lost."""
    return [Line(text.strip())] if UNMARKED.fullmatch(text) else plain_lines(text, mend=False)


def plain_lines(text: str, mend: bool = True) -> list[Line]:
    text = "\n".join(text.splitlines()) + "\n"
    for pattern, replacement in REWRITES:
        text = pattern.sub(replacement, text)  # type: ignore[call-overload]
    text = unicodedata.normalize("NFKC", html.unescape(text).encode(errors="replace").decode()).translate(INVISIBLE)
    lines, spaced = [], False
    for raw in text.split("\n"):
        opening = OPENING.match(raw)
        assert opening
        rest = raw[opening.end() :]
        plain = " ".join(EMPHASIS.sub(_blank, rest).split())
        if PAGE_FURNITURE.fullmatch(plain):
            continue
        if not any(map(str.isalnum, plain)):
            spaced = True
            continue
        bold = rest.startswith(("**", "__", "_**"))
        run_together = "Speed" in plain and ALL_ON_ONE_LINE.search(plain)
        for piece in (SPACED_BREAK if run_together else LOST_BREAK).split(plain) if mend else [plain]:
            for start in range(0, len(piece), LONGEST_LINE):
                lines.append(Line(piece[start : start + LONGEST_LINE], len(opening[1] or ""), bold, spaced))
                bold = spaced = False
    return lines


def _blank(mark: re.Match[str]) -> str:
    return " " if mark[0] in {"|", "::"} else ""
