"""Gritty No Magic: six features of the road, as a path. Where the book says level, read the Proficiency Bonus."""

from attrs import frozen

from steelmud_kit.combat.fight import BEGINNING, Fight
from steelmud_kit.optional.health_rests import HARDENED
from steelmud_kit.optional.item_conditions import MORE_REPAIRS, REPAIRS
from steelmud_kit.optional.road_figures import ROAD_FIGURES
from steelmud_kit.optional.slots import ROOM
from steelmud_kit.rules.abilities import modifier
from steelmud_kit.rules.attacks import Remark
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gauges import GAUGED, Gauge, Gauging
from steelmud_kit.rules.kept import Keeping, amount_of, items_of, with_amount, with_more
from steelmud_kit.rules.rests import MENDING, Mending
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.survivors import career
from steelmud_kit.survivors.errands import ERRANDS, Agenda, Choice, Cost, Errand
from steelmud_kit.survivors.interludes import Interlude
from steelmud_kit.survivors.resting import WEEK_RESTED
from steelmud_kit.town.dates import WEEK
from steelmud_kit.travel import camp, moments
from steelmud_kit.travel.other_books import announce_to
from steelmud_kit.travel.outing import Outing, Walker


@frozen(kw_only=True)
class Talent(Named):
    tier: int
    summary: str


RULE = "The Wanderer"
TALENTS = catalogue("feature of the Wanderer", "wanderer", Talent)
RUGGED, PACKER, MAINTENANCE = "Rugged Survival", "Efficient Packer", "Equipment Maintenance"
MANAGER, FAST, HOME = "Supply Manager", "Fast Travel", "Home on the Road"
MANAGED, UNFOUGHT = "Supply Manager used", "Days without a fight"


def has(kept: Keeping, talent: str) -> bool:
    return bool(amount_of(kept, RULE, talent))


def _holders(outing: Outing, talent: str) -> list[Walker]:
    return [one for one in outing.living if has(one.body.kept, talent) and not one.body.status.helpless]


@optional(RULE, DRAWN_UP)
def on_the_card(sheet: Sheet, _row: OptionalRule) -> None:
    sheet.remarks += [Remark(row.name, row.summary, applied=True) for row in TALENTS if has(sheet.toll.kept, row.name)]
    if has(sheet.toll.kept, RUGGED):
        sheet.add(HARDENED, 1, RUGGED)
    if has(sheet.toll.kept, PACKER):
        sheet.add(ROOM, sheet.score("str") * (ROAD_FIGURES["packing_multiple"] - 1), PACKER)
    if has(sheet.toll.kept, MAINTENANCE):
        sheet.trained.add(REPAIRS)
        sheet.add(MORE_REPAIRS, max(0, modifier(sheet.score("wis"))), MAINTENANCE)


def _unopened(row: Talent, held: list[Talent]) -> bool:
    return row.tier > 1 and all(other.tier != row.tier - 1 for other in held)


def _offer(row: Talent, held: list[Talent]) -> Choice:
    barred = f"{row.name} needs a Tier {row.tier - 1} feature of the Wanderer first." * _unopened(row, held)
    barred = f"They have {row.name} already." if row in held else barred
    return Choice(row.name, f"Tier {row.tier}. {row.summary}", Cost(row.tier), barred)


def _return(row: Talent, held: list[Talent]) -> Choice:
    rest = [other for other in held if other != row]
    resting = next((other for other in rest if _unopened(other, rest)), None)
    return Choice(row.name, barred=f"{resting.name} rests on it, so give that back first." if resting else "")


def _learn(interlude: Interlude, name: str) -> None:
    interlude.keep(RULE, 1, name)
    interlude.note(name, "learned", f"{TALENTS[name].tier} Renown")


def _give_back(interlude: Interlude, name: str) -> None:
    interlude.keep(RULE, 0, name)
    interlude.survivor = career(interlude.survivor).award(renown=TALENTS[name].tier).creature
    interlude.note(name, "given back", f"for {TALENTS[name].tier} Renown")


@optional(RULE, ERRANDS)
def learning(agenda: Agenda, _row: OptionalRule) -> None:
    held = [TALENTS[name] for name in items_of(agenda.survivor.toll.kept, RULE)]
    summary = "Each costs its tier in Renown, and one of the tier below opens a tier."
    offers = tuple(_offer(row, held) for row in TALENTS)
    agenda.errands.append(Errand(name="Learn from the road", rule=RULE, summary=summary, run=_learn, choices=offers))
    if returns := tuple(_return(row, held) for row in held):
        summary = "Its Renown returns."
        agenda.errands.append(
            Errand(name="Give a Wanderer's feature back", rule=RULE, summary=summary, run=_give_back, choices=returns)
        )


@optional(RULE, MENDING)
def equipment_maintenance(mending: Mending, _row: OptionalRule) -> None:
    if has(mending.smith.toll.kept, MAINTENANCE):
        mending.craft = mending.craft or MAINTENANCE


@optional(RULE, moments.LYING_AWAKE)
def rugged_survival(vigil: moments.Vigil, _row: OptionalRule) -> None:
    if has(vigil.walker.body.kept, RUGGED):
        vigil.spared = RUGGED


