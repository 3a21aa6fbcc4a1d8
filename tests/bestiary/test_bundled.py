import pytest

import steelmud_kit as sm
from steelmud_kit.bestiary import bundled, listings
from steelmud_kit.bestiary.srd_rows import AttackRow, entries
from steelmud_kit.rules import vitality
from tests.kit import arena, person, swing

# HP, AC and DR, worked out from the SRD's blocks by the conversion rules.
CONVERTED = {
    "Goblin": (10, 14, 2),
    "Knight": (14, 10, 12),
    "Ogre": (20, 9, 2),
    "Wolf": (4, 12, 1),
    "Brown Bear": (11, 10, 1),
    "Guard": (12, 13, 4),
    "Will-o'-Wisp": (7, 19, 0),
}
HARMLESS = {"srd-frog", "srd-sea-horse", "srd-shrieker", "srd-vampire-mist"}  # the SRD gives them no action


def test_every_bundled_foe_finishes_a_fight():
    party = sm.ready_made()
    assert len(listings()) == 369
    assert [key for key in listings() if sm.forecast(party, [bundled(key)], fights=2, seed=1).unfinished] == []


@pytest.mark.parametrize("name", CONVERTED)
def test_converted_figures(name):
    one = sm.foe(name, "SRD")
    assert (one.max_hp, one.ac, one.dr) == CONVERTED[name]


def test_every_srd_block_reads_cleanly():
    assert {f"srd-{key}" for key in entries() if bundled(f"srd-{key}").build.block.problems} <= HARMLESS


def test_every_attack_reaches_the_engine_with_its_figures():
    def figures(one):
        return one.to_hit, tuple(one.damage)

    lost = [
        (key, row.name)
        for key, rows in entries().items()
        for row in rows
        if isinstance(row, AttackRow) and row.damage and figures(row) not in map(figures, bundled(f"srd-{key}").attacks)
    ]
    assert lost == []


def test_the_card_names_whatever_the_engine_does_not_apply():
    def left_to_the_gm(key):
        return " ".join(one.name for one in bundled(f"srd-{key}").remarks if not one.applied)

    unnamed = [
        (key, row.name)
        for key, rows in entries().items()
        for row in rows
        if not isinstance(row, AttackRow) and not row.effect and row.name not in left_to_the_gm(key)
    ]
    assert unnamed == []


def test_a_troll_regenerates_unless_it_is_burned():
    fight = arena([person()], [sm.foe("troll")])
    troll = fight.fighters[1]
    vitality.hurt(fight, troll, 12, ("fire",))
    assert [fight.next_turn() or troll.hp for _ in range(3)] == [16, 16, 26]


def test_a_dragon_breathes():
    [breath] = sm.foe("young red dragon").blasts
    assert (breath.rider.dc, str(breath.rider.damage[0]), breath.recharge) == (17, "16d6 fire", 5)


def test_humans_are_built_by_the_rules():
    knight = sm.foe("knight in plate")
    assert (knight.max_hp, knight.ac, knight.dr, knight.morale, knight.named) == (19, 12, 12, 10, True)
    assert swing(sm.foe("levy"), "Spear").to_hit == 3
    assert not sm.foe("levy").named


def test_a_human_foe_is_saved_in_a_fight_and_never_joins_the_party(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.add(ann := person())
        foes = [sm.foe("hedge knight"), sm.foe("troll")]
        campaign.keep(sm.fight([ann], foes, seed=1).begin().damage("Hedge Knight", 3).end())
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        assert [one.name for one in campaign.roster] == ["Ann"]
        assert list(campaign.fights[0].cast)[1:] == foes
        assert campaign.foes()["human-hedge-knight"].hp == 19
