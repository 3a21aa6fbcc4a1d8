from importlib.resources import files

import pytest

import steelmud_kit as sm
from steelmud_kit.bestiary.own_tables import own_tables, write_examples
from steelmud_kit.display.fights import cost_of
from steelmud_kit.survivors import forge, hand_over
from steelmud_kit.tourney.events.arms import armed
from tests.kit import foe, hit, person

WEAPONS = "name,damage,type,cost_sp,properties\n"
ESTOC = WEAPONS + "Épée,1d8,piercing,35,Bodkin; Precise\n"
FOES = "name,hp,ac,attack,to_hit,damage,damage_type\n"
FORGE_LORD = ["Field Craft", "Precision Craft", "Master Craft", "Forge Lord"]


@pytest.fixture
def write(tmp_path):
    def write(text, name="weapons.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return own_tables(tmp_path)

    return write


@pytest.fixture
def opened(tmp_path):
    campaigns = []
    yield lambda: campaigns.append(sm.Campaign.open(tmp_path / "campaign.sqlite")) or campaigns[-1]
    for campaign in campaigns:
        campaign.close()


def dice_of(one):
    return str(one.attacks[0].damage[0].dice)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (ESTOC, "utf-8-sig"),
        (ESTOC.replace("35", "3.5E+01").replace("Épée", "Épée\0") + "Total,,,35,", "utf-8"),
        (ESTOC.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        (
            'My arms;;;;\n\nName;Price (SP);DAMAGE;Type;Properties\n;;;;\nÉpée;35,00;1D8;Piercing;"bodkin, PRECISE"',
            "cp1252",
        ),
    ],
)
def test_a_sheet_is_read_however_it_was_saved(write, text, encoding):
    tables = write(text, "Weapons.CSV", encoding)
    row = tables.gear["epee"]
    assert (row.name, str(row.damage), row.cost_sp, row.properties) == ("Épée", "1d8", 35, ("Bodkin", "Precise"))
    assert (row.reach, tables.problems) == (5, [])


def test_copies_of_the_bundled_tables_change_nothing(write):
    for name in ("weapons.csv", "armour.csv", "shields.csv"):
        tables = write(files("steelmud_kit.tables").joinpath(name).read_text(encoding="utf-8"), name)
    assert ([len(file.rows) for file in tables.files], tables.items, tables.problems) == ([31, 12, 3], [], [])


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Bill,lots,slashing,9,", "row 3, column damage"),
        ("Bill,99d6,slashing,9,", "row 3, column damage"),
        ("Bill,1d6,,9,", "row 3, column type: It cannot be blank"),
        ("Bill,1d6,slashing,1.000,", "row 3, column cost_sp"),
        ("Bill,1d6,slashing,9,Bodkn", "nearest is “Bodkin”"),
        ("Bill,1d6,slashing,9,Versatile", "row 3, column versatile"),
        ("Bill,1d6,slashing,9,Hook,Light", "row 3 has more cells"),
        ("Quiver,1d6,slashing,9,", "another kind of gear"),
        ("epee,1d6,slashing,9,", "already in weapons.csv, row 2"),
    ],
)
def test_a_bad_cell_is_named_and_costs_only_its_row(write, opened, row, said):
    write(ESTOC + row)
    tables = opened().tables
    [problem] = tables.problems
    assert problem.startswith("weapons.csv, row 3")
    assert said in problem
    assert [one.name for one in tables.items] == ["Épée"]


@pytest.mark.parametrize(
    ("text", "said"),
    [("name,cost\nBill,9", "columns headed"), (ESTOC * 20_000, "over 1 MB"), (ESTOC + '"x', "never closed")],
    ids=["headings", "size", "quotes"],
)
def test_a_file_that_cannot_be_read_says_why(write, text, said):
    assert said in write(text).problems[0]


def test_a_name_replaces_a_row_and_another_name_or_a_variant_does_not(write):
    write("name,slot,tier,cost,dr,wieght\nBrigandine,torso,2,70,3,9", "armor.csv")
    tables = write(WEAPONS + "dagger,1d6,piercing,2,\nMace (black),1d10,bludgeoning,9,")
    assert [str(tables.gear[name].damage) for name in ("Rondel", "Mace", "Mace (black)")] == ["1d6", "1d6", "1d10"]
    assert [tables.gear[name].dr for name in ("Brigandine", "Mail Hauberk")] == [3, 2]
    assert "“wieght”" in tables.files[1].remarks[0]


def test_an_edit_reaches_those_who_carry_it_and_a_removal_loses_nothing(write, opened, tmp_path):
    smith = sm.career(person(perks=FORGE_LORD)).with_purse(99).creature
    made = forge(smith, "Épée", improvement="Hook", wares=write(ESTOC).gear, dice=sm.Scripted([15])).smith
    opened().add(made)
    write(ESTOC.replace("1d8", "1d12"))
    [one] = opened().roster
    assert (dice_of(one), "Hook" in one.attacks[0].properties) == ("1d12+3", True)
    assert hit(one, foe(), 15, 12).taken == 15
    assert cost_of(one, sm.career(one).take("Épée").creature) == ["1 Épée gone"]
    changes = len(opened().history())
    assert len(opened().history()) == changes
    (tmp_path / "weapons.csv").unlink()
    assert opened().roster == [one]


