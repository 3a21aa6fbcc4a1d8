"""The whole bestiary as a table."""

lazy import pandas as pd

from steelmud_kit.bestiary.finding import foe, search
from steelmud_kit.rules.house import Rules


def foe_table(query: str = "", *, rules: Rules | None = None) -> pd.DataFrame:
    """Every bundled foe, or those that a search finds, a row each, by id."""
    found = [(one, foe(one.id, rules=rules)) for one in search(query, limit=None)]
    listed = {key: [getattr(one, key) for one, _ in found] for key in ("id", "name", "source", "size", "type")}
    figures = {
        key.removeprefix("max_"): [getattr(creature, key) for _, creature in found]
        for key in ("max_hp", "max_stamina", "ac", "dr", "morale", "speed", "named")
    }
    attacks = [", ".join(dict.fromkeys(swing.base for swing in creature.attacks)) for _, creature in found]
    return pd.DataFrame({**listed, **figures, "attacks": attacks, "note": [one.note for one, _ in found]}).set_index(
        "id"
    )
