import re
from pathlib import Path

import steelmud_kit as sm

ROOT = Path(__file__).parents[1]
REFERENCE = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", REFERENCE, re.S)), {})
    assert (tmp_path / "campaign.sqlite").exists()


def test_every_public_name_is_in_the_reference():
    assert [name for name in sm.__all__ if f"sm.{name}" not in REFERENCE] == []


def test_every_link_leads_to_a_file():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
