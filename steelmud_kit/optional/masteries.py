"""Modified fifth edition: eight masteries. Each is learned once, and works with every weapon that has it."""

from typing import Any

from attrs import field, frozen

from steelmud_kit.combat import attacking
from steelmud_kit.combat.blows import aim, deliver
from steelmud_kit.combat.deeds import OFFERED, Deed, Doing, Menu, require
from steelmud_kit.combat.field import gap
from steelmud_kit.dice import ADVANTAGE, Dice
from steelmud_kit.entries import listed
from steelmud_kit.optional.combat_figures import COMBAT_FIGURES
from steelmud_kit.optional.swings import unmodified
from steelmud_kit.perks.using import is_melee, weapons
from steelmud_kit.rules.attacks import Damage, Remark, Rider
from steelmud_kit.rules.blow import AIMING, FOLLOWED, Blow
from steelmud_kit.rules.creature import SIZE_RANK, Swing
from steelmud_kit.rules.damage import escapes
from steelmud_kit.rules.effects import PRONE, inflict, is_immune, lay, lift, relieve
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.gear import WEAPONS
from steelmud_kit.rules.kept import amount_of, items_of
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import Named, catalogue, known
from steelmud_kit.survivors import career
from steelmud_kit.survivors.errands import ERRANDS, Agenda, Choice, Cost, Errand
from steelmud_kit.survivors.interludes import Interlude


@frozen(kw_only=True)
class Mastery(Named):
    amount: int
    summary: str
    weapons: tuple[str, ...] = field(validator=known(WEAPONS))

    @property
    def described(self) -> str:
        return f"{self.summary} With {listed((WEAPONS[name].short_name for name in self.weapons), 'or')}."


RULE, RENOWN = "Weapon Masteries", COMBAT_FIGURES["mastery_renown"]
MASTERIES = catalogue("mastery", "masteries", Mastery)
MASTERY_OF = {weapon: row.name for row in MASTERIES for weapon in row.weapons}
UNTIL_NEXT_TURN = {"Sap": Effect("Sapped", turns=1, at_start=True), "Slow": Effect("Slowed", turns=1, at_start=True)}


def mastery_in(fighter: Fighter, swing: Swing) -> str:
    """The weapon's mastery, if the fighter has learned it."""
    name = MASTERY_OF.get(swing.weapon.name, "") if fighter.kept and swing.weapon else ""
    return name if name and amount_of(fighter.kept, RULE, name) else ""


def _modifier(swing: Swing) -> int:
    return swing.why_to_hit[0].amount


@optional(RULE, DRAWN_UP)
def on_the_card(sheet: Sheet, _row: OptionalRule) -> None:
    known_now = [MASTERIES[name] for name in items_of(sheet.toll.kept, RULE)]
    sheet.remarks += [Remark(f"{row.name} mastery", row.described, applied=True) for row in known_now]


@optional(RULE, ERRANDS)
def learning(agenda: Agenda, _row: OptionalRule) -> None:
    def learn(interlude: Interlude, name: str) -> None:
        interlude.keep(RULE, 1, name)
        interlude.note(f"{name} mastery", "learned", f"{RENOWN} Renown")

    def give_back(interlude: Interlude, name: str) -> None:
        interlude.keep(RULE, 0, name)
        interlude.survivor = career(interlude.survivor).award(renown=RENOWN).creature
        interlude.note(f"{name} mastery", "given back", f"for {RENOWN} Renown")

    held = items_of(agenda.survivor.toll.kept, RULE)
    carried = {MASTERY_OF[weapon.name] for name in agenda.survivor.gear if (weapon := WEAPONS.get(name))}
    offered = tuple(
        Choice(row.name, row.described, barred=f"They have {row.name} already." if row.name in held else "")
        for row in sorted(MASTERIES, key=lambda row: row.name not in carried)
    )
    summary = "It works with every weapon that has it. Those of the weapons that they carry come first."
    agenda.errands.append(
        Errand(name="Learn a mastery", rule=RULE, summary=summary, run=learn, choices=offered, cost=Cost(RENOWN))
    )
    if held:
        choices = tuple(Choice(name) for name in held)
        agenda.errands.append(
            Errand(name="Give a mastery back", rule=RULE, summary="Its Renown returns.", run=give_back, choices=choices)
        )


