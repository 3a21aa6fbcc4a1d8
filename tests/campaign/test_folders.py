"""Several campaigns, and exports of them."""

import json
import zlib
from base64 import b64encode

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign import porting
from steelmud_kit.campaign.calendar import pass_day
from steelmud_kit.campaign.catalogue import slot_of
from tests.campaign.keeping import FORMAT_1, names, run_sql
from tests.kit import foe, person


def test_create_switch_copy_rename_delete_and_bring_back(folder):
    assert (folder.campaigns, folder.current) == ([], "campaign")
    for name in ("Winter", "Æthel’s war [2]"):
        with folder.open(folder.create(name)) as campaign:
            campaign.add(person(name=name))
    assert (folder.switch("winter"), sm.Folder(folder.path).current) == ("Winter", "Winter")
    assert [folder.copy("Winter"), folder.copy("Winter")] == ["Winter copy", "Winter copy 2"]
    assert (folder.rename("Winter", "WINTER"), folder.rename("winter", "Spring"), folder.current) == (
        "WINTER",
        "Spring",
        "Spring",
    )
    folder.delete("Spring")
    folder.delete(folder.create("Spring"))
    assert (folder.deleted, folder.current) == (["Spring", "Spring 2"], "Winter copy")
    folder.create("Spring")
    with folder.open(folder.bring_back("Spring")) as back, folder.open("Winter copy") as copy:
        assert (back.name, names(back), back.history()) == ("Spring 2", ["Winter"], copy.history())


@pytest.mark.parametrize(
    "name", ["", " ", "../up", "a/b", "a\\b", ".hidden", "con", "end.", "x" * 61, "WINTER", "a\0", 7]
)
def test_a_name_that_is_unfit_or_taken_changes_nothing(folder, name):
    folder.create("Winter")
    folder.create("Spring")
    for attempt in (folder.create, lambda new: folder.rename("Spring", new), lambda new: folder.copy("Spring", new)):
        with pytest.raises(sm.SteelMudError, match=r"name|already"):
            attempt(name)
    assert sorted(file.name for file in folder.path.iterdir()) == ["Spring.sqlite", "Winter.sqlite"]


def test_a_page_on_a_deleted_campaign_writes_neither_to_it_nor_to_its_namesake(folder):
    with folder.open(folder.create("Winter")) as stale:
        folder.delete("Winter")
        folder.create("Winter")
        with pytest.raises(sm.SteelMudError, match="renamed, moved or deleted"):
            stale.add(person())
    for name in ("Winter", folder.bring_back("Winter")):
        with folder.open(name) as campaign:
            assert campaign.history() == []


def test_a_damaged_campaign_is_not_switched_to_and_can_be_deleted(folder):
    folder.switch(folder.create("Winter"))
    (folder.path / "Bad.sqlite").write_text("notes")
    with pytest.raises(sm.SteelMudError, match="damaged"):
        folder.switch("Bad")
    assert (folder.current, folder.delete("Bad"), folder.campaigns) == ("Winter", "Bad", ["Winter"])


@pytest.fixture
def old(folder):
    """A campaign with something in every panel, and a timeline that forks."""
    run_sql(folder.path / "Old.sqlite", FORMAT_1)
    with folder.open("Old") as campaign:
        for name in ("Ælfgifu 🐎", "Bo"):
            pass_day(campaign)
            campaign.add(person(name=name))
        campaign.remove(campaign.roster[1])
        campaign.go_back(2)
        yield campaign


def test_a_round_trip_loses_nothing(folder, old):
    text = old.to_json()
    assert '\n          "name": "Ælfgifu 🐎",\n' in text
    with folder.open(folder.import_json(text.encode())) as twin:
        assert json.loads(twin.to_json()) == json.loads(text) | {"name": "Old 2"}
        assert (twin.roster, twin.history(), twin.removed()) == (old.roster, old.history(), old.removed())
        twin.undo_going_back()
        assert (names(twin)[-1], twin.earlier_days()) == ("Bo", [1, 2])


