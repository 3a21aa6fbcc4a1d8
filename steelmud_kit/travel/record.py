"""What is written down about a day on the road."""

from typing import Literal

from attrs import frozen

from steelmud_kit.rules.scene import Note

Tone = Literal["good", "plain", "bad"]
Met = Literal["Supply", "roll", "Provision", "Provision worn", "chilly", "unmet"]


@frozen
class Event:
    topic: str
    text: str
    tone: Tone = "plain"


@frozen
class Night:
    """How one traveller met each Need."""

    name: str
    needs: tuple[Met, ...]


@frozen(kw_only=True)
class Day:
    number: int
    weather: str
    toward: str
    miles: float  # covered that day
    supply_before: int
    supply: int
    events: tuple[Event, ...]
    camp: tuple[Night, ...]
    notes: tuple[Note, ...]
