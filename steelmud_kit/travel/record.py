"""What is written down about a day on the road."""

from typing import Literal

from attrs import frozen

from steelmud_kit.rules.scene import Note

Tone = Literal["good", "plain", "bad", "noted"]  # the last is neither good nor bad, yet worth keeping in view
Met = Literal["Supply", "roll", "Provision", "Provision worn", "chilly", "unmet"]


@frozen
class Event:
    topic: str
    text: str
    tone: Tone = "plain"
    pressing: bool = False  # it calls for a decision, so travelling on stops


@frozen
class Night:
    """How one traveller met each Need."""

    name: str
    needs: tuple[Met, ...]


@frozen
class Meeting:
    """Danger on the road. Who the strangers are is for the GM to say."""

    terrain: str
    surprised: Literal["party", "foes", ""]
    distance: int
    reaction: str


@frozen
class Health:
    """One traveller as a day leaves them."""

    name: str
    hp: int
    exhaustion: int = 0
    frostbite: int = 0
    heatstroke: int = 0

    @property
    def stages(self) -> dict[str, int]:
        every = {"Exhaustion": self.exhaustion, "Frostbite": self.frostbite, "Heatstroke": self.heatstroke}
        return {name: stage for name, stage in every.items() if stage}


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
    in_camp: bool = False  # the party rested, and did not march
    roof: str = ""  # the inn, or the journey's end, where the night was spent
    meeting: Meeting | None = None
    morning: tuple[Health, ...] = ()
    health: tuple[Health, ...] = ()

    @property
    def decisions(self) -> list[str]:
        """What happened that the GM or the players must answer."""
        return [event.text for event in self.events if event.pressing]
