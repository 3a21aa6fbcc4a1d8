"""The figures of the optional rules of the road."""

from steelmud_kit.rules.tables import figures_in

ROAD_FIGURES = figures_in("optional_road_figures")
