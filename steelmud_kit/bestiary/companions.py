"""An animal that follows a survivor, with a name and wounds of its own."""

import re
from typing import Any
from uuid import uuid4

from attrs import evolve, field, fields_dict, frozen

from steelmud_kit.combat.morale import FEARLESS
from steelmud_kit.dice import Scripted, distribution
from steelmud_kit.entries import given_name, of_kind, quoted, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.abilities import HIGHEST_SCORE, KEYS, Scores, modifier
from steelmud_kit.rules.arms import hands_of
from steelmud_kit.rules.attacks import Attack
from steelmud_kit.rules.carried import GEAR_FIGURES
from steelmud_kit.rules.creature import NO_TOLL, Creature, Part, Swing, Toll, alive, derive
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.keeping import raising_of
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.talents import Talent, Venture, talents_of, use
from steelmud_kit.survivors import Survivor, career
from steelmud_kit.survivors.shop import less_one


@frozen(kw_only=True, cache_hash=True)
class Companion:
    id: str
    name: str
    keeper: str  # a survivor's id
    animal: Creature = field(eq=lambda animal: animal.build)  # as it was in the wild
    raised: int = 0  # per cent, by its keeper's care
    raised_by: str = ""
    toll: Toll = NO_TOLL

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        wild = derive(self.animal.build, rules, injuries)
        one = _raised(wild, self.raised, self.raised_by) if self.raised else wild
        return evolve(
            one,
            build=self,
            name=self.name,
            kind=f"{wild.kind.partition(' · ')[0]} · {wild.name}",
            toll=self.toll,
            hp=0 if self.toll.dead else max(1, one.max_hp - self.toll.hp_lost),
            morale=FEARLESS,
            named=True,
        )


def _raised(wild: Creature, percent: int, reason: str) -> Creature:
    """Of its AC, only what is over the base rises."""

    def gain(figure: float) -> int:
        return max(0, int(figure * percent / 100))

    def swing(one: Swing) -> Swing:
        written = Attack(**{name: getattr(one, name) for name in fields_dict(Attack)})
        harder = [
            evolve(part, dice=part.dice + gain(float(distribution(str(part.dice)).mean()))) for part in one.damage
        ]
        better = evolve(written, name=one.base, to_hit=one.to_hit + gain(one.to_hit), damage=tuple(harder))
        return next(way for way in hands_of(wild).natural(better) if way.ranged == one.ranged)

    figures = {"hp": wild.max_hp, "stamina": wild.max_stamina, "dr": wild.dr, "speed": wild.speed}
    more = {tag: gain(figure) for tag, figure in (figures | {"ac": wild.ac - FIGURES["base_ac"]}).items()}
    abilities = Scores(*(min(HIGHEST_SCORE, score + gain(score)) for score in wild.abilities))
    return evolve(
        wild,
        abilities=abilities,
        modifiers=dict(zip(KEYS, map(modifier, abilities), strict=True)),
        max_hp=wild.max_hp + more["hp"],
        max_stamina=wild.max_stamina + more["stamina"],
        stamina=wild.max_stamina + more["stamina"],
        ac=wild.ac + more["ac"],
        dr=wild.dr + more["dr"],
        speed=wild.speed + more["speed"],
        stride=wild.stride + gain(wild.stride),
        movement=re.sub(r"\d+", lambda feet: str(int(feet[0]) + gain(int(feet[0]))), wild.movement),
        why={**wild.why, **{tag: (*wild.why[tag], Part(n, reason)) for tag, n in more.items() if n}},
        attacks=tuple(map(swing, wild.attacks)),
    )


def companion_of(creature: object) -> Companion:
    if not (isinstance(creature, Creature) and isinstance(creature.build, Companion)):
        raise SteelMudError(f"{quoted(getattr(creature, 'name', creature))} is not a companion. Win one with tame().")
    return creature.build


def taming_talents(keeper: Creature) -> list[Talent]:
    return [talent for talent in talents_of(keeper) if "animal" in talent.details]


def tame(keeper: Creature, animal: Creature, name: str = "", *, hurt: bool = False, overrule: bool = False) -> Creature:
    """The companion that a survivor wins by beating an animal. `hurt` says that they took damage in that fight.

    With `overrule`, the GM grants it whatever the perks say.
    """
    keeper = alive(career(keeper).creature)
    if isinstance(of_kind(animal, Creature, "Give an animal, such as foe(“Wolf”)").build, Survivor | Companion):
        raise SteelMudError(f"{animal.name} is not a wild animal.")
    if not yes_or_no(overrule, "Overruling") and (reason := _why_not(keeper, animal, yes_or_no(hurt, "Hurt"))):
        raise IllegalActionError(reason)
    called = given_name(name or animal.name, "A companion")
    build = Companion(id=uuid4().hex, name=called, keeper=keeper.id, animal=animal)
    return kept_by(derive(build, keeper.rules), keeper)


def _why_not(keeper: Creature, animal: Creature, hurt: bool) -> str:
    reason = f"{keeper.name} has no perk that wins a companion."
    for talent in taming_talents(keeper):
        try:
            cue = use(talent, Venture(Scene(Scripted(), keeper.rules), Fighter.fresh(keeper), animal, damage=int(hurt)))
        except IllegalActionError as error:
            reason = str(error)
            continue
        if cue.success:
            return ""
        reason = f"{cue.result}. {cue.prompt}"
    return reason


def kept_by(companion: Creature, keeper: Creature) -> Creature:
    """With the figures that this keeper's perks give it."""
    percent, reason = raising_of(keeper)
    return companion.rebuilt(keeper=keeper.id, raised=percent, raised_by=reason)


def changed_companion(
    companion: Creature,
    *,
    name: str | None = None,
    hp: int | str | None = None,
    dead: bool | None = None,
    cure: str = "",
) -> Creature:
    """A companion with a new name, with its HP or its death set by hand, or with a Lingering Injury cured."""
    companion_of(companion)
    if name is not None:
        companion = companion.rebuilt(name=given_name(name, "A companion"))
    if dead is not None:
        companion = _tolled(companion, dead=yes_or_no(dead, "Death"))
    if cure:
        if (injury := INJURIES.spelling(cure)) not in companion.injuries:
            raise SteelMudError(f"{companion.name} has no {injury}.")
        companion = derive(companion.build, companion.rules, less_one(companion.injuries, injury))
    if hp is not None:
        most = alive(companion).max_hp
        companion = _tolled(companion, hp_lost=most - whole_number(hp, "HP", 1, most))
    return companion


def unrested(companion: Creature) -> Creature:
    """After a day with no rest. Its wounds are no longer fresh."""
    return _tolled(companion, bled=False)


def rested(companion: Creature) -> Creature:
    """After a day's natural healing, of which there is none on the day of a wound."""
    toll, least = companion_of(companion).toll, GEAR_FIGURES["companion_healing"]
    if toll.dead or toll.bled:
        return unrested(companion)
    healed = max(least, least + companion.modifiers["con"])
    return _tolled(companion, hp_lost=max(0, companion.max_hp - companion.hp - healed))


def _tolled(companion: Creature, **changes: Any) -> Creature:
    return companion.rebuilt(toll=evolve(companion_of(companion).toll, **changes))
