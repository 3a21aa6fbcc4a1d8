"""Path of the Little Bird. Ear to the Ground and Read the Room need only their rows in `tables/perks.csv`."""

from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.checks import total, total_of, try_at
from steelmud_kit.rules.creature import Creature, Part
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.sums import d20_sum
from steelmud_kit.rules.talents import TALENTS_LISTED, Cue, Venture, narrated

INSIGHT, STEALTH = check_of("Insight"), check_of("Stealth")
STRANGER = "The mark"


@perk("Find a Flaw", TALENTS_LISTED)
@narrated("against", "die")
def find_a_flaw(venture: Venture, _row: Perk) -> Cue:
    return _pry(venture, DISADVANTAGE, "a secret that can be acted on: a debt, a habit, a door left unbarred")


@perk("Uncover a Sin", TALENTS_LISTED)
@narrated("against", "die")
def uncover_a_sin(venture: Venture, _row: Perk) -> Cue:
    return _pry(venture, 0, "a secret grave enough to turn a faction, and say who else would kill to keep it")


@perk("Kingmaker", TALENTS_LISTED)
@narrated()
def kingmaker(venture: Venture, _row: Perk) -> Cue:
    return Cue(
        "A life in their hands",
        f"Ask whom {venture.fighter.name} has been digging into, and name the one thing that would ruin that person. "
        "They will do anything to keep it buried.",
    )


def _pry(venture: Venture, edge: int, secret: str) -> Cue:
    name = venture.fighter.name
    if total_of(venture.scene, try_at(venture.scene, venture.fighter, INSIGHT, edge)) > _concealment(venture):
        return Cue("A secret comes out", f"Give {name} {secret}.", True)
    return Cue("The secret keeps", f"{name} learns nothing. Decide whether the prying was noticed.", False)


def _concealment(venture: Venture) -> int:
    scene, mark = venture.scene, venture.against
    if isinstance(mark, Creature):
        return total(scene, Fighter.fresh(mark), STEALTH)
    face = scene.dice.d20(STEALTH.name, STRANGER)
    if scene.log is not None:
        scene.log.append(Note(STRANGER, STEALTH.name, str(face + mark), d20_sum(face, 0, [Part(mark, "")])))
    return face + mark
