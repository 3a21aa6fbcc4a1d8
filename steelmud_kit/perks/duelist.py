"""Path of the Duelist."""

from steelmud_kit.combat.blows import strike_back
from steelmud_kit.combat.deeds import OFFERED, Doing, Menu, require
from steelmud_kit.combat.fight import Fight
from steelmud_kit.dice import ADVANTAGE
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.perks.using import is_melee, offer, takes_up, weapons
from steelmud_kit.rules.abilities import check_of, modifier
from steelmud_kit.rules.blow import ARMS_LENGTH, EVADED, LANDED, MISSED, STRUCK, TARGETED, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.checks import contest, strive
from steelmud_kit.rules.damage import resisted
from steelmud_kit.rules.effects import lay, lift
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.harm import deal
from steelmud_kit.rules.scene import Try
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet


@perk("The Feint", OFFERED)
def feint(menu: Menu, row: Perk) -> None:
    def play(doing: Doing) -> None:
        if contest(doing.fight, doing.doer, check_of("Deception"), doing.target, check_of("Insight")) is doing.doer:
            lay(doing.fight, doing.doer, doing.target, Effect("Feinted"))

    offer(menu, row, play, "enemy", feet=max((s.reach for s in weapons(menu.doer, is_melee)), default=ARMS_LENGTH))


@borne("Feinted", TARGETED)
def feinted(blow: Blow, effect: Effect) -> None:
    if effect.of in {None, blow.attacker.index}:
        blow.gain("Bodkin")
        lift(blow.target, effect)


@perk("Voiding the Line", EVADED)
def voiding_the_line(blow: Blow, row: Perk) -> None:
    fight, duelist = blow.scene, blow.target
    if isinstance(fight, Fight) and duelist.speed and takes_up(fight, duelist, row):
        fight.step_back(duelist, blow.attacker, row.feet)
        lay(fight, duelist, blow.attacker, Effect("Exposed"))


@perk("The Bind", OFFERED)
def bind(menu: Menu, row: Perk) -> None:
    def vet(doing: Doing) -> None:
        for one in doing.doer, doing.target:
            require(one.state == UP and any(weapons(one, is_melee)), f"{one.name} has no weapon to cross.")

    def crossing(fighter: Fighter) -> Try:
        swing = max(weapons(fighter, is_melee), key=lambda swing: swing.to_hit)
        return Try(fighter, row.name, swing.to_hit, swing.edge | fighter.status.melee_edge, swing.why_to_hit)

    def play(doing: Doing) -> None:
        doer, target = doing.doer, doing.target
        won = target.status.helpless or strive(doing.fight, crossing(doer), crossing(target)) is doer
        if won and target.index in doer.contacts:
            lay(doing.fight, doer, target, Effect("Bound", turns=1))

    if any(weapons(menu.doer, is_melee)):
        offer(menu, row, play, "enemy", vet=vet)


@borne("Bound", TARGETED)
def bound(blow: Blow, effect: Effect) -> None:
    if effect.of == blow.attacker.index and (blow.has("Light") or blow.has("Mercy")):
        blow.edge |= ADVANTAGE


@perk("The Draw Cut", MISSED)
def draw_cut(blow: Blow, row: Perk) -> None:
    scene, duelist = blow.scene, blow.attacker
    edged = not (blow.swing.ranged or blow.harmless) and (blow.swing.is_of("sword") or blow.has("Finesse"))
    if edged and blow.face > 1 and -row.up_to <= blow.margin < 0 and takes_up(scene, duelist, row):
        rolled = scene.dice.total(row.dice, row.name, duelist.name)
        taken = resisted(blow.target.creature, row.type, rolled)
        deal(scene, duelist, blow.target, taken, row.name, f"{rolled} on {row.dice}, past any DR")


@perk("Master's Riposte", STRUCK)
def deflect(blow: Blow, row: Perk) -> None:
    duelist = blow.target
    armed = blow.verdict and not blow.harmless and any(weapons(duelist, is_melee))
    if armed and takes_up(blow.scene, duelist, row):
        blow.halvings += (row.name,)


@perk("Master's Riposte", LANDED)
def riposte(blow: Blow, row: Perk) -> None:
    if row.name in blow.halvings and isinstance(blow.scene, Fight):
        strike_back(blow.scene, blow.target, blow.attacker)


@perk("Duelist Mastery", DRAWN_UP)
def duelist_mastery(sheet: Sheet, row: Perk) -> None:
    if sheet.lightly_armoured:
        sheet.add("ac", modifier(sheet.abilities.charisma), row.name)
