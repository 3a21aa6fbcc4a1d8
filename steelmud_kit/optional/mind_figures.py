"""The figures of Stress and of Luck."""

from steelmud_kit.rules.tables import Figure, load

MIND_FIGURES = {row.name: row.value for row in load("optional_mind_figures", Figure)}
