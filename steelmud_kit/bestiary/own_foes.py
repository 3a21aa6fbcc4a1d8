"""A foe from a GM's own table. Its build holds the whole row, so it outlives the file."""

from attrs import frozen

from steelmud_kit.perks import add_injuries
from steelmud_kit.rules.abilities import Scores
from steelmud_kit.rules.attacks import Attack, Remark
from steelmud_kit.rules.creature import Creature, Part
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.sheet import Sheet

HUMANOID = "humanoid"


@frozen(kw_only=True, cache_hash=True)
class OwnFoe:
    id: str  # a bundled foe's, if it takes that one's place
    name: str
    size: str
    type: str
    morale: int
    hp: int
    ac: int
    dr: int
    speed: int
    abilities: Scores
    attacks: tuple[Attack, ...]
    multiattack: tuple[str, ...] = ()
    named: bool = False
    notes: str = ""
    withdrawn: bool = False  # its row has gone, so it is kept for the encounters that hold it and is not offered

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        humanoid = self.type.startswith(HUMANOID)
        sheet = Sheet(
            build=self,
            rules=rules,
            name=self.name,
            kind=f"{self.size.title()} {self.type}",
            size=self.size,
            humanoid=humanoid,
            morale=self.morale,
            named=self.named,
            abilities=self.abilities,
            given={tag: Part(getattr(self, tag), "in your table") for tag in ("hp", "ac", "dr", "speed")},
            worn_dr=self.dr if humanoid else 0,
            attacks=self.attacks,
            routines=[tuple((name,) for name in self.multiattack)] if self.multiattack else [],
            remarks=[Remark("Notes", self.notes)] if self.notes else [],
        )
        add_injuries(sheet, injuries)
        return sheet.finish(injuries)
