"""Every row of the perk table does something."""

from collections import Counter

from steelmud_kit.perks import PATHS, PERKS
from steelmud_kit.perks.catalogue import perk
from tests.kit import person


def has_behaviour(row):
    columns = row.adds_to, row.advantage, row.trains, row.doubles, row.knacks, row.immune
    return any(columns) or row.name in perk.defined


def test_the_table_is_the_manuals():
    assert (len(PERKS), len({row.name for row in PERKS}), sum(row.name_supplied for row in PERKS)) == (119, 119, 21)
    assert Counter(path.kind for path in PATHS) == {"core": 3, "martial": 10, "civilian": 8}
    assert {(row.path, row.tier) for row in PERKS} == {(path.name, tier) for path in PATHS for tier in (1, 2, 3)}


def test_every_row_has_a_behaviour():
    assert {row.name for row in PERKS if not has_behaviour(row)} == set()


def test_every_behaviour_has_a_row():
    assert set(perk.defined) <= {row.name for row in PERKS}


def test_every_perk_is_on_the_card_of_someone_who_holds_it():
    for path in PATHS:
        names = [row.name for row in PERKS if row.path == path.name]
        holder = person(path=path.name if path.kind == "core" else "Knight", perks=names)
        assert [remark.name for remark in holder.remarks] == names
