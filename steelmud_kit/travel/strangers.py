"""Who the danger on the road might be."""

from attrs import field, frozen

from steelmud_kit.rules.tables import known, load
from steelmud_kit.travel.land import ROAD, TERRAINS


@frozen
class Band:
    foe: str  # a bundled one, by name
    count: int
    terrains: tuple[str, ...] = field(validator=known(TERRAINS))


BANDS = load("road_foes", Band)


def likely_foes(terrain: str, travellers: int) -> dict[str, int]:
    """The bundled foes that haunt a terrain, and how many of each would meet a party of this size."""
    return {
        band.foe: max(1, round(band.count * travellers / ROAD["band_for"]))
        for band in BANDS
        if terrain in band.terrains
    }
