"""The exact odds of a joust, with fixed stances or with best play."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from steelmud_kit.entries import of_kind, several, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks import PERKS
from steelmud_kit.perks.catalogue import perk
from steelmud_kit.rules.blow import AIMING, HITTING, STRUCK
from steelmud_kit.rules.checks import ROLLED, TRYING
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.lists import READING, SETTING
from steelmud_kit.tourney.joust import Joust, Seat, joust, lances_in
from steelmud_kit.tourney.tilt import STANCES, Stance
lazy from steelmud_kit.tourney.solver import Position, outlook
lazy from steelmud_kit.tourney.tracks import End

NEGLIGIBLE = 1e-9
EVERY_STANCE = [tuple(STANCES)] * 2
IN_A_PASS = {READING, SETTING, AIMING, STRUCK, HITTING, TRYING, ROLLED}


@frozen
class TiltOdds:
    riders: tuple[str, str]
    first: float  # the first rider wins
    second: float
    draw: float  # both go down together
    unhorsing: float  # it ends in a fall
    mixes: tuple[Mapping[str, float], Mapping[str, float]]  # how each should choose their next stance
    best_play: bool  # if not, each holds one stance to the end
    left_out: tuple[str, ...]  # what bears on a pass but takes Stamina or a Reaction, which these odds never spend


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
    if of_kind(match, Joust, "Odds are for a joust").result:
        raise SteelMudError("This joust is over, so it has no odds.")
    if stances is None:
        options = EVERY_STANCE
    elif len(several(stances)) != len(match.riders):
        raise SteelMudError("Give two stances, one for each rider, such as (“Aggressive”, “Braced”).")
    else:
        options = [(STANCES[name],) for name in stances]
    ahead = outlook(position_of(match, len(match.passes), eyes_fixed or stances is not None, options))
    mixes = [
        {stance.name: float(share) for stance, share in zip(own, mix, strict=True) if share > NEGLIGIBLE}
        for own, mix in zip(options, ahead.mixes, strict=True)
    ]
    first, second, draw, unhorsing = map(float, ahead.chances)
    left_out = tuple(f"{rider.name}: {name}" for rider in match.riders for name in _uncounted(rider.creature))
    return TiltOdds(match.names, first, second, draw, unhorsing, (mixes[0], mixes[1]), stances is None, left_out)


def position_of(
    match: Joust, passes: int, eyes_fixed: bool, options: Sequence[tuple[Stance, ...]] = EVERY_STANCE
) -> Position:
    """The joust after this many passes. A scar or a lost eye changes no roll, so the riders are as they came."""
    seats = match.passes[passes].before if passes < len(match.passes) else map(Seat.of, match.riders)
    taken = (sum(ridden.lances[by].cushioned for ridden in match.passes[:passes]) for by in (1, 0))
    one, two = (
        End(rider.creature, seat, own, rider.cushion - gone)
        for rider, seat, own, gone in zip(match.start, seats, options, taken, strict=True)
    )
    return Position((one, two), lances_in(match.passes[:passes]), not yes_or_no(eyes_fixed, "Eyes Fixed"))


def _uncounted(rider: Creature) -> list[str]:
    held = [row for remark in rider.remarks if (row := PERKS.get(remark.name))]
    if not held:
        return ["its Reaction"] * (STRUCK in rider.hooks)
    return [
        row.name for row in held if row.stamina and any(at in IN_A_PASS for at, _ in perk.defined.get(row.name, ()))
    ]
