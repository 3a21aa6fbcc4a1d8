"""Path of the Chirurgeon, in a fight."""

from steelmud_kit.combat.deeds import OFFERED, Menu, at_the_dying
from steelmud_kit.combat.fight import TURN_STARTED, Fight
from steelmud_kit.perks.catalogue import PERKS, Perk, perk
from steelmud_kit.perks.using import offer
from steelmud_kit.rules.abilities import save_of
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.damage import halved
from steelmud_kit.rules.effects import PRONE, inflict, lift
from steelmud_kit.rules.fighter import Effect
from steelmud_kit.rules.vitality import SOAKING, TENDING, UNCONSCIOUS, Harm, Tending, stanch


@perk("Field Dressings", OFFERED)
def field_dressings(menu: Menu, row: Perk) -> None:
    offer(menu, row, lambda d: stanch(d.fight, d.doer, d.target), "anyone", vet=at_the_dying)


@perk("Field Dressings", TENDING)
@perk("Expert Suturing", TENDING)
def practised_hands(tending: Tending, row: Perk) -> None:
    tending.dc = min(tending.dc, row.dc)


@perk("A Draught of Sleep", OFFERED)
def draught_of_sleep(menu: Menu, row: Perk) -> None:
    if "Drugged" not in menu.doer.status.names:
        offer(menu, row, lambda d: inflict(d.fight, d.doer, Effect("Drugged")))


@borne("Drugged", SOAKING)
def dulled(harm: Harm, effect: Effect) -> None:
    harm.amount = halved(harm.amount)
    harm.scene.note(harm.fighter, effect.condition, f"halves it to {harm.amount}")


@borne("Drugged", TURN_STARTED)
def drowsy(fight: Fight, effect: Effect) -> None:
    """The effect's amount is what has been added to the DC so far."""
    row, sleeper = PERKS["A Draught of Sleep"], fight.actor
    if check(fight, sleeper, save_of(row.save), row.dc + effect.amount, "Staying awake"):
        lift(sleeper, effect, amount=effect.amount + row.amount)
    else:
        inflict(fight, sleeper, UNCONSCIOUS)
        inflict(fight, sleeper, PRONE)
