"""The same block, as sites, wikis and note-takers render it."""

import re

import pytest

import steelmud_kit as sm
from tests.statblocks.hulk import MIRE, OAK, PLAIN_2014, assert_is_the_hulk

TOP = "## Fen Hulk\n*Large giant, neutral evil*\n"
FIGURES = "**Armor Class** 14 (natural armor)\n**Hit Points** 68 (8d10 + 24)\n**Speed** 30 ft., swim 20 ft.\n"
HEADINGS = "|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n"
TABLE = f"{HEADINGS}|18 (+4)|12 (+1)|16 (+3)|6 (-2)|10 (+0)|6 (-2)|\n"
SAVES = "**Saving Throws** Con +5\n"
REST = "**Skills** Stealth +3\n**Damage Resistances** cold\n**Condition Immunities** frightened\n**Challenge** 3\n"
BODY = f"\n***Mire Walker.*** {MIRE}\n### Actions\n***Bog Oak.*** {OAK}\n"
NOTE = TOP + FIGURES + TABLE + SAVES + REST + BODY
SCORES = {"STR": (18, 4, 4), "DEX": (12, 1, 1), "CON": (16, 3, 5), "INT": (6, -2, -2), "WIS": (10, 0, 0)}
SCORES["CHA"] = SCORES["INT"]
LABEL = r"(?m)^\*\*([\w ]+)\*\* (.*)"


def labelled(form):
    return re.sub(LABEL, form, NOTE)


def row(*cells, tag="td"):
    return "<tr>\n" + "".join(f'  <{tag} align="center">{cell}</{tag}>\n' for cell in cells) + "</tr>\n"


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


def page(line, scores, entry):
    return (
        "<!DOCTYPE html><html><head><title>Fen Hulk - Bogs</title><script>if (a < b) go('<p>')</script></head><body>"
        "<nav><a href='/'>Home</a></nav><!-- Armor Class 20 -->"
        "<h1>\n  <a href='#'>Fen Hulk</a></h1><p><em>Large giant, neutral evil</em></p>"
        + re.sub(LABEL, line, FIGURES)
        + scores
        + re.sub(LABEL, line, SAVES + REST)
        + f"{entry.format('Mire Walker.', MIRE)}<h3>Actions</h3>{entry.format('Bog Oak.', OAK)}"
        + "<footer>Contact. Write to us.</footer></body></html>"
    )