def test_a_replaced_row_reaches_everyone_survives_a_bad_cell_and_goes_back_when_removed(write, opened):
    opened().add(person("Spear"))

    def spears():
        campaign = opened()
        return dice_of(campaign.roster[0]), dice_of(campaign.foes()["human-levy"])

    write(WEAPONS + "Spear,2d6,piercing,4,")
    assert spears() == ("2d6+3", "2d6+1")
    write(WEAPONS + "Spear,2d,piercing,4,")
    assert spears()[0] == "2d6+3"
    write(WEAPONS)
    assert spears() == ("1d8+3", "1d8+1")


def test_the_ready_made_get_a_replaced_row_without_joining_the_roster(write, opened):
    write(WEAPONS + "Arming Sword,3d4,slashing,20,")
    campaign = opened()
    piers = next(one for one in campaign.survivors().values() if "Arming Sword" in one.gear)
    assert (campaign.roster, str(piers.swing("Arming Sword").weapon.damage)) == ([], "3d4")
    assert str(armed(piers, "Arming Sword", True).attacks[0].weapon.damage) == "3d4"
    assert campaign.replace(piers, sm.career(piers).with_hp(1).creature).hp == 1


def test_encounters_and_paused_fights_open_whole_when_a_foe_has_gone(write, opened, tmp_path):
    write(FOES + "Reaver,12,12,Hook,4,1d6,piercing\nWild Boar,30,9,Tusk,2,1d4,slashing", "foes.csv")
    campaign, ann = opened(), person()
    band = [campaign.foes()[campaign.foes().search(name)[0].id] for name in ("reaver", "wild boar")]
    campaign.prepare("Fen", sm.forecast([ann], band, fights=10, seed=1, workers=1))
    paused = campaign.keep(sm.fight([ann], band, seed=1).begin())
    assert sm.lookup("reaver", tables=campaign.tables)[0].facts["HP"] == "12"
    (tmp_path / "foes.csv").unlink()
    campaign = opened()
    assert [one.max_hp for one in campaign.encounter("Fen")["foes"]] == [12, 6]
    assert [one.max_hp for one in campaign.fights[0].cast] == [one.max_hp for one in paused.cast] == [14, 12, 30]
    assert "Reaver" not in campaign.foes().labels().values()


def test_a_piece_that_moves_to_a_taken_slot_becomes_a_spare(write):
    one = person("Gambeson", write("name,slot,tier,cost\nBevor,Head,2,9", "armour.csv").gear["Bevor"])
    moved = write("name,slot,tier,cost\nBevor,Torso,2,9", "armour.csv").fitted(one)
    assert (one.dr, moved.dr, moved.build.spare[0].piece.row.slot) == (3, 1, "Torso")


def test_unlike_items_of_one_name_are_told_apart(write):
    _, both = hand_over(person(write(WEAPONS + "Mace,1d12,bludgeoning,8,").gear["Mace"]), person("Mace"), "Mace")
    assert [(one.name, str(one.weapon.damage)) for one in both.attacks[:2]] == [("Mace", "1d6"), ("Mace (2)", "1d12")]


def test_a_strength_requirement_tells_until_a_forge_lord_lowers_it(tmp_path):
    write_examples(tmp_path)
    gear, weak = own_tables(tmp_path).gear, {"abilities": (11, 10, 10, 16, 10, 10)}
    slow = person(gear["Coat of Plates"], gear["Arbalest"], **weak)
    assert (slow.speed, slow.attacks[0].edge, slow.shots) == (20, 2, 20)
    smith = sm.career(person(perks=FORGE_LORD, **weak)).with_purse(60).creature
    made = forge(smith, "Coat of Plates", improvement="Lightened", wares=gear, dice=sm.Scripted([15])).smith
    assert (made.speed, made.dr) == (30, 3)


def test_a_recruit_buys_and_returns_an_own_row(write):
    row = write(WEAPONS + "Bill,1d10,slashing,3,").gear["Bill"]
    draft = sm.recruit("Hob").buy(row).from_origin("Sellsword")
    assert str(draft.finish().swing("Bill").weapon.damage) == "1d10"
    assert draft.return_item("Bill").build == sm.recruit("Hob", origin="Sellsword").build


def test_the_examples_are_sound_and_overwrite_nothing(write, tmp_path):
    write("mine", "Armor.csv")
    assert [path.name for path in write_examples(tmp_path)] == ["weapons.csv", "shields.csv", "foes.csv"]
    assert (write_examples(tmp_path), (tmp_path / "Armor.csv").read_text()) == ([], "mine")
    tables = own_tables(tmp_path)
    assert [(len(file.rows), file.remarks) for file in tables.files if not file.problems] == [(2, ()), (1, ()), (2, ())]
    assert len(tables.foe("Alaunt").routines[0]) == 2
