"""What a fight has cost a survivor, laid on them as they are now, whatever has changed since it began."""

from collections import Counter

from attrs import evolve

from steelmud_kit.bestiary.companions import Companion
from steelmud_kit.combat.fight import Fight
from steelmud_kit.perks import PERKS
from steelmud_kit.perks.living import WELL_RESTED
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.gear import GEAR, HEALERS_KIT, QUIVER, VIALS, Good, uses_of
from steelmud_kit.rules.kept import carried_over
from steelmud_kit.rules.weariness import LEVELS, brought_home
from steelmud_kit.survivors import Survivor
from steelmud_kit.survivors.shop import with_gear


def after(fight: Fight | None, fighter: Fighter, came_as: Creature, now: Creature) -> Creature:
    """A survivor or a companion. A companion has all its Stamina again."""
    build = now.build
    assert isinstance(build, Survivor | Companion)
    if isinstance(build, Survivor):
        build = _spent(fight, fighter, came_as, build)
    hit = min(fighter.lowest_hp, fighter.hp) < Fighter.fresh(came_as).hp
    toll = evolve(
        build.toll,
        dead=build.toll.dead or fighter.state == "dead",
        bled=build.toll.bled or hit,
        boon="" if WELL_RESTED in came_as.afflictions and not fighter.bearing(WELL_RESTED) else build.toll.boon,
    )
    injuries = (*now.injuries, *fighter.creature.injuries[len(came_as.injuries) :])
    scarred = derive(evolve(build, toll=toll), now.rules, injuries)
    hp, stamina = now.hp + fighter.hp - came_as.hp, now.stamina + fighter.stamina - came_as.stamina
    hp_lost, stamina_lost = max(0, scarred.max_hp - max(1, hp)), max(0, scarred.max_stamina - max(0, stamina))
    return scarred.rebuilt(toll=evolve(toll, hp_lost=hp_lost, stamina_lost=stamina_lost * isinstance(build, Survivor)))


def _spent(fight: Fight | None, fighter: Fighter, came_as: Creature, build: Survivor) -> Survivor:
    """Whoever still holds the field gathers up thrown weapons, and half of what they shot."""
    toll, gear = build.toll, list(build.gear)
    gathers = fighter.state == UP and not (fight and fight.routed == fighter.side)
    spent = Counter(fighter.spent) - Counter(Fighter.fresh(came_as).spent)
    thrown = {swing.base for swing in came_as.attacks if swing.thrown}
    lost = [name for name in spent.elements() if VIALS.get(name) or (name in thrown and not gathers)]
    for name in [*lost, *(effect.item for effect in fighter.bearing("Disarmed") if not gathers)]:
        _remove(gear, name)
    shots = came_as.shots - fighter.shots
    shots -= shots // 2 if gathers and shots > 0 else 0
    wearier, kept = brought_home(fighter)
    resting = [name for name in fighter.used if (perk := PERKS.get(name)) and perk.once_a_rest]
    toll = evolve(
        toll,
        kept=carried_over(toll.kept, came_as.toll.kept, kept),
        exhaustion=min(len(LEVELS), toll.exhaustion + wearier),
        used=(*toll.used, *(name for name in resting if name not in (*toll.used, *came_as.toll.used))),
        worn=(*toll.worn, *(name for name in fighter.worn if name in gear)),
        shots=_open_one(gear, QUIVER, toll.shots + shots),
        kit_uses=_open_one(gear, HEALERS_KIT, toll.kit_uses + spent[HEALERS_KIT.name]),
    )
    return with_gear(evolve(build, toll=toll), gear)


def _remove(gear: list[str], name: str) -> bool:
    """One of that very name, or else of the same bundled row."""
    row = GEAR.get(name)
    held = name if name in gear else next((held for held in reversed(gear) if row and GEAR.get(held) is row), None)
    if held:
        gear.remove(held)
    return bool(held)


def _open_one(gear: list[str], item: Good, used: int) -> int:
    """Throw out the empty ones, and say what is gone from the one that is open."""
    while used >= item.uses and _remove(gear, item.name):
        used -= item.uses
    return max(0, used) if uses_of(item, gear) else 0