PARAGRAPH = "<p><em><strong>{}</strong></em> {}</p>"
HTML_TABLE = f"<table>{row(*SCORES, tag='th')}{row(*(f'{s}<br>({m:+})' for s, m, _ in SCORES.values()))}</table>\n"
RENDERINGS = {
    "colons inside": labelled(r"**\1:** \2"),
    "colons outside": labelled(r"* __\1__: \2"),
    "linked labels": labelled(r'**[\1](rules/figures_(5e).md#x "The rule")** \2'),
    "bold links": labelled(r"[**\1**][rule] \2") + "\n[rule]: https://example.org\n",
    "wiki links": labelled(r"[[Rules#Figures|\1]]: \2"),
    "inline fields": labelled(r"\1:: \2"),
    "two columns": labelled(r"| **\1** | \2 |"),
    "values below": labelled(r"**\1**\n\2\n"),
    "labels as headings": labelled(r"#### \1\n\2\n"),
    "HTML rows": labelled(r"<table><tr><th>\1</th>\n<td>\2</td></tr></table>"),
    "HTML abilities": NOTE.replace(TABLE, HTML_TABLE),
    "HTML figures": NOTE.replace(
        FIGURES,
        f"<table><thead>{row('Armor Class', 'Hit Points', 'Speed', tag='th')}</thead>\n"
        f"<tbody>{row('14', '68 (8d10 + 24)', '30 ft., swim 20 ft.')}</tbody></table>\n",
    ),
    "saves first": TOP + FIGURES + SAVES + TABLE + REST + BODY,
    "bare scores": NOTE.replace(TABLE, f"{HEADINGS}|18|12|16|6|10|6|\n|+4|+1|+3|-2|+0|-2|\n"),
    "a row of saves": NOTE.replace(
        TABLE + SAVES, f"|{HEADINGS}|Score|18|12|16|6|10|6|\n|Mod|+4|+1|+3|-2|+0|-2|\n|Save|+4|+1|+5|-2|+0|-2|\n"
    ),
    "an ability a row": NOTE.replace(
        TABLE + SAVES,
        "|Ability|Score|Mod|Save|\n|-|-|-|-|\n"
        + "".join(f"|{k}|{s}|{m:+}|{v:+}|\n" for k, (s, m, v) in SCORES.items()),
    ),
    "columns of a PDF": NOTE.replace(
        TABLE + SAVES, "Str 18 +4 +4 Int 6 -2 -2\nDex 12 Wis 10\nCon 16 Cha 6\nMOD SAVE\n+1 +1 +0 +0\n+3 +5 -2 -2\n"
    ),
    "listed abilities": NOTE.replace(TABLE, "".join(f"- **{k}:** {s} ({m:+})\n" for k, (s, m, _) in SCORES.items())),
    "title in front matter": "---\ntitle: 'Fen Hulk'\ntags: [giant]\n---\n" + NOTE.removeprefix("## Fen Hulk\n"),
    "figures in front matter": "---\nname: Fen Hulk\nac: 14\nhp: 68\n---\n" + NOTE,
    "broken front matter": "---\nsource: Bogs: a guide\n---\n" + NOTE,
    "rules above and below": f"---\n{NOTE}---\n",
    "callout": quoted("[!monster|wide]+ " + NOTE.removeprefix("## ")),
    "nested callouts": quoted("[!info]\n" + TOP + FIGURES + TABLE + SAVES + REST + quoted(BODY)),
    "admonition": "# Fen Hulk\n*Source: Bogs p. 3*\n\nIt is old.\n"
    + "```ad-statblock\ntitle: Fen Hulk\n![](hulk.png#token)\n"
    + NOTE.removeprefix("## Fen Hulk\n")
    + "```\n^statblock\n",
    "lore first": NOTE.replace("Hulk\n", "Hulk\n![[hulk.png]]\n" + "It sleeps in peat.\n" * 6 + "### Stat Block\n"),
    "a motto": NOTE.replace("Hulk\n", "Hulk\n> what the bog takes it keeps\n"),
    "underlined": NOTE.replace("## Fen Hulk", "Fen Hulk\n====").replace("### Actions", "Actions\n-------"),
    "anchors and escapes": NOTE.replace("Hulk", "Hulk {#hulk}").replace("+", r"\+").replace("Actions", "Actions:"),
    "dice buttons": NOTE.replace("+6", "`dice:1d20+6|noform|text(+6)`").replace("2d6 + 4", "`dice: 2d6 + 4`"),
    "size and type apart": NOTE.replace("*Large giant, neutral evil*", "**Size:** Large\n**Type:** Giant"),
    "rating by the name": NOTE.replace("**Challenge** 3\n", "").replace("Hulk", "Hulk CR 3 Brute"),
    "capitals": NOTE.replace(TOP, "FEN HULK CHALLENGE 3\nLARGE GIANT 700 XP\n"),
    "spaces lost": re.sub(r"(?m)^(Skills|Saving Throws|Speed|Damage Resistances) ", r"\1", PLAIN_2014),
    "no kind of attack": NOTE.replace("Melee Weapon Attack", "Attack"),
    "no heading for actions": NOTE.replace("### Actions", ""),
    "no word for a hit": NOTE.replace(
        "reach 10 ft., one target. Hit: 11 (2d6 + 4)", "10 ft., one target, 11 (2d6 plus 4)"
    ),
    "an attack as a list": NOTE.replace(
        f" {OAK}", "\n- **Melee Weapon Attack:** +6 to hit\n- **Reach:** 10 ft.\n- **Damage:** 2d6+4 bludgeoning"
    ),
    "dice across lines": NOTE.replace("2d6 + 4", "2d6\n+ 4"),
    "titles as headings": re.sub(r"\*{3}([\w ]+)\.\*{3} ", r"##### \1\n", NOTE),
    "HTML in a callout": quoted(NOTE.replace(TABLE, HTML_TABLE)),
    "indented HTML": page(r"<p>\n <b>\n  \1\n </b>\n \2\n</p>", HTML_TABLE, "<p>\n <i>\n  {}\n </i>\n {}\n</p>"),
    "magical damage": NOTE.replace("bludgeoning", "magical bludgeoning"),
    "page of paragraphs": page(r"<p><b>\1</b> \2</p>", HTML_TABLE, PARAGRAPH),
    "page of definitions": page(r"<dl><dt>\1</dt><dd>\2</dd></dl>", HTML_TABLE, "<dl><dt>{}</dt><dd>{}</dd></dl>"),
    "page of spans": page(
        r'<div><span class="label">\1</span>\n<span class="value">\n\2\n</span></div>',
        "".join(f"<div>{k}</div><div><span>{s}</span> <span>({m:+})</span></div>" for k, (s, m, _) in SCORES.items()),
        PARAGRAPH,
    ),
    "page of custom elements": page(
        r"<property-line><h4>\1</h4>\n<p>\2</p></property-line>",
        "<abilities-block " + " ".join(f'data-{k.lower()}="{s}"' for k, (s, _, _) in SCORES.items()) + ">",
        "<property-block><h4>{}</h4><p>{}</p></property-block>",
    ),
}