def test_every_kind_of_document_is_checked_on_import(old):
    assert [key for key, _ in old.store.heads("") if not slot_of(key)] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_present_alone_as_windows_saves_it(folder, old, encoding):
    text = old.to_json(history=False)
    with folder.open(folder.import_json(text.replace("\n", "\r\n").encode(encoding), "New")) as twin:
        assert json.loads(twin.to_json())["documents"] == json.loads(text)["documents"]
        assert ([one.label for one in twin.history()], twin.fights) == (["the import"], old.fights)


def test_an_edit_to_the_documents_is_one_more_change(folder, old):
    whole = json.loads(old.to_json()) | {"name": "../../elsewhere"}
    whole["documents"]["rules"]["value"]["bodkin"] = 5
    del whole["documents"]["tilt"]
    with folder.open(folder.import_json(json.dumps(whole).encode())) as twin:
        assert (twin.path.parent, twin.rules.bodkin, twin.history()[:-1]) == (folder.path, 5, old.history())
        assert twin.removed()[0].kind == "Joust"


def spoilt(*steps, to):
    def spoil(whole):
        place = whole
        for step in steps[:-1]:
            place = place[step]
        place[steps[-1]] = to
        return json.dumps(whole).encode()

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: b"", "stops being JSON at line 1"),
        (lambda whole: json.dumps(whole).encode()[:-40], "stops being JSON"),
        (lambda whole: b"[" * 1_000_000, "nested too deeply"),
        (lambda whole: b'{"name": "caf\xe9"}', "UTF-8"),
        (lambda whole: sm.export([foe()], "json").encode(), "not an export of a campaign"),
        (spoilt("format", to=99), "newer .* format 99"),
        (spoilt("format", to="2"), "“format” should be a whole number"),
        (spoilt("documents", to=[]), "no “documents”"),
        (spoilt("documents", "rules", to=3), "needs a “value”"),
        (spoilt("documents", "rules", to={"value": {"bodkin": "lots"}}), "“rules” cannot be read .*value.bodkin"),
        (spoilt("documents", "creature/x", to={"value": {"kind": "os.system", "build": {}}}), "cannot be read"),
        (spoilt("documents", "fight/x", to={"value": [1]}), "cannot be read"),
        (spoilt("documents", "book/x", to={"value": b64encode(zlib.compress(bytes(2_000_000))).decode()}), "unpacks"),
        (spoilt("history", to=None), "no list of “changes”"),
        (spoilt("history", "changes", 0, "at", to="noon"), "“noon” for its time"),
        (spoilt("history", "changes", 0, "label", to="\ud800"), "not Unicode"),
        (spoilt("history", "changes", 0, "number", to=2**70), "no proper “number”"),
        (spoilt("history", "versions", 0, "undo_to", to=1), "undoes to one that is missing"),
        (spoilt("history", "versions", 0, "last_entry", to=9), "an entry that is missing"),
        (spoilt("history", "entries", to=[{"id": 1, "previous": 1, "body": 1}]), "follows one that is missing"),
        (spoilt("history", "entries", to=[{"id": 1, "previous": None, "body": 1}] * 2), "out of order"),
        (spoilt("name", to="x" * 1_000_000), "over the limit of 1 MB"),
    ],
)
def test_a_bad_export_is_refused_and_leaves_nothing(folder, campaign, monkeypatch, spoil, cause):
    monkeypatch.setattr(porting, "MOST_MEGABYTES", 1)
    campaign.add(person())
    with pytest.raises(sm.SteelMudError, match=cause):
        folder.import_json(spoil(json.loads(campaign.to_json())))
    assert list(folder.path.iterdir()) == [campaign.path]


def test_paths_that_are_no_use(folder, campaign):
    for attempt, cause in [
        (lambda: folder.import_json(folder.path), "not a file"),
        (lambda: folder.import_json(folder.path / "lost.json"), "No such file"),
        (lambda: campaign.export(campaign.path), "not overwritten"),
        (lambda: campaign.export(folder.path / "lost" / "ours.json"), "cannot be written"),
    ]:
        with pytest.raises(sm.SteelMudError, match=cause):
            attempt()
