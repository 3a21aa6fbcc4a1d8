"""The toolkit as a GM installs it, run from a folder outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.server import open_screen, running, tab
from tests.kit import block_text

ROOT = Path(__file__).parents[2]
SHIPPED = ("pyproject.toml", "README.md", "steelmud_kit", "tables", "notebooks")


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the working tree, so that the test sees changes that are not yet committed."""
    if not (shutil.which("uv") and shutil.which("git")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install tests need uv and git on the PATH.")
    copy = tmp_path / "source"
    shutil.copytree(
        ROOT, copy, ignore=lambda folder, names: set(names) - set(SHIPPED) if Path(folder) == ROOT else ["__pycache__"]
    )
    return copy


def as_wheel(source):
    run("uv", "build", "--quiet", "--wheel", source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    for command in (
        ["init", "-q"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "All"],
    ):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_install_runs_the_screen_and_converts(page, source, tmp_path, package):
    home, elsewhere = tmp_path / "venv", tmp_path / "elsewhere"
    run("uv", "venv", "--quiet", "--python", sys.executable, home)
    run("uv", "pip", "install", "--quiet", "--python", home, package(source))
    shutil.rmtree(source)
    steelmud = shutil.which("steelmud", path=home / ("Scripts" if os.name == "nt" else "bin"))
    elsewhere.mkdir()
    (elsewhere / "lout.txt").write_text(block_text())

    assert run(steelmud, "convert", "lout.txt", cwd=elsewhere).splitlines()[1] == "## Lout"
    with running("game", command=[steelmud], cwd=elsewhere) as address:
        open_screen(page, address)
        expect(tab(page, "Encounter").locator(".sm-en-fates th[scope=row]")).to_have_count(4)
    assert (elsewhere / "game" / "campaign.sqlite").exists()
