"""The tables of the road, and the DCs that they add up to."""

from functools import cached_property

from attrs import field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.entries import choices
from steelmud_kit.rules.abilities import ABILITIES, SKILLS, Trial, check_of, save_of
from steelmud_kit.rules.tables import Named, catalogue, figures_in, known, load, row_for

ROAD = figures_in("road_figures")
GM = "The GM"  # who makes the rolls that are no traveller's


@frozen(kw_only=True)
class Role(Named):
    skills: tuple[str, ...] = field(validator=known(SKILLS))
    summary: str

    @cached_property
    def trials(self) -> list[Trial]:
        return [check_of(skill, "", "sight" if skill == "Perception" else "") for skill in self.skills]


@frozen(kw_only=True)
class Need(Named):
    provision: str
    skill: str = field(default="", validator=known(SKILLS))
    save: str = field(default="", validator=known(ABILITIES))
    summary: str

    @cached_property
    def trial(self) -> Trial:
        return check_of(self.skill) if self.skill else save_of(self.save)


ROLES = catalogue("travel role", "roles", Role)
NEEDS = catalogue("Need", "needs", Need)
TASKS = choices("role or Need", [row.name for row in (*ROLES, *NEEDS)])


@frozen(kw_only=True)
class Influence(Named):
    """A row that adds to the DC of each role and Need. Its columns are named for them."""

    Navigator: int = 0
    Gatherer: int = 0
    Stockpiler: int = 0
    Watcher: int = 0
    Food: int = 0
    Warmth: int = 0
    Shelter: int = 0
    rough: bool = False  # halves the pace
    cold: bool = False
    hot: bool = False


@frozen(kw_only=True)
class Terrain(Influence):
    sight: Dice  # for the distance at which strangers are met


@frozen(kw_only=True)
class Weather(Influence):
    murky: bool = False  # halves that distance
    frost_penalty: int = 0
    heat_penalty: int = 0  # on ground that is hot itself


@frozen(kw_only=True)
class Pace(Influence):
    miles: int


@frozen(kw_only=True)
class Danger(Influence):
    in_twenty: int


TERRAINS = catalogue("terrain", "terrains", Terrain)
SEASONS = catalogue("season", "seasons", Influence)
WEATHERS = catalogue("weather", "weather", Weather)
PACES = catalogue("pace", "paces", Pace)
DANGERS = catalogue("level of danger", "dangers", Danger)


@frozen
class WeatherRoll:
    season: str = field(validator=known(SEASONS))
    low: int
    high: int
    weather: str = field(validator=known(WEATHERS))


WEATHER_ROLLS = load("weather_rolls", WeatherRoll)
SKIES = {  # by season, the weather for each face of a d20
    season.name: {
        face: row_for([row for row in WEATHER_ROLLS if row.season == season.name], face).weather
        for face in range(1, 21)
    }
    for season in SEASONS
}
NEXT_SEASON = dict(zip(SKIES, [*SKIES, *SKIES][1:], strict=False))
