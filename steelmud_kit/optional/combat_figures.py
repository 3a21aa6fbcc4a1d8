"""The figures of the optional rules of combat."""

from steelmud_kit.rules.tables import Figure, load

COMBAT_FIGURES = {row.name: row.value for row in load("optional_combat_figures", Figure)}
