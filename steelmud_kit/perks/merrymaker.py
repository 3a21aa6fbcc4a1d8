"""Path of the Merrymaker."""

from steelmud_kit.dice import ADVANTAGE
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.rules.checks import TRYING, Attempt
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.reactions import Disposition
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.sums import d20_sum
from steelmud_kit.rules.tables import load, row_for
from steelmud_kit.rules.talents import COURTING, TALENTS_LISTED, Cue, Overture, Venture, narrated

WELCOMES = load("diplomacy", Disposition)


@perk("Soft Diplomacy", TALENTS_LISTED)
@narrated("middling", "die")
def soft_diplomacy(venture: Venture, row: Perk) -> Cue:
    scene, fighter, overture = venture.scene, venture.fighter, Overture(venture.middling)
    scene.fire(fighter, COURTING, overture)
    face = scene.dice.total(row.dice, row.name, "The GM")
    welcome = row_for(WELCOMES, min(WELCOMES[-1].high, face + sum(part.amount for part in overture.bonuses)))
    if scene.log is not None:
        scene.log.append(Note(fighter.name, row.name, welcome.name, d20_sum(face, 0, overture.bonuses)))
    return Cue(welcome.name, f"{welcome.summary} Keep the roll to yourself, and let {fighter.name} see it in them.")


@perk("Charismatic Presence", TRYING)
def charismatic_presence(attempt: Attempt, row: Perk) -> None:
    """In a fight the engine knows whom a check is against. Elsewhere the GM names the circumstance."""
    if attempt.against and "cha checks" in attempt.trial.tags:
        impression = f"{row.name} on {attempt.against.name}"
        if impression not in attempt.fighter.used:
            attempt.fighter.used += (impression,)
            attempt.edge |= ADVANTAGE


@perk("Guild Connections", COURTING)
def guild_connections(overture: Overture, row: Perk) -> None:
    if overture.middling:
        overture.bonuses.append(Part(row.amount, row.name))


@perk("Lordly Connections", COURTING)
def lordly_connections(overture: Overture, row: Perk) -> None:
    overture.bonuses.append(Part(row.amount, row.name))


@perk("Debt of Renown", TALENTS_LISTED)
@narrated()
def debt_of_renown(venture: Venture, _row: Perk) -> Cue:
    return Cue(
        "A favour is called in",
        f"Ask whom {venture.fighter.name} turns to, and for what. If it is within reason, it is done with no roll.",
    )


@perk("Legendary Revelry", TALENTS_LISTED)
@narrated("die")
def legendary_revelry(venture: Venture, row: Perk) -> Cue:
    name = venture.fighter.name
    hours = venture.scene.dice.total(row.dice, row.name, name)
    return Cue(
        f"{hours} hour{'s' * (hours > 1)} of revelry",
        f"Say who among the great turns up, and what each wants. Until it ends, {name} has Advantage on Charisma "
        "checks.",
    )
