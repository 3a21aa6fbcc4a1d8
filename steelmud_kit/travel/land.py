"""The tables of the road, and the DCs that they add up to."""

from attrs import field, frozen

from steelmud_kit.entries import choices
from steelmud_kit.rules.abilities import ABILITIES, SKILLS, Trial, check_of, save_of
from steelmud_kit.rules.tables import Named, catalogue, known, load


@frozen(kw_only=True)
class Role(Named):
    skills: tuple[str, ...] = field(validator=known(SKILLS))
    summary: str

    @property
    def trials(self) -> list[Trial]:
        return [check_of(skill, "", "sight" if skill == "Perception" else "") for skill in self.skills]


@frozen(kw_only=True)
class Need(Named):
    provision: str
    skill: str = field(default="", validator=known(SKILLS))
    save: str = field(default="", validator=known(ABILITIES))
    summary: str

    @property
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


@frozen(kw_only=True)
class Weather(Influence):
    frost_penalty: int = 0


@frozen(kw_only=True)
class Pace(Influence):
    miles: int


@frozen(kw_only=True)
class Danger(Influence):
    in_twenty: int


TERRAINS = catalogue("terrain", "terrains", Influence)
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
