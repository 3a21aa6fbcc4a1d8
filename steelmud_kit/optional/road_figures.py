"""The figures of the optional rules of the road."""

from steelmud_kit.rules.tables import Figure, load

ROAD_FIGURES = {row.name: row.value for row in load("optional_road_figures", Figure)}
