"""A file that cannot be used gives a sentence, and keeps its bytes."""

from contextlib import suppress

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign import database
from steelmud_kit.campaign.drafts import DRAFT, Draft
from tests.campaign.keeping import FORMAT_1, names, run_sql, save
from tests.kit import person

PAGE = 4096


def overwrite(path, page):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(b"\xa5" * PAGE)


def cut(path, size):
    path.write_bytes(path.read_bytes()[:size])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("My campaign notes. " * 20), "not a database"),
        (lambda path: path.unlink() or run_sql(path, "CREATE TABLE songs (title)"), "some other program's"),
        (lambda path: run_sql(path, "PRAGMA user_version = 0"), "some other program's"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer .* format 99"),
        *[(lambda path, size=size: cut(path, size), "damaged") for size in (1, 100, 3 * PAGE, -PAGE, -512, -1)],
        *[(lambda path, page=page: overwrite(path, page), "damaged") for page in (0, 1, 4, 8)],
        (lambda path: run_sql(path, "ALTER TABLE versions ADD made_in; PRAGMA user_version = 1"), "not changed"),
        (lambda path: run_sql(path, "CREATE TABLE versions_by_key (a)"), "not changed"),  # the migration's last step
    ],
)
def test_a_file_that_cannot_be_opened_is_left_as_it_was(path, spoil, cause):
    run_sql(path, FORMAT_1)
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.Campaign.open(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_large_file_is_not_written_to_once_damage_is_found(campaign, path, monkeypatch):
    monkeypatch.setattr(database, "CHECKED_ON_OPENING", 0)
    save(campaign, DRAFT, Draft("x" * 100_000))
    overwrite(path, path.stat().st_size // PAGE - 5)
    before = path.read_bytes()
    with sm.Campaign.open(path) as damaged:
        for attempt in (lambda: damaged.read(DRAFT), lambda: damaged.add(person())):
            with pytest.raises(sm.SteelMudError, match="damaged"):
                attempt()
    assert path.read_bytes() == before


def test_a_damaged_document_is_named(campaign, other, path):
    save(campaign, DRAFT, Draft("text"))
    run_sql(path, "UPDATE versions SET body = '{'")
    before = path.read_bytes()
    for attempt, cause in [
        (lambda: save(other, DRAFT, Draft("more")), "damaged: the converter cannot be read"),
        (other.to_json, "damaged: one of its documents"),
    ]:
        with pytest.raises(sm.SteelMudError, match=cause):
            attempt()
    assert path.read_bytes() == before


def test_a_full_disk_changes_nothing_and_the_campaign_goes_on_once_there_is_room(campaign, path):
    campaign.add(person())
    before = path.read_bytes()
    campaign.store._run("PRAGMA max_page_count = 1")
    with pytest.raises(sm.SteelMudError, match="disk is full"):
        save(campaign, DRAFT, Draft("x" * 100_000))
    assert (path.read_bytes(), campaign.read(DRAFT).value) == (before, None)
    campaign.store._run("PRAGMA max_page_count = 10000")
    save(campaign, DRAFT, Draft("x" * 100_000))
    assert (names(campaign), len(campaign.read(DRAFT).value.text)) == (["Ann"], 100_000)


def test_the_rest_of_a_change_does_not_land_after_a_full_disk_has_ended_it(campaign, path):
    def carry_on():
        with campaign.edit("three parts"):
            campaign.add(person())
            with suppress(sm.SteelMudError):
                save(campaign, DRAFT, Draft("x" * 100_000))
            campaign.add(person(name="Bo"))

    before = path.read_bytes()
    campaign.store._run("PRAGMA max_page_count = 1")
    with pytest.raises(sm.SteelMudError, match="could not be saved"):
        carry_on()
    assert (path.read_bytes(), names(campaign)) == (before, [])
