"""Men and skirmishes for tests to script."""

from attrs import evolve

from steelmud_kit import men_at_arms as maa
from steelmud_kit.dice import Scripted


def man(*gear, name="Hob", scores=(3, 4, 2, 2, 4, 3), **state):
    """By default Strength 4, so no Damage Bonus, and Speed 7."""
    return evolve(maa.Man(name=name, scores=scores, points=scores, gear=gear), **state)


def lout(*gear, scores=(6, 6, 2, 2, 3, 3), name="Lout", **more):
    """By default no Damage Bonus, a blow of 3 and Speed 6."""
    return maa.foe(name, scores, gear or ["Axe"], **more)


def rolled(method, *arguments, faces=(), **options):
    """A call that must ask for exactly these dice."""
    result = method(*arguments, **options, dice=(dice := Scripted(faces)))
    assert not dice.answers, "some dice were never rolled"
    return result


def begun(men, foes, distance=1, frenzy=1):
    return rolled(maa.skirmish(men, foes, distance).open_round, faces=[frenzy])
