"""The steps of an attack, from the roll to the wound. The fight, the tilt and the exact odds all play these."""

from functools import lru_cache

from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.rules.attacks import Damage, Rider
from steelmud_kit.rules.blow import (
    AIMING,
    ARMS_LENGTH,
    CRITICAL,
    EVADED,
    FOLLOWED,
    HIT,
    HITTING,
    LANDED,
    MISS,
    MISSED,
    STRUCK,
    TARGETED,
    VERDICTS,
    Blow,
)
from steelmud_kit.rules.checks import d20
from steelmud_kit.rules.conditions import status_of
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.damage import effective_dr, escapes, halved, rider_damage, soaked, unstopped
from steelmud_kit.rules.effects import impose, relieve
from steelmud_kit.rules.fighter import UP
from steelmud_kit.rules.sums import d20_sum, terms
from steelmud_kit.rules.vitality import hurt, shock


def strike(blow: Blow) -> Blow:
    """Play a whole attack."""
    if not roll_to_hit(blow):
        if blow.physical:
            roll_damage(blow)
            wound(blow)
        if MISSED in blow.attacker.creature.hooks:
            blow.scene.fire(blow.attacker, MISSED, blow)
        if EVADED in blow.target.creature.hooks:
            blow.scene.fire(blow.target, EVADED, blow)
    elif not blow.harmless:
        roll_damage(blow)
        if blow.target.creature.worn_dr:
            dent(blow)
        wound(blow)
        if FOLLOWED in blow.attacker.creature.hooks:
            blow.scene.fire(blow.attacker, FOLLOWED, blow)
        if LANDED in blow.target.creature.hooks:
            blow.scene.fire(blow.target, LANDED, blow)
    return blow


@lru_cache(maxsize=512)
def attack_verdicts(need: int, critical_from: int) -> tuple[int, ...]:
    """A 1 always misses and a 20 always hits. A lower face is critical only if it hits."""
    hits = [face == 20 or (face > 1 and face >= need) for face in range(21)]
    return tuple(MISS if not hit else CRITICAL if face >= critical_from else HIT for face, hit in enumerate(hits))


def take_aim(blow: Blow) -> None:
    """Settle the roll's edge and bonuses, and the AC that it must meet."""
    scene, attacker, swing, target = blow.scene, blow.attacker, blow.swing, blow.target
    own, other = attacker.status, target.status
    if blow.heedless:
        own = status_of(own.names - {blow.heedless})
    edge = blow.edge | swing.edge | (other.near_edge if blow.feet <= ARMS_LENGTH else other.far_edge)
    cover = target.cover.bonus if target.cover.bonus > other.cover else other.cover
    if swing.ranged:
        edge |= own.ranged_edge
        if blow.feet > swing.short_range:
            edge |= DISADVANTAGE
        if target.braced and not target.slung:
            cover = max(cover, target.creature.braced_cover)
    else:
        edge |= own.melee_edge
    blow.edge, blow.cover, blow.critical_from = edge, cover, swing.critical_from
    if target.effects or TARGETED in target.creature.hooks:
        scene.fire(target, TARGETED, blow)
    if attacker.effects or AIMING in attacker.creature.hooks:
        scene.fire(attacker, AIMING, blow)
        relieve(attacker, "Helped")
    blow.ac += target.ac + blow.cover


def roll_to_hit(blow: Blow) -> int:
    """Roll the attack and, on a hit, settle which dice it deals."""
    take_aim(blow)
    scene, attacker, swing, target = blow.scene, blow.attacker, blow.swing, blow.target
    need = blow.ac - swing.to_hit
    for part in blow.to_hit:
        need -= part.amount
    verdicts = attack_verdicts(need, 0 if target.status.limp and blow.feet <= ARMS_LENGTH else blow.critical_from)
    blow.face = face = d20(scene, attacker, swing.name, blow.edge, verdicts)
    blow.verdict, blow.margin = verdicts[face], face - need
    if scene.log is not None:
        shown = d20_sum(face, blow.edge, (*swing.why_to_hit, *blow.to_hit), f"against AC {blow.ac}")
        scene.note(attacker, f"{swing.name} at {target.name}", VERDICTS[blow.verdict], shown)
    if blow.verdict and (target.effects or STRUCK in target.creature.hooks):
        scene.fire(target, STRUCK, blow)
    if blow.verdict and not blow.harmless:
        blow.physical, blow.further = swing.physical, swing.further
        if swing.riders:
            blow.riders = tuple(rider for rider in swing.riders if not rider.damage)
        if blow.coated:
            blow.add_rider(blow.coated)
        if attacker.effects or HITTING in attacker.creature.hooks:
            scene.fire(attacker, HITTING, blow)
    elif blow.glance and not blow.harmless:
        blow.physical = blow.glance
    return blow.verdict


