import re
from pathlib import Path

import steelmud_kit as sm

PAGE = Path(__file__).parents[2] / "docs" / "reference.md"


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)), {"sm": sm})
    with sm.Campaign.open("campaign.sqlite") as campaign:
        assert [one.toll.stamina_lost for one in campaign.roster] == [2]
