"""One attack, from the roll to the wound. The fight, the tilt and the exact odds all play these steps."""

from collections.abc import Iterable
from functools import lru_cache

from attrs import define

from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.rules.attacks import PHYSICAL, Damage, Rider
from steelmud_kit.rules.checks import d20
from steelmud_kit.rules.creature import Part, Swing
from steelmud_kit.rules.damage import effective_dr, escapes, resisted, rider_damage, soaked
from steelmud_kit.rules.effects import impose, relieve
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Note, Scene
from steelmud_kit.rules.sums import d20_sum, terms
from steelmud_kit.rules.vitality import hurt, shock

MISS, HIT, CRITICAL = range(3)
VERDICTS = ("miss", "hit", "critical hit")
ARMS_LENGTH = 5


@define
class Blow:
    scene: Scene
    attacker: Fighter
    swing: Swing
    target: Fighter
    feet: int = ARMS_LENGTH
    ran: int = 0  # feet that the attacker has just come, straight at the target
    edge: int = 0
    to_hit: tuple[Part, ...] = ()  # bonuses of the moment
    ac: int = 0  # of the moment, until `roll_to_hit` makes it the whole AC

    verdict: int = MISS
    physical: Damage | None = None
    further: tuple[Damage | Rider, ...] = ()
    riders: tuple[Rider, ...] = ()  # those with no damage, whose saves wait until the target has lived
    suffered: tuple[Rider, ...] = ()  # those with damage, whose saves were failed
    rolled: int = 0  # physical damage before DR
    taken: int = 0
    stunned: bool = False
    follow_up: str = ""  # an attack that this one opens against a Prone target

    @property
    def has_advantage(self) -> bool:
        return self.edge == ADVANTAGE

    @property
    def ally_beside_target(self) -> bool:
        return self.scene.ally_beside(self.attacker, self.target)

    @property
    def merciless(self) -> bool:
        """Whether it passes through all DR."""
        return self.target.status.at_mercy and "Mercy" in self.swing.properties and not self.swing.ranged

    def add_damage(self, extra: Iterable[Damage], reason: str = "") -> None:
        for part in extra:
            if reason and self.scene.log is not None:
                self.scene.note(self.attacker, reason, f"adds {part}")
            kind = part.type or (self.swing.damage[0].type if self.swing.damage else "bludgeoning")
            if kind not in PHYSICAL:
                self.further += (Damage(part.dice, kind),)
            elif self.physical:
                self.physical = Damage(self.physical.dice + part.dice, self.physical.type)
            else:
                self.physical = Damage(part.dice, kind)

    def replace_damage(self, instead: Iterable[Damage]) -> None:
        self.physical = None
        self.further = tuple(part for part in self.further if isinstance(part, Rider))
        self.add_damage(instead)

    def add_rider(self, rider: Rider) -> None:
        if rider.damage:
            self.further += (rider,)
        else:
            self.riders += (rider,)


AIMING: Moment[Blow] = Moment("an attack is about to be rolled")
HITTING: Moment[Blow] = Moment("an attack has hit, and its damage is about to be rolled")


def strike(blow: Blow) -> Blow:
    """Play a whole attack."""
    if roll_to_hit(blow):
        roll_damage(blow)
        land(blow)
    return blow


@lru_cache(maxsize=512)
def attack_verdicts(need: int, critical_from: int) -> tuple[int, ...]:
    """A 1 always misses and a 20 always hits. A lower face is critical only if it hits."""
    hits = [face == 20 or (face > 1 and face >= need) for face in range(21)]
    return tuple(MISS if not hit else CRITICAL if face >= critical_from else HIT for face, hit in enumerate(hits))


