"""What the optional rules make of the road's nights and days. They are written for survivors, and not for play."""

from collections.abc import Iterable

from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Note
from steelmud_kit.survivors import Survivor
from steelmud_kit.survivors.resting import DAY_PASSED, Camp
from steelmud_kit.travel.outing import Outing, Walker


def announce_to(outing: Outing, walkers: Iterable[Walker], moment: Moment[Camp], topic: str) -> bool:
    """Fire a moment of rest for the survivors among these. Returns whether Stamina and features may still return."""
    waiting, breathes = [one for one in walkers if isinstance(one.body.creature.build, Survivor)], True
    while waiting:  # more than once only if one survivor stands in for several
        batch = list({one.body.creature.id: one for one in waiting}.values())
        waiting = [one for one in waiting if one not in batch]
        before = [one.survivor() for one in batch]
        camp = Camp(before, "long", outing.scene.dice)
        if outing.scene.log is not None:
            camp.notes = outing.scene.log
        told = len(camp.notes)
        breathes = camp.announce(moment).breathes and breathes
        if outing.scene.log is not None and any(said := [_said_of(one, camp.notes[told:]) for one in batch]):
            outing.tell(topic, " ".join(filter(None, said)), "noted")
        for one, was in zip(batch, before, strict=True):
            if (now := camp.members[was.id].creature) is not was:
                _become(outing, one, now)
    return breathes


def count_the_day(outing: Outing) -> None:
    """What a rule has kept goes on the sheet each night, as it may change the figures there."""
    if DAY_PASSED in outing.moments:
        announce_to(outing, outing.living, DAY_PASSED, "The day")
    for one in outing.living:
        if one.body.kept != one.body.creature.toll.kept and isinstance(one.body.creature.build, Survivor):
            _become(outing, one, one.survivor())


def _said_of(walker: Walker, notes: list[Note]) -> str:
    own = [f"{note.what} {note.result}" for note in notes if note.who == walker.body.creature.name]
    return f"{walker.body.name}: {'; '.join(own)}." if own else ""


def _become(outing: Outing, walker: Walker, survivor: Creature) -> None:
    was = walker.body
    walker.become(survivor)
    if walker.body.state == "dead":
        outing.tell("Death", f"{was.name} dies.", "bad", True)
    if (walker.body.state, walker.body.status.helpless) != (was.state, was.status.helpless):
        outing.call_the_roll()
