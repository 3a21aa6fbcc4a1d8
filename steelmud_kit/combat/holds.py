"""Who holds whom in a Clinch or a Pin. The hold is an effect on the one who is held."""

from steelmud_kit.combat.field import Field, grips, let_go
from steelmud_kit.rules.creature import SIZE_RANK
from steelmud_kit.rules.effects import PRONE, inflict, is_immune, lay
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import spend_stamina

CLINCHED, PINNED = "Clinched", "Pinned"
# A creature that cannot have these conditions cannot be held so.
NEEDS = {CLINCHED: ("Grappled",), PINNED: ("Grappled", "Restrained", "Prone")}


def stage_of(holder: Fighter, held: Fighter) -> str:
    """Clinched, Pinned or blank."""
    return next((grip.condition for grip in grips(held) if grip.by == holder.index and grip.condition in NEEDS), "")


def victim_of(field: Field, holder: Fighter, *stages: str) -> Fighter | None:
    """Whom a fighter holds, at any stage or at one of these."""
    marked = (field.fighters[index] for index in holder.marks)
    return next((one for one in marked if stage_of(holder, one) in (stages or NEEDS)), None)


def holders_of(field: Field, held: Fighter) -> list[Fighter]:
    """Those who hold a fighter, any who Pin first."""
    found = sorted((grip.condition != PINNED, grip.by) for grip in grips(held) if grip.condition in NEEDS)
    return [field.fighters[by] for _, by in found if by is not None]


def is_wrestling(field: Field, fighter: Fighter) -> bool:
    return not fighter.status.names.isdisjoint(NEEDS) or victim_of(field, fighter) is not None


def too_large(target: Fighter, wrestler: Fighter) -> bool:
    return SIZE_RANK[target.creature.size] > SIZE_RANK[wrestler.creature.size] + 1


def can_hold(holder: Fighter, target: Fighter, stage: str) -> bool:
    return not too_large(target, holder) and not any(is_immune(target, name) for name in NEEDS[stage])


def hold(field: Field, holder: Fighter, target: Fighter, stage: str) -> None:
    """Take a hold, in place of any other. In a Pin both go down, and the one beneath lets go."""
    if holder.state != UP or target.state != UP:  # one has dropped in the struggle
        return
    if former := victim_of(field, holder):
        let_go(holder, former)
    lay(field, holder, target, Effect(stage))
    if stage == PINNED:
        inflict(field, target, PRONE)
        inflict(field, holder, PRONE)
        if victim := victim_of(field, target):
            let_go(target, victim)


def keep_pin(field: Field, holder: Fighter) -> None:
    """As a turn starts, a Pin costs Stamina or slips to a Clinch."""
    if victim := victim_of(field, holder, PINNED):
        cost = FIGURES["pin_stamina"]
        if holder.stamina >= cost and field.dice.agrees(f"Keep {victim.name} Pinned", holder.name, cost):
            field.note(holder, "Pin", f"held, for {cost} Stamina")
            spend_stamina(field, holder, cost)
        else:
            hold(field, holder, victim, CLINCHED)