@optional(RULE, moments.NEARING)
def one_eye_open(lookout: moments.Lookout, _row: OptionalRule) -> None:
    if lookout.asleep and not lookout.seen_by and (light_sleepers := _holders(lookout.outing, RUGGED)):
        lookout.seen_by = light_sleepers[0].body.name


@optional(RULE, moments.PACKING)
def efficient_packer(packs: moments.Packs, _row: OptionalRule) -> None:
    """They pack for the animals first, which carry the most. No load is doubled twice."""
    packers = [place for place, one in enumerate(packs.bearers) if has(one.kept, PACKER)]
    others = [(packs.animals, place) for place in range(len(packs.animals))]
    others += [(packs.backs, place) for place in range(len(packs.backs)) if place not in packers]
    helped = sum(packs.bearers[place].creature.rules.proficiency for place in packers)
    for limits, place in (*((packs.backs, place) for place in packers), *others[:helped]):
        limits[place] *= ROAD_FIGURES["packing_multiple"]


def _uses(fighter: Fighter) -> int:
    level = fighter.creature.rules.proficiency
    return 1 + (level >= ROAD_FIGURES["second_use_level"]) + (level >= ROAD_FIGURES["third_use_level"])


@optional(RULE, moments.TASKED)
def a_smaller_loss(task: moments.Task, _row: OptionalRule) -> None:
    if task.role == "Stockpiler" and has(task.walker.body.kept, MANAGER):
        task.die = min(task.die, ROAD_FIGURES["managed_die"])


@optional(RULE, moments.TAKING_STOCK)
def supply_manager(stock: moments.Stocktaking, _row: OptionalRule) -> None:
    scene = stock.outing.scene
    for one in _holders(stock.outing, MANAGER):
        body = one.body
        if amount_of(body.kept, MANAGED) < _uses(body) and scene.dice.agrees(MANAGER, body.name):
            body.kept, stock.rolls = with_more(body.kept, MANAGED, 1), 2
            stock.outing.tell(MANAGER, f"{body.name} has the Supply Event rolled twice.", "good")
            return


@optional(RULE, moments.SURVEYED)
def places_known(survey: moments.Survey, _row: OptionalRule) -> None:
    survey.asks_known = any(has(one.toll.kept, FAST) for one in survey.party)


@optional(RULE, moments.PLOTTING)
def fast_travel(course: moments.Course, _row: OptionalRule) -> None:
    outing, guide = course.outing, course.outing.holders.get("Navigator")
    if guide and has(guide.body.kept, FAST) and len(outing.living) <= 2 * outing.scene.rules.proficiency:
        course.goings.append(lambda leg: ROAD_FIGURES["fast_multiple"] if leg.known else 1)
        if outing.ground.leg.known:
            outing.tell(FAST, f"{guide.body.name} knows a quicker way to {outing.ground.leg.to}.", "good")


@optional(RULE, moments.DAY_ENDS)
def a_day_ends(outing: Outing, _row: OptionalRule) -> None:
    """Both counts start afresh with each journey. A day in camp neither adds to the week nor breaks it."""
    if outing.day == 1:
        _start_afresh(outing)
    at_home = []
    for one in outing.living if outing.marched else ():
        if has(one.body.kept, HOME):
            days = (amount_of(one.body.kept, UNFOUGHT) + 1) % WEEK
            one.body.kept = with_amount(one.body.kept, UNFOUGHT, days)
            at_home += [] if days else [one]
    if at_home:
        _home_on_the_road(outing, at_home)
    if outing.over:
        _start_afresh(outing)


def _start_afresh(outing: Outing) -> None:
    for one in outing.living:
        one.body.kept = with_amount(with_amount(one.body.kept, MANAGED, 0), UNFOUGHT, 0)


def _home_on_the_road(outing: Outing, at_home: list[Walker]) -> None:
    """A week under a roof would shed every stage that the road has laid on."""
    for one in at_home:
        outing.tell(HOME, f"A week's march has rested {one.body.name} as a week in town would.", "good")
        one.exhaustion = one.frostbite = one.heatstroke = one.sleepless = 0
        outing.restage(one)
    camp.rest(outing, outing.living)
    announce_to(outing, [one for one in at_home if one in outing.living], WEEK_RESTED, HOME)


@optional(RULE, BEGINNING)
def the_week_is_broken(fight: Fight, _row: OptionalRule) -> None:
    for one in fight.fighters:
        if amount_of(one.kept, UNFOUGHT):
            one.kept = with_amount(one.kept, UNFOUGHT, 0)


@optional(RULE, GAUGED)
def counts(gauging: Gauging, _row: OptionalRule) -> None:
    fighter, uses = gauging.fighter, _uses(gauging.fighter)

    def put_uses(left: int) -> None:
        fighter.kept = with_amount(fighter.kept, MANAGED, uses - left)

    def put_days(days: int) -> None:
        fighter.kept = with_amount(fighter.kept, UNFOUGHT, min(days, WEEK - 1))

    if not gauging.scene.in_combat:
        if has(fighter.kept, MANAGER):
            gauging.gauges.append(Gauge(MANAGER, max(0, uses - amount_of(fighter.kept, MANAGED)), uses, put=put_uses))
        if has(fighter.kept, HOME):
            gauging.gauges.append(Gauge(UNFOUGHT, amount_of(fighter.kept, UNFOUGHT), WEEK, put=put_days))
