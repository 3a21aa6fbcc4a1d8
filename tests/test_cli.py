import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import steelmud_kit as sm
from steelmud_kit import cli
from steelmud_kit.server.folder import stock
from tests.kit import block_text


@pytest.fixture
def ogre(tmp_path):
    file = tmp_path / "ogre.txt"
    file.write_text(block_text(name="Ogre", kind="Large giant", ac="11 (hide armor)", hp=59))
    return file


def run(*arguments, **options):
    return CliRunner().invoke(cli.main, list(map(str, arguments)), catch_exceptions=False, **options)


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ([], "## Ogre\n"),
        (["--format", "HTML"], "<h3>Ogre</h3>"),
        (["--format", "csv"], "\nOgre,Large giant,20,3,10,2,8,"),
    ],
)
def test_convert(ogre, form, expected):
    result = run("convert", ogre, *form)
    assert (result.exit_code, result.stderr) == (0, "")
    assert expected in result.stdout


def test_problems_go_to_standard_error_and_the_rest_is_still_converted(ogre):
    result = run("convert", "lost.txt", "-", ogre, "--format", "json", input=block_text(kind="Large beast", hp="?"))
    assert (result.exit_code, [card["name"] for card in json.loads(result.stdout)]) == (1, ["Ogre"])
    assert "“lost.txt” cannot be opened" in result.stderr
    assert "Lout: The number of Hit Points could not be read" in result.stderr


def test_a_book_is_sorted_and_its_json_reads_back_unchanged(ogre):
    saved = run("convert", ogre, "-", "--sort", "hp", "--format", "json", input=block_text()).stdout
    assert [card["name"] for card in json.loads(saved)] == ["Lout", "Ogre"]
    assert run("convert", "-", "--format", "json", input=saved).stdout == saved
    assert run("convert", ogre, "--sort", "charm").exit_code == 1


def test_the_gms_folder_is_stocked_and_nothing_in_it_is_overwritten(tmp_path):
    (tmp_path / "tilt.ipynb").write_text("mine")
    with sm.Campaign.open(stock(tmp_path)) as campaign:
        campaign.add(sm.beast("Adder"))
    with sm.Campaign.open(stock(tmp_path)) as campaign:
        assert len(campaign.roster) == 1
    assert (tmp_path / "tilt.ipynb").read_text() == "mine"
    assert {file.stem for file in tmp_path.glob("*.ipynb")} >= {
        "screen",
        "men_at_arms",
        "converter",
        "encounter",
        "events",
        "fight",
        "party",
        "players",
        "rules",
        "tilt",
        "tourney",
        "town",
        "travel",
        "campaign",
    }


def test_a_damaged_campaign_stops_the_command_with_a_sentence(tmp_path):
    (tmp_path / "campaign.sqlite").write_text("notes " * 50)
    result = run(tmp_path)
    assert result.exit_code == 1
    assert "“campaign.sqlite” cannot be used" in result.stderr


@pytest.fixture
def served(monkeypatch):
    """Commands stop short of starting the server."""
    monkeypatch.setattr("steelmud_kit.server.launch.serve", lambda *arguments: arguments[-1]("its address"))


def test_a_campaign_is_created_switched_to_and_remembered(tmp_path, served):
    assert "campaign.sqlite" in run(tmp_path).stdout
    assert "no campaign called “Winter”" in run(tmp_path, "--campaign", "Winter").stderr
    assert run(tmp_path, "--new").exit_code == 2
    assert "Winter.sqlite" in run("--campaign", "Winter", "--new", tmp_path).stdout
    assert "Winter.sqlite" in run("lab", tmp_path).stdout
    assert run("campaigns", "--folder", tmp_path).stdout == "campaign\nWinter (current)\n"
    (tmp_path / "Winter.sqlite").write_text("notes " * 50)
    assert "To open “campaign” instead" in run(tmp_path).stderr
    assert "campaign.sqlite" in run(tmp_path, "--campaign", "CAMPAIGN").stdout


def test_export_and_import(tmp_path):
    here, there, file = tmp_path / "here", tmp_path / "there", tmp_path / "ours.json"
    assert "no campaign in" in run("export", "--folder", here).stderr
    with sm.Folder(here).open() as campaign:
        campaign.add(sm.beast("Adder"))
    assert run("export", file, "--folder", here).exit_code == 0
    assert "was not overwritten" in run("export", file, "--folder", here).stderr
    assert run("export", "--folder", here).stdout == file.read_text(encoding="utf-8")
    assert "history" not in json.loads(run("export", "--folder", here, "--no-history").stdout)
    assert "“Ours” is now in your folder" in run("import", file, "--folder", there, "--campaign", "Ours").stdout
    assert "already a campaign" in run("import", file, "--folder", there, "--campaign", "ours").stderr
    with sm.Folder(there).open("Ours") as campaign:
        assert campaign.roster == [sm.beast("Adder")]


def test_the_rules_load_no_heavy_library():
    script = "import sys, steelmud_kit as sm; sm.forecast, sm.Campaign, sm.tilt_odds; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pandas", "plotly", "numpy", "ipywidgets", "IPython"} & set(loaded)


def test_every_public_name_is_there():
    assert all(callable(getattr(sm, name)) for name in sm.__all__)
