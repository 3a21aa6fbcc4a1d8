"""What using any Active perk involves: being able to, choosing to, and paying for it."""

from collections.abc import Callable, Iterator
from typing import Any

from attrs import evolve

from steelmud_kit.combat.blows import aim, deliver, in_hand, is_natural
from steelmud_kit.combat.deeds import Aim, Deed, Doing, Menu, require
from steelmud_kit.combat.economy import spend, spend_attack
from steelmud_kit.perks.catalogue import Perk
from steelmud_kit.rules.attacks import Damage, Rider
from steelmud_kit.rules.blow import ARMS_LENGTH, Blow
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.harm import afflict
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import spend_stamina


def can_use(fighter: Fighter, row: Perk) -> bool:
    barred = row.kind != "Passive" and (fighter.status.helpless or fighter.status.dazed)
    return fighter.state == UP and fighter.stamina >= row.stamina and not barred


def pay(scene: Scene, fighter: Fighter, row: Perk) -> None:
    scene.note(fighter, row.name, f"{row.stamina} Stamina" if row.stamina else "used")
    spend_stamina(scene, fighter, row.stamina)


def takes_up(scene: Scene, fighter: Fighter, row: Perk) -> bool:
    """Offer a perk whose moment has come. If it is taken, its Stamina and any Reaction are spent."""
    reacts = row.time == "Reaction"
    if not can_use(fighter, row) or (reacts and not scene.can_react(fighter)):
        return False
    if not scene.dice.agrees(row.name, fighter.name, row.stamina):
        return False
    fighter.reaction &= not reacts
    pay(scene, fighter, row)
    return fighter.state == UP


def offer(
    menu: Menu,
    row: Perk,
    play: Callable[[Doing], object],
    aim: Aim = "nobody",
    how: str = "",
    swing: Swing | None = None,
    vet: Callable[[Doing], object] = lambda _: None,
    **more: Any,
) -> None:
    """Put a perk on the menu. `how` tells one way of using it from another."""

    def vetted(doing: Doing) -> None:
        require(can_use(doing.doer, row), f"{doing.doer.name} cannot use {row.name} now.")
        vet(doing)

    def paid(doing: Doing) -> None:
        if row.time == "attack":
            spend_attack(doing.fight, doing.swing)
        elif row.time == "Action" or row.time == "Bonus Action":
            spend(doing.fight, row.time)
        pay(doing.fight, doing.doer, row)
        if doing.doer.state == UP and not doing.doer.status.helpless:
            play(doing)

    if can_use(menu.doer, row):
        name = row.name + (f" with {swing.base}" if swing and swing.base != row.name else "") + (how and f": {how}")
        more.setdefault("feet", swing.carries if swing else row.feet or ARMS_LENGTH)
        menu.deeds.append(
            Deed(
                name=name,
                group="Perks",
                time=row.time or "free",
                play=paid,
                vet=vetted,
                aim=aim,
                stamina=row.stamina,
                swing=swing,
                summary=row.summary,
                **more,
            )
        )


def weapons(fighter: Fighter, test: Callable[[Swing], object] = bool) -> Iterator[Swing]:
    """The attacks in hand that pass a test, apart from fists, teeth and claws."""
    return (s for s in fighter.creature.attacks if test(s) and in_hand(fighter, s) and not is_natural(s))


def is_melee(swing: Swing) -> bool:
    return not swing.ranged


def strikes(doing: Doing, target: Fighter | None = None, **changes: Any) -> Blow:
    """Make the deed's attack, with some of the blow's fields set."""
    blow = aim(doing.fight, doing.doer, doing.swing, target or doing.target)
    for name, value in changes.items():
        setattr(blow, name, value)
    return deliver(doing.fight, blow)


def rider_of(row: Perk, user: Fighter, **changes: Any) -> Rider:
    """The row's save, damage and conditions. Those last through the target's next turn."""
    creature = user.creature
    dc = row.dc or (FIGURES["perk_dc"] + creature.rules.proficiency + creature.modifiers[row.by] if row.by else 0)
    damage = (Damage(row.dice, row.type),) if row.type else ()
    return evolve(Rider(ability=row.save, dc=dc, damage=damage, conditions=row.inflicts, turns=1), **changes)


def puts_to_save(doing: Doing, row: Perk, *targets: Fighter, **changes: Any) -> list[Fighter]:
    """Put the deed's targets, or else these, to the row's save. Returns those who failed and still stand."""
    failed = afflict(doing.fight, doing.doer, targets or doing.targets, rider_of(row, doing.doer, **changes))
    return [one for one in failed if one.state == UP]


def opens_with_hit(doing: Doing, row: Perk, blow: Blow, **changes: Any) -> list[Fighter]:
    """If a blow has hit someone who still stands, put them to the row's save."""
    return puts_to_save(doing, row, blow.target, **changes) if blow.verdict and blow.target.state == UP else []