@optional(RULE, AIMING)
def before_the_roll(blow: Blow, _row: OptionalRule) -> None:
    attacker, swing = blow.attacker, blow.swing
    if attacker.effects:
        relieve(attacker, UNTIL_NEXT_TURN["Sap"].condition)
        for effect in attacker.bearing("Vexing"):
            if effect.of in {None, blow.target.index}:
                blow.edge |= ADVANTAGE
                lift(attacker, effect)
    if blow.scene.in_combat and mastery_in(attacker, swing) == "Graze" and _modifier(swing) > 0:
        blow.glance = Damage(Dice(bonus=_modifier(swing)), swing.damage[0].type)


@optional(RULE, FOLLOWED)
def after_a_hit(blow: Blow, _row: OptionalRule) -> None:
    scene, attacker, target = blow.scene, blow.attacker, blow.target
    if not (scene.in_combat and attacker.state == target.state == UP):
        return
    match name := mastery_in(attacker, blow.swing):
        case "Sap" | "Slow" if blow.taken or name == "Sap":
            lay(scene, attacker, target, UNTIL_NEXT_TURN[name])
        case "Vex" if blow.taken:
            inflict(scene, attacker, Effect("Vexing", turns=1, of=target.index, item=target.name))
        case "Push" if SIZE_RANK[target.creature.size] <= SIZE_RANK["large"]:
            if scene.dice.agrees(f"Push {target.name} back", attacker.name):
                scene.pushed(target, attacker, MASTERIES[name].amount)
        case "Topple" if PRONE not in target.effects and not is_immune(target, PRONE.condition):
            dc = MASTERIES[name].amount + _modifier(blow.swing) + scene.rules.proficiency
            tries = scene.dice.agrees(f"Topple {target.name}", attacker.name)
            if tries and not escapes(scene, target, Rider(ability="con", dc=dc), attacker):
                inflict(scene, target, PRONE)


def _free_attack(name: str, swing: Swing, **more: Any) -> Deed:
    return Deed(
        name=f"{name} with {swing.base}",
        group="Attack",
        time="free",
        aim="enemy",
        feet=swing.reach,
        swing=swing,
        sure=True,
        summary=MASTERIES[name].summary,
        **more,
    )


@optional(RULE, OFFERED)
def cleave(menu: Menu, _row: OptionalRule) -> None:
    def vet(doing: Doing) -> None:
        struck = {made.target for made in doing.fight.made if made.hit and made.swing == doing.swing.name}
        require(struck - {doing.target.index}, f"{doing.doer.name} must cleave into a second enemy.")
        require(gap(doing.doer, doing.target) <= doing.swing.reach, f"{doing.target.name} is out of reach.")

    def play(doing: Doing) -> None:
        blow = aim(doing.fight, doing.doer, doing.swing, doing.target)
        doing.fight.once_a_turn(doing.doer, "Cleave")
        deliver(doing.fight, blow)

    fight, doer = menu.fight, menu.doer
    if doer.kept and (doer.index, "Cleave") not in fight.this_turn:
        hits = {made.swing for made in fight.made if made.hit}
        for swing in weapons(doer, is_melee):
            if swing.name in hits and mastery_in(doer, swing) == "Cleave":
                menu.deeds.append(_free_attack("Cleave", unmodified(swing), vet=vet, play=play))


@optional(RULE, OFFERED)
def nick(menu: Menu, _row: OptionalRule) -> None:
    """It comes once the Attack action is done, and is the turn's one off-hand attack."""

    def play(doing: Doing) -> None:
        blow = aim(doing.fight, doing.doer, doing.swing, doing.target)
        doing.fight.light = ""
        deliver(doing.fight, blow)

    fight, doer = menu.fight, menu.doer
    second = attacking.second_weapon(fight)
    if second and not any(fight.routines) and all(made.swing != second.name for made in fight.made):
        pair = second, doer.creature.swing(fight.light)
        if all(mastery_in(doer, swing) == "Nick" for swing in pair):
            menu.deeds.append(_free_attack("Nick", second, play=play))