def roll_to_hit(blow: Blow) -> int:
    """Roll the attack and, on a hit, settle which dice it deals."""
    scene, attacker, swing, target = blow.scene, blow.attacker, blow.swing, blow.target
    near = blow.feet <= ARMS_LENGTH
    edge = blow.edge | swing.edge | (target.status.near_edge if near else target.status.far_edge)
    ac = blow.ac + target.creature.ac + target.cover.bonus
    if target.slung:
        ac -= target.creature.shield_ac
    if swing.ranged:
        edge |= attacker.status.ranged_edge
        if blow.feet > swing.short_range:
            edge |= DISADVANTAGE
        if target.braced and not target.slung:
            ac += max(0, target.creature.braced_cover - target.cover.bonus)
    else:
        edge |= attacker.status.melee_edge
    blow.edge, blow.ac = edge, ac
    hooks = attacker.creature.hooks
    if AIMING in hooks:
        scene.fire(attacker, AIMING, blow)

    need = blow.ac - swing.to_hit
    for part in blow.to_hit:
        need -= part.amount
    verdicts = attack_verdicts(need, 0 if near and target.status.limp else swing.critical_from)
    face = d20(scene, attacker, swing.name, blow.edge, verdicts)
    blow.verdict = verdict = verdicts[face]
    if attacker.effects:
        relieve(attacker, "Helped")
    if scene.log is not None:
        shown = d20_sum(face, blow.edge, (*swing.why_to_hit, *blow.to_hit), f"against AC {blow.ac}")
        scene.log.append(Note(attacker.name, f"{swing.name} at {target.name}", VERDICTS[verdict], shown))
    if verdict:
        blow.physical, blow.further = swing.physical, swing.further
        if swing.riders:
            blow.riders = tuple(rider for rider in swing.riders if not rider.damage)
        if HITTING in hooks:
            scene.fire(attacker, HITTING, blow)
    return verdict


def roll_damage(blow: Blow) -> None:
    """Work out what the target will take. Its portions are independent, so exact odds can add them up."""
    blow.taken = physical_damage(blow)
    for portion in blow.further:
        blow.taken += further_damage(blow, portion)


def physical_damage(blow: Blow) -> int:
    if not blow.physical:
        return 0
    swing, target = blow.swing, blow.target
    dice = blow.physical.dice.doubled() if blow.verdict == CRITICAL else blow.physical.dice
    blow.rolled = blow.scene.dice.total(dice, "Damage", blow.attacker.name)
    dr = effective_dr(target.dr, swing.ignored) if target.creature.dr and not blow.merciless else 0
    taken = soaked(target.creature, blow.physical.type, blow.rolled, dr, swing.floor)
    if blow.scene.log is not None:
        shown = _damage_sum(blow, blow.physical, dr, taken)
        blow.scene.log.append(Note(target.name, "Damage", f"{taken} {blow.physical.type}", shown))
    return taken


def further_damage(blow: Blow, portion: Damage | Rider) -> int:
    scene, target = blow.scene, blow.target
    if isinstance(portion, Rider):
        passed = escapes(scene, target, portion)
        if not passed:
            blow.suffered += (portion,)
        kind = portion.damage[0].type
        taken = rider_damage(scene, blow.attacker, target, portion, passed, 0 if blow.physical else target.dr)
    else:
        kind = portion.type
        dice = portion.dice.doubled() if blow.verdict == CRITICAL else portion.dice
        taken = resisted(target.creature, kind, max(0, scene.dice.total(dice, "Damage", blow.attacker.name)))
    if taken:
        scene.note(target, "Damage", f"{taken} {kind}, past any DR")
    return taken


def land(blow: Blow) -> None:
    """Let a hit take effect, once its damage is known."""
    dent(blow)
    wound(blow)


def dent(blow: Blow) -> None:
    """Only worn armour dents, and only under a blow that it had to stop."""
    target, rule = blow.target, blow.scene.rules.dents
    if target.dents < target.creature.worn_dr and blow.physical and not blow.merciless:
        target.dents += rule == "every hit" or (rule == "critical hits" and blow.verdict == CRITICAL)


def wound(blow: Blow) -> None:
    """The loss of HP, then the Trauma Check, and then the riders."""
    scene, target = blow.scene, blow.target
    types: tuple[str, ...] = (blow.physical.type,) if blow.physical else ()
    if blow.further:
        types += _further_types(blow)
    hurt(scene, target, blow.taken, types, blow.verdict == CRITICAL)
    if target.state != UP:
        return
    blow.stunned = shock(scene, target, blow.taken)
    for rider in blow.suffered:
        impose(scene, blow.attacker, target, rider)
    for rider in blow.riders:
        if not escapes(scene, target, rider):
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
    elif target.creature.dr:
        dents = Part(target.dents, "Dent" if target.dents == 1 else "Dents")
        less = terms(Part(-amount, reason) for amount, reason in (dents, *blow.swing.ignores))
        spent = ", at least 0" if target.dr < blow.swing.ignored else ""
        text += f" − ({target.creature.dr} DR{less}{spent})" if less else f" − {target.creature.dr} DR"
    if defence := target.creature.defences.get(damage.type):
        return f"{text}, {defence}: {taken}"
    return f"{text} = {taken}" if taken == blow.rolled - dr else f"{text}, raised to the minimum of {taken}"
