"""The figures of Stress and of Luck."""

from steelmud_kit.rules.tables import figures_in

MIND_FIGURES = figures_in("optional_mind_figures")
