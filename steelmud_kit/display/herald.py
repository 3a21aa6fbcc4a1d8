"""A pass of the tilt, told in a line or two."""

from steelmud_kit.entries import listed
from steelmud_kit.tourney import Joust, Lance, Pass

FALLS = {
    "0 HP": "{foe} is beaten to 0 HP, and yields",
    "Trauma Check": "{foe} fails the Trauma Check and is unhorsed",
    "Brace Check": "{foe} fails the Brace Check and is unhorsed",
    None: "{foe} keeps the saddle",
}


def told(ridden: Pass, names: tuple[str, str]) -> list[str]:
    """One line for each rider's lance."""
    return [_lance(lance, rider, foe) for lance, rider, foe in zip(ridden.lances, names, names[::-1], strict=True)]


def _lance(lance: Lance, rider: str, foe: str) -> str:
    blow = "shatters a lance in a critical hit" if lance.critical else "breaks a lance"
    injuries = f" Injury: {listed(lance.injuries)}." if lance.injuries else ""
    fall = FALLS[lance.unhorsed_by].format(foe=foe)
    rider += f" reads {foe}, and" * lance.read
    if not lance.hit:
        return f"{rider} misses." + f" {fall}.{injuries}" * bool(lance.unhorsed_by)
    return f"{rider} {blow} for {lance.damage} damage{' and a Dent' * lance.dented}. {fall}.{injuries}"


def verdict(match: Joust) -> str:
    """How it ended, or nothing if it has not."""
    if match.result == "draw":
        return "Both riders are down. It is a draw."
    if not match.result:
        return ""
    place = match.result == "second"
    how = f"on lances, {max(match.lances)} to {min(match.lances)}" if match.riders[not place].mounted else "by a fall"
    return f"{match.riders[place].name} wins {how}."
