"""Four survivors to start with, one from each Origin."""

from attrs import asdict, evolve, frozen

from steelmud_kit.rules.abilities import scores
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.rules.tables import load
from steelmud_kit.survivors.build import Survivor


@frozen
class Row:
    id: str
    name: str
    origin: str
    path: str
    abilities: tuple[int, ...]
    perks: tuple[str, ...]
    skills: tuple[str, ...]
    gear: tuple[str, ...]
    copper: int
    renown: int
    drive: str


READY = tuple(
    evolve(Survivor(**asdict(row, recurse=False)), abilities=scores(row.abilities)) for row in load("survivors", Row)
)


def ready_made(*, rules: Rules | None = None) -> list[Creature]:
    """The four ready-made survivors."""
    return [derive(build, chosen_rules(rules)) for build in READY]
