"""A campaign that was saved in format 2 opens whole. The GM's own tables are no longer beside it."""

import json
from pathlib import Path

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign.catalogue import slot_of
from steelmud_kit.campaign.codec import codec
from steelmud_kit.survivors.ageing import clocks, vials
from tests.campaign.keeping import run_sql


@pytest.fixture
def saved(path):
    run_sql(path, (Path(__file__).parent / "format_2.sql").read_text(encoding="utf-8"))
    with sm.Campaign.open(path) as campaign:
        yield campaign


def lost(stored, read, place):
    """The places at which what was stored is not in what was read."""
    if isinstance(stored, dict) and isinstance(read, dict):
        return [one for key, part in stored.items() for one in lost(part, read.get(key, KeyError), f"{place}.{key}")]
    if isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        return [one for pair in zip(stored, read, strict=True) for one in lost(*pair, place)]
    return [] if stored == read else [place]


def test_no_field_of_any_document_is_dropped(saved):
    heads = [(slot_of(key), saved.store.version(head)) for key, head in saved.store.heads("")]
    assert len(heads) > 25
    for slot, version in heads:
        stored = json.loads(version.body or "null")
        if stored and slot.log:
            stored[slot.log] = [json.loads(body) for _, body in saved.store.entries(version.last_entry)]
        value = saved.read(slot).value
        read = value and json.loads(codec(saved.rules).dumps(value, slot.kind))
        assert lost(stored, read, slot.key) == []


def test_the_party_is_as_nine_days_left_it(saved):
    ann, bo = saved.party().values()
    assert (str(saved.today), saved.town.name, saved.town.party) == ("Day 10, Winter", "Thornby", (ann,))
    assert (ann.hp, ann.dr, ann.toll.boon) == (14, 3, "hp")
    assert (clocks(ann), [vial.left for vial in vials(ann)]) == ([("Shattered Bone", 21)], [21])
    assert "Bodkin" in bo.attacks[0].properties
    assert [one.name for one in saved.companions().values()] == ["Bristle"]


def test_its_ledgers_and_its_switches_are_there(saved):
    assert [(one.faction, one.favours, one.copper) for one in saved.ledger.standings] == [("The Church", 2, -120)]
    assert [(one.name, one.weekly) for one in saved.ledger.holdings] == [("Whitewater Mill", 40)]
    assert "A comet hangs over the mill." in sm.journal_markdown(saved)
    assert saved.rules.optional == ("Weapon Masteries",)
    saved.switch_on("Stress")
    assert {gauge.label: gauge.value for gauge in saved.town.party[0].gauges}["Stress"] == 3


def test_what_was_in_hand_goes_on(saved):
    assert [one.name for one in saved.encounter("The ford")["foes"]] == ["Alaunt"]
    assert saved.fights[0]["Lout"].hp == 35
    assert len(saved.travel().days) == 3
    assert saved.company.after(saved.skirmish.play_out())["Hob"].name == "Hob"


def test_its_history_is_there(saved):
    assert [one.name for one in saved.removed()] == ["Cy"]
    saved.go_back(1)
    assert [one.hp for one in saved.party().values()] == [4, 14]
