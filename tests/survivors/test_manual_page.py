import re
from pathlib import Path


def test_the_examples_in_the_party_s_manual_run(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "party.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.S)), names)
    assert names["wat"].hp == 2 + 3 + 2 + 4
    assert names["draft"].offer("Pinning Shot").why_not in page
    assert (tmp_path / "party.html").exists()
