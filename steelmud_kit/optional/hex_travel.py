"""Men-at-arms: each leg is cut into hexes, and the day into watches."""

from attrs import field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.dice.notation import Pool
from steelmud_kit.optional.road_figures import ROAD_FIGURES
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import Named, catalogue, figures_in, known
from steelmud_kit.travel import Leg
from steelmud_kit.travel.land import DANGERS, GM, PACES
from steelmud_kit.travel.moments import PLOTTING, SURVEYED, WATCHING, Course, Lookout, Survey
from steelmud_kit.travel.route import ROUGH_GOING


@frozen(kw_only=True)
class Watch(Named):
    paces: tuple[str, ...] = field(default=(), validator=known(PACES))  # at which it is spent on the march
    dangers: tuple[str, ...] = field(validator=known(DANGERS))  # under which it has an encounter check
    asleep: bool


RULE, HEX = "Hex Travel", ROAD_FIGURES["hex_miles"]
BOOK = figures_in("maa_figures")
WATCHES = catalogue("watch", "watches", Watch)
MARCHED = {pace.name: sum(pace.name in watch.paces for watch in WATCHES) for pace in PACES}
WITHIN, WITHOUT = (Dice((Pool(BOOK[f"distance_dice_{walls}"], 6),)) for walls in ("within", "without"))


def hexes(leg: Leg) -> int:
    """Part of a hex counts as a whole one."""
    return -(-leg.miles // HEX)


def _counted(count: int) -> str:
    return f"{count} watch{'es' * (count != 1)}"


@optional(RULE, SURVEYED)
def on_the_map(survey: Survey, _row: OptionalRule) -> None:
    survey.unit, survey.units, survey.parts = "hex", "hexes", hexes
    survey.paces = {pace: _counted(count) for pace, count in MARCHED.items()}


@optional(RULE, PLOTTING)
def a_hex_a_watch(course: Course, _row: OptionalRule) -> None:
    outing, ground = course.outing, course.outing.ground
    watches, snow = MARCHED[outing.plan.pace], ground.weather.rough

    def going(leg: Leg) -> float:
        """The book's own cost of difficult ground takes the place of the road's."""
        cost = BOOK["watches_per_difficult_hex"] * ROUGH_GOING if snow or leg.rough else BOOK["watches_per_hex"]
        return watches * leg.miles / (hexes(leg) * cost * ground.miles)

    course.goings.append(going)
    course.astray, course.lost = max(0, 1 - ROAD_FIGURES["watches_astray"] / watches), "a watch"
    cost = BOOK["watches_per_difficult_hex" if snow or ground.leg.rough else "watches_per_hex"]
    outing.tell("Pace", f"The party marches for {_counted(watches)}, on ground that takes {_counted(cost)} a hex.")


@optional(RULE, WATCHING)
def encounter_checks(lookout: Lookout, _row: OptionalRule) -> None:
    """They end with the day's first encounter."""
    outing = lookout.outing
    dice, leg = outing.scene.dice, outing.ground.leg
    lookout.comes = False
    for watch in WATCHES:
        if leg.danger in watch.dangers:
            face = dice.die(BOOK["encounter_die"], f"Encounter check, {watch.name} watch", GM)
            if face <= ROAD_FIGURES["encounter_face"]:
                walled = watch.asleep and any(one.inn for one in outing.reached)
                lookout.comes, lookout.asleep, lookout.when = True, watch.asleep, f"in the {watch.name} watch"
                lookout.sight = WITHIN if walled else WITHOUT
                lookout.feet_a_pip = BOOK["distance_paces"] * ROAD_FIGURES["inches_a_pace"] // 12
                return
