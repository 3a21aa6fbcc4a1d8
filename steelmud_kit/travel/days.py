"""One day on the road, step by step. The tracker and the forecast both play it."""

from steelmud_kit.travel import camp, exposure, march, other_books
from steelmud_kit.travel.land import GM, NEXT_SEASON, SKIES
from steelmud_kit.travel.moments import DAY_ENDS
from steelmud_kit.travel.outing import Outing
from steelmud_kit.travel.route import reached


def play(outing: Outing, in_camp: bool = False) -> None:
    """A day `in_camp` has no march, and so no Navigator and no daytime save against the cold or the heat."""
    plan, start = outing.plan, outing.mile
    outing.day, outing.meeting = outing.day + 1, None
    weather = plan.weather or SKIES[outing.season][outing.scene.dice.die(20, "Weather", GM)]
    outing.stand(weather)
    if in_camp:
        outing.tell("Pace", "The party stays in camp.")
    elif miles := march.miles_a_day(outing):
        march.follow_the_course(outing, miles)
    outing.marched = not in_camp
    outing.reached = reached(plan.route, start, outing.mile) if outing.mile >= outing.ground.end else ()
    march.gather(outing)
    march.keep_stores(outing)
    march.watch(outing)
    if not in_camp:
        exposure.brave_the_day(outing)
    if outing.living:
        _pass_the_night(outing, weather)
    camp.grow_older(outing)
    if outing.scene.rules.optional:
        outing.announce(DAY_ENDS, outing)
        other_books.count_the_day(outing)
    if outing.turns_in:
        outing.turns_in -= 1
        if not outing.turns_in:
            outing.season = NEXT_SEASON[outing.season]
            outing.tell("Season", f"{outing.season} begins tomorrow.", "plain", True)


def _pass_the_night(outing: Outing, weather: str) -> None:
    """There is no camp at an inn, nor at the journey's end."""
    outing.roof = ""
    if outing.reached:
        for leg in outing.reached:
            outing.tell("Arrival", f"The party reaches {leg.to}.", "good", leg.inn or outing.over)
        if leg.inn or outing.over:
            outing.roof = leg.to
            camp.lodge(outing, leg.inn)
            return
        outing.stand(weather)
    camp.make_camp(outing)
