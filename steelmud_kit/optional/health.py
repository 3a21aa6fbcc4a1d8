"""Gritty No Magic: Health, and before it the pool that the book calls Stamina and the toolkit calls Vigour.

Health is a creature's HP, and Vigour is its cushion.
"""

from attrs import frozen

from steelmud_kit.bestiary.manual import Beast
from steelmud_kit.combat.fight import TURN_STARTED, Fight
from steelmud_kit.dice import Dice
from steelmud_kit.optional import health_rests
from steelmud_kit.optional.bodies import BODY, PATH_DICE, state_of
from steelmud_kit.rules.abilities import ABILITIES, Trial, check_of, modifier
from steelmud_kit.rules.attacks import Damage
from steelmud_kit.rules.blow import AIMING, HITTING, TARGETED, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import CUSHION, SIZE_RANK, Part
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.gauges import GAUGED, Gauge, Gauging
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import load
from steelmud_kit.rules.vitality import SUFFERED, Wound
from steelmud_kit.survivors.build import Survivor


@frozen
class PrintedVigour:
    """Its printed Health is its HP in the bestiary."""

    beast: str
    dice: int
    vigour: int


RULE, VIGOUR, SHOCK = health_rests.RULE, health_rests.VIGOUR, "Vigour Shock"
WINDED, STAGGERED = "Winded", "Staggered"
PRINTED = {row.beast: row for row in load("beast_vigour", PrintedVigour)}
GRIT = Trial("Grit", "con", ("Grit", *check_of("con").tags))  # a plain Constitution check, unless someone has the skill


@optional(RULE, DRAWN_UP)
def two_pools(sheet: Sheet, _row: OptionalRule) -> None:
    build = sheet.build
    score = max(1, sheet.abilities.constitution + sum(part.amount for part in sheet.parts.get("con", ())))
    con = modifier(score)
    if isinstance(build, Beast) and (printed := PRINTED.get(build.row)):
        sheet.add(CUSHION, printed.vigour, "in the bestiary")
        return
    if isinstance(build, Survivor):
        count, row = BODY["survivor_dice"], PATH_DICE[build.path]
        sheet.add(CUSHION, max(1, row.die + con), "the first die")
        sheet.add(CUSHION, (count - 1) * max(1, row.later + con), "the others")
    else:
        static = sheet.given["hp"].amount if "hp" in sheet.given else score
        share = BODY["humanoid_hp_a_die" if sheet.humanoid else "monster_hp_a_die"]
        count = max(1, (static + share // 2) // share)
        sheet.given.pop("hp", None)  # so that it follows Constitution, as a survivor's does
        sheet.add(CUSHION, count * max(1, BODY["foe_vigour"] + con), f"{count}d{BODY['foe_die']}")
    sheet.add("hp", count, health_rests.DICE)
    if SIZE_RANK[sheet.size] >= SIZE_RANK["large"]:
        sheet.add("hp", BODY["large_health"], "size")


@optional(RULE, GAUGED)
def vigour(gauging: Gauging, _row: OptionalRule) -> None:
    fighter, state = gauging.fighter, state_of(gauging.fighter)

    def put(left: int) -> None:
        fighter.cushion = left

    gauging.gauges.append(
        Gauge(VIGOUR, fighter.cushion, fighter.creature.max_cushion, state.name if state else "", put)
    )
    if not gauging.scene.in_combat and isinstance(fighter.creature.build, Survivor):
        gauging.gauges.append(health_rests.dice_gauge(fighter))


@optional(RULE, SUFFERED)
def shock(wound: Wound, _row: OptionalRule) -> None:
    """Only a fight has turns for it to last through."""
    scene, fighter = wound.scene, wound.fighter
    if not wound.cushioned:
        return
    if scene.log is not None:
        scene.note(fighter, VIGOUR, f"takes {wound.cushioned}", f"{fighter.cushion} left")
    emptied = scene.in_combat and fighter.state == UP and not fighter.cushion
    if emptied and not check(scene, fighter, GRIT, BODY["shock_dc"], SHOCK):
        inflict(scene, fighter, Effect(WINDED, turns=1))
        fighter.reaction &= WINDED not in fighter.status.names


@borne(WINDED, TURN_STARTED)
def still_gasping(fight: Fight, _effect: Effect) -> None:
    fight.actor.reaction = False


@borne(WINDED, TARGETED)
def no_answer(blow: Blow, _effect: Effect) -> None:
    blow.target.reaction = False  # for one who was made Winded by hand


def _first_of_its_kind(fighter: Fighter, effect: Effect) -> bool:
    """To be Staggered twice is no worse than once."""
    return fighter.bearing(STAGGERED)[0] == effect


def _ability_bonus(blow: Blow) -> int:
    """A foe's written attack does not say which ability it uses, so it is the one that a weapon would."""
    modifiers = blow.attacker.creature.modifiers
    if named := [part.amount for part in blow.swing.why_to_hit if ABILITIES.get(part.reason)]:
        return max(0, named[0])
    return max(0, modifiers["dex"], 0 if blow.swing.ranged and not blow.swing.thrown else modifiers["str"])


@borne(STAGGERED, TARGETED)
def flat_footed(blow: Blow, effect: Effect) -> None:
    if _first_of_its_kind(blow.target, effect):
        blow.ac -= max(0, blow.target.creature.modifiers["dex"])


@borne(STAGGERED, AIMING)
def wild_swing(blow: Blow, effect: Effect) -> None:
    if _first_of_its_kind(blow.attacker, effect) and (bonus := _ability_bonus(blow)):
        blow.to_hit += (Part(-bonus, STAGGERED),)


@borne(STAGGERED, HITTING)
def weak_swing(blow: Blow, effect: Effect) -> None:
    """An attack whose damage has no modifier, such as one with the off hand, has none to lose."""
    if _first_of_its_kind(blow.attacker, effect) and (whole := blow.physical) and whole.dice.pools:
        lost = max(0, min(_ability_bonus(blow), whole.dice.bonus))
        blow.physical = Damage(Dice(whole.dice.pools, whole.dice.bonus - lost), whole.type)