@pytest.mark.parametrize("name", RENDERINGS)
def test_a_rendering_and_the_text_that_is_kept_of_it(name):
    hulk = assert_is_the_hulk(RENDERINGS[name])
    assert hulk.entries[0].text == MIRE
    assert_is_the_hulk(hulk.text)


@pytest.mark.parametrize("name", [name for name in RENDERINGS if "front matter" not in name])
def test_a_book_in_each_rendering(name):
    book = sm.read_statblocks("\n".join(RENDERINGS[name].replace("Fen", place) for place in ("Fen", "Bog", "Tarn")))
    assert [(one.hp, len(one.attacks), one.problems) for one in book] == [(68, 1, ())] * 3
    assert name == "capitals" or [one.name for one in book] == ["Fen Hulk", "Bog Hulk", "Tarn Hulk"]


@pytest.mark.parametrize("name", ["+1 Bog Oak", "Bog Oak +2", "St. Orm's Oak", "Root & Branch", '"Old Tom"'])
def test_an_attack_with_an_odd_name(name):
    [hulk] = sm.read_statblocks(f"{PLAIN_2014}{name}. {OAK}")
    assert ([attack.name for attack in hulk.attacks], hulk.problems) == (["Bog Oak", name], ())


@pytest.mark.parametrize(
    "wording",
    [
        "**Multiattack:** It makes two attacks.",
        "Multiattack. It uses its Awful\nStench. It then makes two attacks with its oak.",
    ],
)
def test_multiattack_after_a_colon_or_across_lines(wording):
    [hulk] = sm.read_statblocks(f"{NOTE}{wording}")
    assert hulk.meaning.routines == ((("Bog Oak",), ("Bog Oak",)),)


def test_a_note_takes_the_name_of_its_file(tmp_path):
    (tmp_path / "Fen Hulk.md").write_text(NOTE.removeprefix("## Fen Hulk\n"), encoding="utf-8")
    assert_is_the_hulk(tmp_path / "Fen Hulk.md")


def test_health_and_stamina_add_up_to_the_hit_points():
    gritty = "• Health 40 (16+4+20)\n• Stamina 28 (4d8+10)\n• Sanity -\nPhysical State\tH/S\nBruised (S)\t27\n"
    text = PLAIN_2014.replace("Hit Points 68 (8d10 + 24)\n", "").replace("STR DEX", f"---\n{gritty}---\nSTR DEX")
    assert_is_the_hulk(assert_is_the_hulk(text).text)


def test_a_rider_in_a_paragraph_of_its_own_is_read_and_lore_is_not():
    more = "\nThe target must succeed on a DC 14 Strength saving throw or be knocked prone.\n\nHulks are shy.\n"
    [hulk] = sm.read_statblocks(NOTE + more)
    assert [(rider.dc, rider.conditions) for rider in hulk.attacks[0].riders] == [(14, ("Prone",))]
    assert [remark.name for remark in hulk.meaning.remarks] == ["Mire Walker"]


def test_a_multiattack_with_no_numbers_makes_each_attack_once():
    [hulk] = sm.read_statblocks(f"{NOTE}Bite. {OAK}\nMultiattack. It attacks with its bog oak and its bite.")
    assert hulk.meaning.routines == ((("Bog Oak",), ("Bite",)),)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("Stealth +3", "Stealth +3, Grit +6", "The skill “Grit” could not be read."),
        ("Con +5", "all of them", "The save “all of them” could not be read."),
        ("Large giant", "Large trollkin", "The creature type could not be read."),
        (
            "Challenge** 3",
            "Challenge** 3\nit is at home in the deep fen.",
            "“it is at home in the deep fen.” belongs to no trait or action that could be found.",
        ),
        ("Large giant", "Giant", "The size could not be read."),
    ],
)
def test_part_of_a_line_that_cannot_be_read_is_listed(old, new, problem):
    [hulk] = sm.read_statblocks(NOTE.replace(old, new))
    assert (hulk.name, hulk.problems) == ("Fen Hulk", (problem,))
