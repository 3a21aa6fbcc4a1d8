"""Whether an attack can be made in a fight, and playing one that can. Nothing here spends an action."""

from attrs import frozen

from steelmud_kit.combat import marshalling
from steelmud_kit.combat.field import gap, in_sight
from steelmud_kit.combat.fight import CHOOSING, Fight, Made
from steelmud_kit.combat.holds import PINNED, is_wrestling
from steelmud_kit.combat.odds import mean_damage
from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.blow import ARMS_LENGTH, Blow
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.effects import PRONE, inflict
from steelmud_kit.rules.fighter import PRESENT, UP, Fighter
from steelmud_kit.rules.riding import braces
from steelmud_kit.rules.striking import strike
from steelmud_kit.rules.tables import load


@frozen
class NaturalWeapon:
    name: str


NATURAL = tuple(row.name for row in load("natural_weapons", NaturalWeapon))


def is_natural(swing: Swing) -> bool:
    """Whether it is made with a fist, teeth, claws or the like."""
    return any(word.startswith(NATURAL) for word in swing.base.lower().split())


def in_hand(attacker: Fighter, swing: Swing) -> bool:
    """Whether an attack can be made at all, at any target."""
    if swing.limit and attacker.spent.count(swing.base) >= swing.limit:
        return False
    if (swing.draws and not attacker.shots) or (swing.mounted and not attacker.mounted):
        return False
    return not attacker.status.hampered or _unhampered(attacker, swing)


def _unhampered(attacker: Fighter, swing: Swing) -> bool:
    names = attacker.status.names
    about_it = (CONDITIONS[effect.condition] for effect in attacker.effects if effect.item == swing.base)
    if "Bound" in names or any("hampered" in condition.flags for condition in about_it):
        return False
    light = "Light" in (swing.weapon or swing).properties
    return PINNED not in names or (not swing.ranged and (light or is_natural(swing)))


def usable(attacker: Fighter, swing: Swing, target: Fighter) -> bool:
    """Whether an attack is in hand and suits its target, at whatever distance."""
    return in_hand(attacker, swing) and (not swing.needs or swing.needs in target.status.names)


def aim(fight: Fight, attacker: Fighter, swing: Swing, target: Fighter) -> Blow:
    """A legal attack, not yet rolled."""
    feet = ARMS_LENGTH if target.index in attacker.contacts else gap(attacker, target)
    if target.side == attacker.side or target.state not in PRESENT:
        raise IllegalActionError(f"{target.name} is not there to be fought.")
    plain = not (attacker.effects or target.effects or target.cover.total or swing.limited)
    if not (plain or in_sight(attacker, target)):
        raise IllegalActionError(f"Total Cover stands between {attacker.name} and {target.name}.")
    if not (plain or usable(attacker, swing, target)):
        raise IllegalActionError(f"{attacker.name} cannot use {swing.name} on {target.name} now.")
    if feet > swing.carries:
        raise IllegalActionError(f"{target.name} is {feet} feet off, beyond the reach of {swing.name}.")
    blow = Blow(fight, attacker, swing, target, feet)
    if swing.ranged and "steady aim" not in attacker.creature.knacks and fight.threatened(attacker):
        blow.edge = DISADVANTAGE
    if (attacker.effects or attacker.marks) and _is_unwieldy(swing) and is_wrestling(fight, attacker):
        blow.edge = DISADVANTAGE
    return blow


def _is_unwieldy(swing: Swing) -> bool:
    return not {"Reach", "Two-Handed"}.isdisjoint((swing.weapon or swing).properties)


def deliver(fight: Fight, blow: Blow) -> Blow:
    """Play an attack, and all that follows from it."""
    attacker, swing = blow.attacker, blow.swing
    if swing.spends:
        attacker.spent += (swing.base,)
    if swing.draws:
        attacker.shots -= 1
    attacker.slung = swing.two_handed
    own_turn = attacker is fight.actor
    if own_turn and fight.ran:
        blow.ran, fight.ran = fight.ran if fight.ran_at == blow.target.index else 0, 0
    before = fight.customs and marshalling.watch(fight, blow, _is_unwieldy(swing))
    strike(blow)
    target = blow.target  # which may now be someone who stepped in the way
    if own_turn and CHOOSING in attacker.creature.hooks:
        fight.made += (Made(swing.name, target.index, bool(blow.verdict)),)
    if blow.verdict:
        if target.mounted and blow.taken and target.state == UP and not braces(fight, target, blow.brace_dc):
            inflict(fight, target, PRONE)
        if blow.follow_up and own_turn and target.state == UP and PRONE in target.effects:
            fight.opened = (blow.follow_up, target.index)
        if before:
            marshalling.score(fight, blow, before)
        fight.harmed(target, attacker)
    elif blow.taken:
        fight.harmed(target, attacker)
    return blow


def best_reply(fighter: Fighter, target: Fighter) -> Swing | None:
    """The melee attack that would do the most, of those that can be made from where the two stand."""
    if not in_sight(fighter, target) or target.state not in PRESENT:
        return None
    feet = gap(fighter, target)
    swings = [s for s in fighter.creature.attacks if not s.ranged and feet <= s.reach and usable(fighter, s, target)]
    return max(swings, key=lambda swing: mean_damage(fighter.creature, swing, target.creature), default=None)


def strike_back(fight: Fight, fighter: Fighter, target: Fighter) -> None:
    """Make one melee attack out of turn, if any can be made."""
    if fighter.state == UP and not fighter.status.helpless and (swing := best_reply(fighter, target)):
        deliver(fight, aim(fight, fighter, swing, target))
