"""Whatever is done to a file, reading it gives blocks or a SteelMudError, and soon."""

import json
from contextlib import suppress

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import steelmud_kit as sm
from tests.statblocks.samples import FANTASY_YAML, RECORDS, TABLE, as_csv, as_xlsx
from tests.statblocks.test_renderings import RENDERINGS

FILES = [
    *(write(data).encode() for data in RECORDS.values() for write in (json.dumps, yaml.safe_dump)),
    *(text.encode() for text in [*RENDERINGS.values(), as_csv(TABLE), f"```statblock\n{FANTASY_YAML}```"]),
    as_xlsx(TABLE),
]
SCRAPS = [*"\n\"',:;-+()[]{}<>|*&!@#`0d\0²٣", "", "99999", "[[", "{@", "<tr>", "<!--", "---\n", "```", " or ", "1d0"]
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, -1, 2.5, 1e99, "\ud800", "9" * 5000, "attack", "[[/save]]", *SCRAPS]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "value", "type", "1"]), inner),
    max_leaves=3,
)


def survives(source):
    with suppress(sm.SteelMudError):
        for block in sm.read_statblocks(source):
            assert block.name.encode()
            assert block.problems or None not in (block.size, block.type, block.ac, block.hp, block.abilities)
            assert sm.convert(block).max_hp > 0


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


@settings(max_examples=500, deadline=2000, derandomize=True)
@given(
    st.sampled_from(FILES),
    st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 12), st.sampled_from(SCRAPS)), min_size=1, max_size=4),
    st.sampled_from([1, 1, 1, 2000]),
)
def test_a_file_with_bytes_cut_out_and_put_in(data, cuts, repeats):
    for place, length, scrap in cuts:
        place %= len(data)
        data = data[:place] + scrap.encode() * repeats + data[place + length :]
    survives(data)


@settings(max_examples=500, deadline=2000, derandomize=True)
@given(st.sampled_from(sorted(RECORDS)), st.lists(st.tuples(st.integers(0, 9999), VALUES), min_size=1, max_size=4))
def test_a_record_with_values_of_the_wrong_kind(tool, swaps):
    data = json.loads(json.dumps(RECORDS[tool]))
    for place, value in swaps:
        found = list(places(data))
        holder, key = found[place % len(found)]
        holder[key] = json.loads(json.dumps(value))
    survives(json.dumps(data))
