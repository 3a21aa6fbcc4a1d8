"""A 5e stat block as it was printed. Every format maps into this."""

from attrs import frozen

from steelmud_kit.rules.abilities import Scores
from steelmud_kit.rules.attacks import Attack
from steelmud_kit.statblocks.entry import Entry
from steelmud_kit.statblocks.meaning import Meaning, meaning_of

Bonuses = tuple[tuple[str, int], ...]


@frozen(kw_only=True, cache_hash=True, repr=False)
class StatBlock:
    """A figure that could not be read is None, and `problems` says so."""

    name: str
    size: str | None = None
    type: str | None = None  # a swarm has its members' type
    subtitle: str = ""  # the whole line of size, type and alignment
    ac: int | None = None
    ac_note: str = ""
    hp: int | None = None
    hit_dice: str = ""
    speed: int | None = None  # walking
    other_speeds: Bonuses = ()
    abilities: Scores | None = None
    saves: Bonuses = ()
    skills: Bonuses = ()
    resistances: str = ""
    immunities: str = ""  # to damage and to conditions
    vulnerabilities: str = ""
    gear: str = ""
    senses: str = ""
    languages: str = ""
    challenge: str = ""
    entries: tuple[Entry, ...] = ()
    unread: tuple[str, ...] = ()  # problems with the lines above
    text: str = ""  # all that it was read from, which reads back the same

    @property
    def swarm(self) -> bool:
        return "swarm of" in self.subtitle.lower()

    @property
    def meaning(self) -> Meaning:
        """What its traits and actions come to in the engine."""
        return meaning_of(self.entries)

    @property
    def attacks(self) -> tuple[Attack, ...]:
        return self.meaning.attacks

    @property
    def problems(self) -> tuple[str, ...]:
        """What could not be read. Empty if all was."""
        return self.unread + self.meaning.problems

    def __repr__(self) -> str:
        return f"<5e {self.name}: AC {self.ac}, HP {self.hp}>"