def roll_damage(blow: Blow) -> None:
    """Work out what the target will take. Its portions are independent, so exact odds can add them up."""
    blow.taken = physical_damage(blow)
    for portion in blow.further:
        blow.taken += further_damage(blow, portion)
    for reason in blow.halvings:
        blow.taken = halved(blow.taken)
        blow.scene.note(blow.target, reason, f"halves it to {blow.taken}")


def physical_damage(blow: Blow) -> int:
    if not blow.physical:
        return 0
    swing, target = blow.swing, blow.target
    dice = blow.physical.dice.doubled() if blow.verdict == CRITICAL else blow.physical.dice
    blow.rolled = blow.scene.dice.total(dice, "Damage", blow.attacker.name)
    dr = target.dr + blow.braced.amount if blow.braced else target.dr
    if dr:
        ignored = swing.ignored + (dr // 2 if blow.halves_dr else 0)
        for part in blow.gained:
            ignored += part.amount
        dr = 0 if blow.merciless else effective_dr(dr, ignored)
    floor = 0 if blow.glance is blow.physical or (blow.braced and blow.rolled <= dr) else swing.floor
    taken = soaked(target.creature, blow.physical.type, blow.rolled, dr, floor)
    if blow.scene.log is not None:
        blow.scene.note(target, "Damage", f"{taken} {blow.physical.type}", _damage_sum(blow, blow.physical, dr, taken))
    if blow.braced and not taken:
        blow.physical, blow.sure_dents = None, 0  # it was stopped dead, and leaves no Dent
    return taken


def further_damage(blow: Blow, portion: Damage | Rider) -> int:
    scene, attacker, target = blow.scene, blow.attacker, blow.target
    if isinstance(portion, Rider):
        passed = escapes(scene, target, portion, attacker)
        if not passed:
            blow.suffered += (portion,)
        return rider_damage(scene, attacker, target, portion, passed, 0 if blow.swing.physical else target.dr)
    dice = portion.dice.doubled() if blow.verdict == CRITICAL else portion.dice
    rolled = scene.dice.total(dice, f"{portion.type.title()} damage", attacker.name)
    taken = unstopped(scene, attacker, target, portion, rolled)
    if scene.log is not None:
        scene.note(target, "Damage", f"{taken} {portion.type}", f"{rolled} on {dice}, past any DR")
    return taken


def dent(blow: Blow) -> None:
    """Only worn armour dents, and only under a blow that it had to stop."""
    target, rule = blow.target, blow.scene.rules.dents
    if blow.sure_dents:
        target.dents = min(target.creature.worn_dr, target.dents + blow.sure_dents)
    elif target.dents < target.creature.worn_dr and blow.physical and not blow.merciless:
        target.dents += rule == "every hit" or (rule == "critical hits" and blow.verdict == CRITICAL)


def wound(blow: Blow) -> None:
    """The loss of HP, then the Trauma Check, and then the riders."""
    scene, target = blow.scene, blow.target
    types: tuple[str, ...] = (blow.physical.type,) if blow.physical else ()
    if blow.further:
        types += _further_types(blow)
    cushion = target.creature.max_cushion and target.cushion
    blow.taken = hurt(scene, target, blow.taken, types + blow.tags, blow.verdict == CRITICAL)
    if target.state != UP:
        return
    blow.stunned = shock(scene, target, blow.taken - cushion)
    for rider in blow.suffered:
        impose(scene, blow.attacker, target, rider)
    for rider in blow.riders:
        if not escapes(scene, target, rider, blow.attacker):
            impose(scene, blow.attacker, target, rider)


def _further_types(blow: Blow) -> tuple[str, ...]:
    parts = (portion.damage if isinstance(portion, Rider) else (portion,) for portion in blow.further)
    return tuple(part.type for damage in parts for part in damage)


def _damage_sum(blow: Blow, damage: Damage, dr: int, taken: int) -> str:
    """As in 9 + 3 Str − (12 DR − 2 Dents − 3 Anti-Armor) = 5."""
    target, bonus = blow.target, damage.dice.bonus if damage.dice.pools else 0
    text = f"{blow.rolled - bonus}{terms([Part(bonus, blow.swing.why_damage)])}"
    if blow.merciless:
        text += ", past all DR,"
    elif (whole := target.creature.dr + target.dr_shift) > 0 or blow.braced:
        more = [Part(-target.dents, "Dent" if target.dents == 1 else "Dents"), *filter(None, [blow.braced])]
        half = Part((whole + sum(part.amount for part in more)) // 2 if blow.halves_dr else 0, blow.halves_dr)
        more += [Part(-amount, reason) for amount, reason in (half, *blow.swing.ignores, *blow.gained)]
        spent = ", at least 0" if whole + sum(part.amount for part in more) < 0 else ""
        text += f" − ({whole} DR{terms(more)}{spent})" if terms(more) else f" − {whole} DR"
    if defence := target.creature.defences.get(damage.type):
        return f"{text}, {defence}: {taken}"
    return f"{text} = {taken}" if taken == blow.rolled - dr else f"{text}, raised to the minimum of {taken}"
