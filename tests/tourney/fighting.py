"""Fights in the lists for tests, in which every die is typed."""

from tests.tracker.playing import answered


def begun(fray, *pairs):
    """With the order as given, the first fighter's turn, and these pairs engaged."""
    count = len(fray.cast)
    for index in range(count):
        fray = fray.rolling(index)
    fray = answered(fray.begin(), *[10] * count)
    for index in range(count):
        fray = fray.set(index, initiative=50 - index)
    for one, other in pairs:
        fray = fray.set(one, engaged=fray[other].name)
    return fray.set(0, turn="now")


def struck(fray, by, weapon, target, *dice):
    return answered(fray.set(by, turn="now").do(weapon, target), *dice)
