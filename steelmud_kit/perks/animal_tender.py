"""Path of the Animal Tender. A Way with Animals and In Tandem need only their rows in `tables/perks.csv`."""

from steelmud_kit.errors import IllegalActionError
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.carried import GEAR_FIGURES
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import SIZE_RANK, Creature, Part
from steelmud_kit.rules.keeping import KEPT, Keeping
from steelmud_kit.rules.talents import TALENTS_LISTED, Cue, Venture, narrated

HANDLING = check_of("Animal Handling")


@perk("Win a Beast", TALENTS_LISTED)
@narrated("animal", "damage")
def win_a_beast(venture: Venture, row: Perk) -> Cue:
    animal = venture.against
    if isinstance(animal, Creature) and SIZE_RANK[animal.size] > SIZE_RANK["medium"]:
        raise IllegalActionError(f"{animal.name} is {animal.size.title()}, and {row.name} takes Medium at most.")
    return _tame(venture, "was hurt in the fight" if venture.damage else "")


@perk("Win a Great Beast", TALENTS_LISTED)
@narrated("animal")
def win_a_great_beast(venture: Venture, _row: Perk) -> Cue:
    return _tame(venture, "is Wounded" if venture.fighter.wounded else "")


@perk("Faithful Keeper", TALENTS_LISTED)
@narrated("dc", "die")
def faithful_keeper(venture: Venture, row: Perk) -> Cue:
    name = venture.fighter.name
    if check(venture.scene, venture.fighter, HANDLING, venture.dc, row.name):
        return Cue(
            "The companion is saved", f"Ask how {name} gets to it in time. It is neither killed nor maimed.", True
        )
    return Cue("The companion is not saved", f"{name} is too late. What threatened the animal befalls it.", False)


@perk("Prime Stock", KEPT)
def prime_stock(keeping: Keeping, row: Perk) -> None:
    keeping.raised = Part(GEAR_FIGURES["prime_stock_percent"], row.name)


def _tame(venture: Venture, weakness: str) -> Cue:
    name, animal = venture.fighter.name, venture.against
    if isinstance(animal, Creature) and not animal.beast:
        raise IllegalActionError(f"{animal.name} is not an animal.")
    beaten = f"The beaten {animal.name if isinstance(animal, Creature) else 'animal'}"
    if weakness:
        return Cue("It will not follow", f"{beaten} has seen that {name} {weakness}. Tell how it gets away.", False)
    return Cue("A companion is won", f"{beaten} now follows {name}. Ask how it is calmed, and what it is called.", True)
