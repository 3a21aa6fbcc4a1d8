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
INVISIBLE = str.maketrans({"\u200b": "", "\ufeff": "", "\u00ad": "-", "’": "'", "‘": "'", "\u2044": "/"}) | MINUS_SIGNS


def _table_as_lines(table: re.Match[str]) -> str:
    """A table of figures such as AC and HP, with its labels along the top."""
    labels, values = (row.strip(" >|").split("|") for row in table.groups())
    return "\n".join(f"{label} {value}" for label, value in zip(labels, values, strict=False))


def _row_as_markdown(row: re.Match[str]) -> str:
    """One line for an HTML row of short cells. A row that frames a whole block is left alone."""
    cells = re.split(r"(?i)<t[hd]\b[^<>]*>", row[1])[1:]
    if len(cells) < 2 or any(len(cell) > 400 for cell in cells):
        return row[0]
    return "\n|" + "|".join(" ".join(BREAKS.sub(" ", cell).split()) for cell in cells) + "|\n"


def _unindented(paragraph: re.Match[str]) -> str:
    """In HTML, a line that is broken and indented is still one line."""
    return re.sub(r"\n[ \t]+", " ", paragraph[0])


def _scores_as_text(tag: re.Match[str]) -> str:
    return "\n" + " ".join(map(" ".join, re.findall(r"data-(\w{3})=\W?(\d+)", tag[0]))) + "\n"


def _roll_as_text(roll: re.Match[str]) -> str:
    """A button of Obsidian's dice roller."""
    shown = re.search(r"text\((.*)\)", roll[2])
    return shown[1] if shown else re.sub(r"^1?d20 ?(?=[+-])", "", roll[1])


def _without_hidden(text: str) -> str:
    """Without comments, scripts and styles."""
    kept, place = [], 0
    while opening := HIDDEN.search(text, place):
        closer = {"<!--": "-->", "%%": "%%"}.get(opening[0]) or f"</{opening[1]}>"
        if not (closing := re.compile(closer, re.I).search(text, opening.end())):
            break
        kept.append(text[place : opening.start()])
        place = closing.end()
    return "".join([*kept, text[place:]])


HIDDEN = re.compile(r"<!--|%%|<(style|script|head|nav|svg|footer)(?=[\s>])", re.I)
_ATTRIBUTES = r"(?:[\s/][^<>]{0,2000})?>"
BREAKS = re.compile(
    r"</?(?:br|hr|p|div|li|tr|table|[uod]l|dt|h[1-6]|section|article|main|aside|header|body|html|details|summary|pre"
    rf"|figure|(?:fig)?caption|center|[a-z]{{2,12}}-[a-z-]{{2,20}}){_ATTRIBUTES}|<!doctype[^<>]*>",
    re.I,
)
_FIGURE = r"\W{0,9}(?:Armou?r Class|AC|Size|Type|Hit Points|HP|Speed|Initiative|Alignment|Challenge|CR)\W{0,9}\|"
_TARGET = r"\((?:[^()\n]|\([^()\n]{0,80}\)){0,500}\)"

