from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import steelmud_kit as sm
from steelmud_kit.display import originals, views
from tests.kit import block_text
from tests.statblocks.hulk import LAYOUTS, PLAIN_2014, PLAIN_2024, assert_is_the_hulk

AWKWARD = Path(__file__).parent / "awkward"


@pytest.mark.parametrize("text", LAYOUTS, ids=["2014", "2014 Markdown", "2024", "2024 Markdown"])
def test_each_layout_and_the_text_that_is_kept_of_it(text):
    assert_is_the_hulk(assert_is_the_hulk(text).text)


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN_2014.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN_2014.encode("utf-16"),
        PLAIN_2014.replace("−", "–").encode("cp1252"),
        f"My monsters\n\n\n{PLAIN_2014}".replace("\n", "\n\n").replace(" ", "\u00a0"),
        PLAIN_2014.replace("Armor Class", "ARMOUR CLASS:").replace("Hit Points", "hit points:"),
    ],
    ids=["Windows", "UTF-16", "cp1252", "titled and spaced", "other labels"],
)
def test_as_people_save_it(saved):
    assert_is_the_hulk(saved)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Hulk\n", "Hulk\nLegacy\n"),
        ("Hulk\n", "Hulk\nBook of Bogs p12\n"),
        ("\n", " "),
        ("Bog Oak. ", "Bog Oak\n"),
        ("Bog Oak. ", "### Bog Oak\n"),
        ("Bog Oak. ", "Bog Oak – "),
        ("Bog Oak. ", "Bog Oak: "),
        ("STR DEX", "## Ability Scores\nSTR DEX"),
        (
            "Armor Class 14 (natural armor)\nHit Points 68 (8d10 + 24)\nSpeed 30 ft., swim 20 ft.",
            "| Armor Class | Hit Points | Speed |\n|-|-|-|\n| 14 | 68 | 30 ft., swim 20 ft. |",
        ),
    ],
)
def test_as_sites_and_notes_lay_it_out(old, new):
    assert_is_the_hulk(PLAIN_2014.replace(old, new))


def test_a_path_is_a_file(tmp_path):
    (tmp_path / "hulk.txt").write_text(PLAIN_2024, encoding="utf-8")
    assert_is_the_hulk(tmp_path / "hulk.txt")


@pytest.mark.parametrize(
    ("file", "head", "attacks"),
    [
        ("2024-medium-or-small.txt", "Ferry Duelist 16 44 30 11 17 12 10 9 14", ["5 1d8+3"]),
        ("abilities-on-separate-lines.txt", "Thatch Lurker 13 26 30 15 13 14 4 12 6", ["4 2d4+2"]),
        ("abilities-out-of-order.txt", "Quarry Bully 13 37 30 18 12 16 7 9 10", ["6 2d6+4"]),
        ("flat-damage.txt", "Thimble Wasp 13 2 5 1 16 10 1 8 3", ["5 1"]),
        ("gm-binder-page.md", "Drowned Miller 11 52 25 16 12 15 8 10 7", ["5 2d6+3"]),
        ("ligatures-hyphens-page-header.txt", "Rifle Griffin 15 59 30 17 16 16 8 14 10", ["5 2d8+3"]),
        ("line-breaks-lost.txt", "Kiln Widow 14 76 40 17 14 16 8 11 12", ["5 2d6+3", "4 1d8+2"]),
        ("ocr-noise.txt", "Barrow Ox 14 105 40 21 8 18 3 10 7", ["8 3d8+5", "8 1d10+5"]),
        ("quoted-name-and-prose-speed.txt", 'Osk, the "Admiral" 15 27 25 9 16 12 11 8 15', ["5 1d6+3"]),
        ("swarm.txt", "Swarm of Tin Moths 13 33 0 4 16 10 1 9 2", ["5 4d6"]),
        ("unicode-minus.txt", "Puddle Skink 10 5 20 5 10 8 2 11 4", ["-1 1d8-3", "2 1d6-1"]),
        ("versatile.txt", "Orchard Warden 14 32 30 16 12 14 10 13 10", ["5 1d6+3"]),
    ],
)
def test_awkward_pastes(file, head, attacks):
    [read] = sm.read_statblocks(AWKWARD / file)
    assert " ".join(map(str, [read.name, read.ac, read.hp, read.speed, *read.abilities])) == head
    assert [f"{attack.to_hit} {attack.damage[0].dice}" for attack in read.attacks] == attacks


def test_one_bad_block_does_not_stop_a_book():
    book = sm.read_statblocks(block_text(name="Al") + block_text(name="Bo", hp="lots") + block_text(name="Cy"))
    assert [(one.name, one.problems) for one in book] == [
        ("Al", ()),
        ("Bo", ("The number of Hit Points could not be read.",)),
        ("Cy", ()),
    ]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("Fen Hulk\n", "", "The name"),
        ("Large giant, neutral evil\n", "", "size and type"),
        ("Armor Class 14 (natural armor)\n", "", "The Armor Class"),
        (" 6 (−2)\nSav", "\nSav", "six ability scores"),
        ("18 (+4)", "13 (+4)", "Strength 13 does not fit"),
        ("30 ft., swim 20 ft.", "9 m", "The speed"),
        ("Bog Oak. ", "", "name of one attack"),
        ("+6 to hit", "to hit", "Bog Oak could not be read. Its bonus to hit"),
        ("2d6 + 4", "50d100 + 4", "limit for one attack"),
        ("2d6 + 4", "2d666 + 4", "100 sides"),
        (PLAIN_2014[PLAIN_2014.index("Actions") :], "", "No actions"),
        ("bludgeoning damage.", "damage. and Ranged Weapon Attack: +3 to hit", "Bog Oak runs into another attack"),
    ],
)
def test_what_cannot_be_read_is_listed(old, new, problem):
    [hulk] = sm.read_statblocks(PLAIN_2014.replace(old, new))
    assert [found for found in hulk.problems if problem in found]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (" \n", "is empty"),
        ("A large giant walks into a bar.", "holds no stat block"),
        ('{"name": "Ogre"}', "holds no stat block"),
        ("ogre.txt", "give a Path"),
        (Path("no-such-file.txt"), "“no-such-file.txt” cannot be opened"),
        (b"%PDF-1.7\0\1\2", "not a text file"),
        (b"x" * 20_000_001, "limit of 20 MB"),
        (7, "not int"),
    ],
    ids=range(8),
)
def test_what_is_no_stat_block_is_refused_with_its_cause(source, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.read_statblocks(source)


SCRAPS = st.sampled_from(
    ["", "\n", "0", "999999", "-", "(", ")", ".", " or ", "d", "<b>", "*", "DC 12 Dexterity save", "٣"]
)


@settings(max_examples=300)
@given(
    st.sampled_from([*LAYOUTS, *(file.read_text(encoding="utf-8") for file in sorted(AWKWARD.iterdir()))]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), SCRAPS), max_size=5),
)
def test_a_mangled_block_gives_a_fighter_or_a_sentence(text, cuts):
    for share, length, scrap in cuts:
        place = int(share * len(text))
        text = text[:place] + scrap + text[place + length :]
    try:
        creatures = [sm.convert(one) for one in sm.read_statblocks(text)]
    except sm.SteelMudError:
        return
    assert all(views.card(one) and originals.original(one.build.block) for one in creatures)
    assert sm.forecast(sm.ready_made(), creatures, fights=2, seed=1).fights == 2
