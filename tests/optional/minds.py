"""Survivors who bear Stress. Ann has Sanity 10 and Resolve 3, and +0 on Intelligence and Wisdom saves."""

from attrs import evolve

from steelmud_kit.rules.kept import Kept, amount_of, items_of
from tests.kit import person
from tests.optional.switching import on

STRESS = on("Stress")


def ann(stress=0, afflictions=(), felt=(), quiet=(), insane=(), rules=STRESS, copper=1000, **more):
    held = {"Affliction": afflictions, "Trauma": (*felt, *quiet, *insane), "Trauma felt": (*felt, *insane)}
    kept = [Kept(kind, name, 1) for kind, names in (held | {"Insanity": insane}).items() for name in names]
    one = person("Mace", rules=rules, **more)
    toll = evolve(one.toll, kept=tuple(sorted(kept + [Kept("Stress", "", stress)] * bool(stress))))
    return one.rebuilt(toll=toll, copper=copper)


def _kept(one):
    return getattr(one, "toll", one).kept


def stress(one):
    """Of a survivor or a fighter."""
    return amount_of(_kept(one), "Stress")


def traumas(one):
    return set(items_of(_kept(one), "Trauma"))


def gauge(one, label):
    return next((gauge for gauge in one.gauges if gauge.label == label), None)
