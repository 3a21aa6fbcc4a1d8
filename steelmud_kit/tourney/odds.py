"""The exact odds of a joust, with fixed stances or with best play."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from steelmud_kit.entries import of_kind, several, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks import PERKS
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import Rules
from steelmud_kit.tourney.joust import Joust, joust
from steelmud_kit.tourney.tilt import STANCES

NEGLIGIBLE = 1e-9


@frozen
class TiltOdds:
    riders: tuple[str, str]
    first: float  # the first rider wins
    second: float
    draw: float  # both go down together
    unhorsing: float  # it ends in a fall
    mixes: tuple[Mapping[str, float], Mapping[str, float]]  # how each should choose their next stance
    left_out: tuple[str, ...]  # perks that cost Stamina, which these odds do not spend


def tilt_odds(
    first: Creature,
    second: Creature,
    *,
    stances: Sequence[str] | None = None,
    eyes_fixed: bool = True,
    rules: Rules | None = None,
) -> TiltOdds:
    """The odds between fresh riders who hold two stances throughout or, given none, both play their best.

    `eyes_fixed=False` keeps that stance out of best play.
    """
    return joust_odds(joust(first, second, seed=0, rules=rules), stances=stances, eyes_fixed=eyes_fixed)


def joust_odds(match: Joust, *, stances: Sequence[str] | None = None, eyes_fixed: bool = True) -> TiltOdds:
    """The same odds, from any point in a joust."""
    from steelmud_kit.tourney.solver import Solver
    from steelmud_kit.tourney.tracks import Track

    if of_kind(match, Joust, "joust_odds() takes a joust").result:
        raise SteelMudError("This joust is over, so it has no odds.")
    if stances is None:
        options = [tuple(stance for stance in STANCES if yes_or_no(eyes_fixed) or not stance.risks_eyes)] * 2
    elif len(several(stances)) != len(match.riders):
        raise SteelMudError("Give two stances, one for each rider, such as (“Aggressive”, “Braced”).")
    else:
        options = [(STANCES[name],) for name in stances]
    one, two = match.riders
    struck = Track(two, options[1], one, options[0]), Track(one, options[0], two, options[1])
    chances, *weights = Solver(struck, match.lances).solve()
    mixes = [
        {stance.name: float(share) for stance, share in zip(own, mix, strict=True) if share > NEGLIGIBLE}
        for own, mix in zip(options, weights, strict=True)
    ]
    costly = [
        f"{rider.name}: {remark.name}"
        for rider in match.riders
        for remark in rider.creature.remarks
        if (perk := PERKS.get(remark.name)) and perk.stamina
    ]
    first, second, draw, unhorsing = (min(1.0, max(0.0, float(chance))) for chance in chances)
    return TiltOdds((one.name, two.name), first, second, draw, unhorsing, (mixes[0], mixes[1]), tuple(costly))
