"""Live fights for tests, in which every die is typed."""

import steelmud_kit as sm


def answered(fight, *answers):
    """Give exactly the answers that the waiting order needs."""
    for answer in answers:
        fight = fight.answer(answer)
    assert fight.prompt is None
    return fight


def staged(party, foes, distance=10, **more):
    """Begun, with everyone on real dice and the order as given."""
    count = len(party) + len(foes)
    fight = sm.fight(party, foes, distance=distance, typed=range(count), seed=1, **more)
    fight = answered(fight.begin(), *[10] * count)
    for index in range(count):
        fight = fight.set(index, initiative=50 - index)
    return fight.set(0, turn="now")


def option(fight, name, *target, **by):
    return next((one for one in fight.options(*target, **by) if one.name == name), None)
