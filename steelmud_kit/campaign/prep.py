"""What the GM has in hand on each panel, and the worked example that each starts from."""

from collections.abc import Mapping
from hashlib import sha256
from importlib.resources import files

from attrs import evolve, field, frozen

from steelmud_kit.campaign.slots import Slot
from steelmud_kit.entries import whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts import Matchup
from steelmud_kit.forecasts.matchups import MOST_ON_A_SIDE, starting_distance
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.statblocks import Adjustments, Conversion, StatBlock
from steelmud_kit.survivors import ready_made
from steelmud_kit.travel import Journey, Leg, journey


@frozen
class Draft:
    """The converter's paste, which of its blocks is open, and what the GM has overruled."""

    text: str
    pick: int = 0
    subject: str = ""  # the name of the block that the adjustments were made for
    adjustments: Adjustments = Adjustments()
    opened: Conversion | None = None  # the saved conversion that the text came from

    @staticmethod
    def of(saved: Conversion) -> "Draft":
        return Draft(saved.block.text, subject=saved.block.name, adjustments=saved.adjustments, opened=saved)

    def conversion(self, block: StatBlock) -> Conversion:
        """Its id comes from the block and the name, so saving never overwrites another creature."""
        adjustments = self.adjustments if self.subject == block.name else Adjustments()
        if (saved := self.opened) and (saved.block.text, saved.adjustments.name) == (
            self.text,
            adjustments.name,
        ):
            return evolve(saved, adjustments=adjustments)
        digest = sha256(f"{adjustments.name}\n{' '.join(block.text.split())}".encode(errors="replace"))
        return Conversion(digest.hexdigest()[:32], block, adjustments)


@frozen
class Encounter:
    """Creatures are held by id, so a change to one reaches every encounter that it is in."""

    party: tuple[str, ...]
    foes: tuple[tuple[str, int], ...]
    distance: int = field(default=FIGURES["starting_distance"], converter=starting_distance)
    leader: str = ""

    def count_of(self, foe: str) -> int:
        return dict(self.foes).get(foe, 0)

    def with_foes(self, foe: str, count: int | str) -> "Encounter":
        """With this many of one kind of foe."""
        counts = dict(self.foes) | {foe: whole_number(count, "The number of foes", 0, MOST_ON_A_SIDE)}
        if (heads := sum(counts.values())) > MOST_ON_A_SIDE:
            raise SteelMudError(f"That makes {heads} foes, and a side can have {MOST_ON_A_SIDE}.")
        foes = tuple((one, number) for one, number in counts.items() if number)
        return evolve(self, foes=foes, leader=self.leader if counts.get(self.leader) else "")

    def matchup(self, creatures: Mapping[str, Creature], rules: Rules) -> Matchup:
        """Its seed is fixed, so the same encounter always shows the same odds."""
        return Matchup.of(
            [creatures[one] for one in self.party if one in creatures and not creatures[one].toll.dead],
            [creatures[one] for one, count in self.foes if one in creatures for _ in range(count)],
            distance=self.distance,
            leader=creatures.get(self.leader),
            seed=1,
            rules=rules,
        )


DRAFT = Slot("converter", Draft, "the converter", log="text")
ENCOUNTER = Slot("encounter", Encounter, "the encounter")
JOURNEY = Slot("journey", Journey, "the journey", log="days")


def example_draft() -> Draft:
    return Draft(files("steelmud_kit.campaign").joinpath("example.txt").read_text(encoding="utf-8"))


def example_encounter() -> Encounter:
    return Encounter(tuple(one.id for one in ready_made()), (("beast-dire-wolf", 3),))


def example_journey(rules: Rules) -> Journey:
    route = [
        Leg("Edgecombe", 40, "Farmland", road=True, inn=True),
        Leg("Whitewater Ford", 55, "Forest", danger="Uneasy"),
        Leg("Thornby Lists", 50, "Hills", danger="Uneasy"),
    ]
    return journey(ready_made(rules=rules), route, supply=20, mules=1)
