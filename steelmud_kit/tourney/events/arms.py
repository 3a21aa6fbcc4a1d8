"""The weapons that are allowed in the lists, and those that are lent."""

from attrs import evolve, frozen

from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.arms import FIST, hands_of, routines_of
from steelmud_kit.rules.creature import Creature, Swing, derive
from steelmud_kit.rules.gear import VIALS, WEAPONS, Weapon
from steelmud_kit.rules.house import Rules

ARMS = [row.name for row in WEAPONS if row.kind == "melee"]  # on which a Pas d'Armes can be agreed
LENT_BOW, LENT_KNIFE = WEAPONS["Shortbow"], WEAPONS["Throwing Dagger"]


@frozen
class Armed:
    """Someone as they come into the lists: with nothing to shoot or throw, and only the agreed `arm` if any."""

    own: Creature
    arm: str = ""
    on_foot: bool = False

    @property
    def id(self) -> str:
        return self.own.id

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        person = derive(self.own.build, rules, injuries)
        gear = tuple(name for name in person.gear if not ((vial := VIALS.get(name)) and vial.feet))
        person = evolve(person, build=self, gear=gear, blasts=(), mount=None if self.on_foot else person.mount)
        swings = [swing for swing in person.attacks if not swing.ranged]
        if swings and not self.arm:
            return evolve(person, attacks=tuple(swings))
        weapon = WEAPONS[self.arm] if self.arm else FIST
        held = [swing for swing in swings if swing.weapon and swing.weapon.name == weapon.name][:1] or [
            _lent(person, weapon, ranged=False)
        ]
        attacks = (*held, *(swing for swing in swings if swing.weapon is FIST and weapon is not FIST))
        routines = routines_of((), attacks, max(map(len, person.routines)))
        return evolve(person, attacks=attacks, off_hands={}, routines=routines)


def agreed_arm(arm: str) -> str:
    if arm and WEAPONS[arm].name not in ARMS:
        raise SteelMudError(f"A Pas d'Armes is fought on foot and hand to hand, so not with the {WEAPONS[arm].name}.")
    return arm and WEAPONS[arm].name


def armed(creature: Creature, arm: str, on_foot: bool) -> Creature:
    return derive(Armed(creature, arm, on_foot), creature.rules, creature.injuries)


def missile_of(creature: Creature, thrown: bool) -> Swing:
    """Their surest bow or crossbow, or else their surest thrown weapon. The marshal lends one to those without."""

    def suits(swing: Swing) -> bool:
        if thrown:
            return swing.thrown
        return swing.weapon.kind in {"bow", "crossbow"} if swing.weapon else "bow" in swing.base.lower()

    own = [swing for swing in creature.attacks if swing.ranged and suits(swing)]
    lent = _lent(creature, LENT_KNIFE if thrown else LENT_BOW, ranged=True)
    return max(own, key=lambda swing: (swing.to_hit, -swing.critical_from), default=lent)


def _lent(creature: Creature, weapon: Weapon, ranged: bool) -> Swing:
    one_handed = evolve(weapon, versatile=None) if creature.shield_ac and weapon.versatile else weapon
    return hands_of(creature).wield(weapon.short_name, one_handed, ranged)
