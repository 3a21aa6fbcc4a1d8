"""The figures of the optional rules of combat."""

from steelmud_kit.rules.tables import figures_in

COMBAT_FIGURES = figures_in("optional_combat_figures")