# Each is applied to the whole text, in order, if the text has its first mark.
# No pattern can run on without bound from many starting points.
REWRITES = [
    (mark, re.compile(pattern, flags), replacement)
    for mark, pattern, replacement, flags in [
        (">", r"^(?: {0,3}> ?){1,9}", "", re.M),  # quotations and callouts
        (
            "<",
            r"<(p|li|d[td]|h[1-6])\b(?:[^<]{0,3000}+<(?!/?(?:p|li|d[td]|h[1-6])\b)){0,99}+[^<]{0,3000}+",
            _unindented,
            re.I,
        ),
        ("<", r"<tr\b[^<>]{0,300}>((?:[^<]{0,400}+<(?!/?tr\b)){0,200}+[^<]{0,400})</tr>", _row_as_markdown, re.I),
        ("<", r"<abilities-block[^<>]{0,300}>", _scores_as_text, 0),
        ("<", rf"<h([1-6]){_ATTRIBUTES}\s*", lambda tag: "\n" + "#" * int(tag[1]) + " ", re.I),
        ("<", BREAKS.pattern, "\n", re.I),
        ("<", rf"</?(?:b|strong){_ATTRIBUTES}", "**", re.I),
        ("<", rf"</?(?:i|em|a|span|u|sup|sub|small|big|font|abbr|code|mark|button|label){_ATTRIBUTES}", "", re.I),
        ("<", rf"</?(?:t[hd]|dd|thead|tbody|tfoot|col|colgroup|img|input|blockquote){_ATTRIBUTES}", " ", re.I),
        ("dice:", r"`?dice: ?[^`(\n]{1,40}?`? \(`?([+-]?\d[\dd +-]{0,20}(?:to hit)?)`?\)", r"\1", 0),  # said twice
        ("`", r"`dice: ?([^`|\n]{1,60})([^`\n]{0,200})`", _roll_as_text, 0),
        ("[", rf"!\[\[[^\[\]\n]{{1,200}}\]\]|!\[[^\[\]\n]{{0,200}}\]{_TARGET}|\[\^\w{{1,20}}\]", "", 0),  # pictures
        ("[!", r"^\[!(?:stat-?block|monster|creature|npc)[\w|-]{0,40}\][+-]? (?=[\w*])", "## ", re.M | re.I),
        ("[", r"\[![\w|-]{1,40}\][+-]?|^\[[^\[\]\n]{1,80}\]: \S+$", "", re.M),  # callouts, and links' addresses
        ("[", WIKILINK.pattern, r"\1", 0),
        ("[", rf"\[([^\[\]\n]{{1,200}})\](?:{_TARGET}|\[[^\[\]\n]{{0,80}}\])", r"\1", 0),
        ("|", rf"^[> ]{{0,9}}(\|{_FIGURE}{_FIGURE}.*)\n(?:[->:| ]*\n){{0,9}}(.+)$", _table_as_lines, re.M | re.I),
        ("\\", r"\\(?:page|column)(?:break)?\w{0,9}", "", 0),
        ("{", r"\{\{[\w,#-]{0,80}|\{[:#.][^{}\n]{1,80}\}", "", 0),
        ("", r"\}\}|```[\w-]{0,20}", "", 0),
        ("", r"^[> *]{0,9}(?:title|[Nn]ame)[ *]{0,3}[:=][ *]{0,3}\"?([^\"\n]{1,120})\"?$", r"## \1", re.M),
        ("\n=", r"^(\w.{0,120})\n={3,}$", r"# \1", re.M),
        ("==", r"^(={2,6}) ?([^=\n]{1,120})\1$", lambda wiki: f"{'#' * len(wiki[1])} {wiki[2]}", re.M),
        ("--", r"(?<=[ |(])--(?=\d)", "-", 0),  # Homebrewery's minus sign
        ("*)", r"\.(\*{1,3})\)", r").\1", 0),  # a bracket left outside its title
        ("\n^", r"^\^[\w-]{1,40}$", "", re.M),
        ("\n", r"^(Hit|Armou?r|Saving|Damage|Condition) ?\n(?=Points|Class|Throws|Immun|Resist|Vulner)", r"\1 ", re.M),
        ("\n", r"^([A-Z][a-z]+(?: [A-Z][a-z]+)?) ?\n(?=(?:and|of|the|in) [A-Z][a-z]+\.)", r"\1 ", re.M),  # a title
        ("\x1b", r"\x1b\[[\d;]{0,20}m", "", 0),  # a terminal's colours
        # Spaces lost after bold type.
        ("", r"^(Damage|Condition|Saving|Armor|Hit)(?=Immun|Resist|Vulner|Throws|Class|Points)", r"\1 ", re.M),
        ("", r"^(Senses|Skills|Saving Throws|Languages|(?:Damage|Condition) \w{4,12}?(?:ties|nces))\B", r"\1 ", re.M),
        ("", r"([.:])(?<=[a-z)].)(?=Melee|Ranged|Hit:)|(\.)(?<=\)\.)(?=[A-Z](?:[a-z]| [\da-z]))", r"\1\2 ", 0),
        ("-\n", r"-\n(?<=[a-z]{2}-\n)(?=[a-z]{2})", "", 0),  # a word split across lines
    ]
]
NOT_ASCII = re.compile(r"[^\0-\x7f]+")
OPENING = re.compile(r"[\s>]*(?:(#{1,6})\s*)?(?:[•*]\s+|[-+]\s+(?!\d{1,3}(?:\)| to hit)))?")
EMPHASIS = re.compile(r"\\?[*_`]+|==|::|\||\\(?=\W)")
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
    text = _without_hidden("\n".join(text.splitlines()) + "\n")
    for mark, pattern, replacement in REWRITES:
        text = pattern.sub(replacement, text) if mark in text else text  # type: ignore[call-overload]
    text = unicodedata.normalize("NFKC", html.unescape(text).encode(errors="replace").decode())
    text = NOT_ASCII.sub(lambda found: found[0].translate(INVISIBLE), text)  # many times faster than the whole
    lines, spaced = [], False
    for raw in text.split("\n"):
        if not raw:
            spaced = True
            continue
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
