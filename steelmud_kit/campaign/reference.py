"""What the GM has in hand on the Rules panel, and the worked example that it starts from."""

from attrs import field, frozen

from steelmud_kit.campaign.slots import Slot
from steelmud_kit.reference import Deed, Throw
from steelmud_kit.reference.search import chosen_query
from steelmud_kit.reference.throws import Face
from steelmud_kit.rules.calls import chosen_dc
from steelmud_kit.rules.talents import USUAL_DC

PAGE = 24  # entries


@frozen
class Search:
    query: str = field(default="bodkin", converter=chosen_query)
    kind: str = ""
    source: str = ""
    shown: int = PAGE


@frozen
class Tray:
    throw: Throw = Throw("2d6+3", 10)
    count: int = 0  # of rolls, so that two alike are still two


@frozen
class Choices:
    """The roll that is set up for a survivor, and what their perks were last used with. Creatures are held by id."""

    survivor: str = ""
    roll: str = "Athletics"
    dc: int | None = field(default=USUAL_DC, converter=chosen_dc)
    edge: str = ""  # "Advantage", "Disadvantage" or neither
    circumstances: tuple[str, ...] = ()
    middling: bool = False
    against: str = ""
    bonus: str = "0"
    animal: str = ""
    damage: str = "0"
    perk_dc: str = str(USUAL_DC)


@frozen
class Request:
    """All that it takes to make the same roll again with one more answer."""

    choices: Choices
    perk: str  # blank for a check or a save
    die: str
    seed: int
    answers: tuple[bool, ...] = ()


@frozen
class Offer:
    """A roll that waits on whether Stamina is to be spent."""

    request: Request
    who: str
    perk: str
    cost: int
    faces: tuple[Face, ...]


@frozen
class Latest:
    """The last thing that a survivor did, or is in the middle of."""

    count: int = 0
    deed: Deed | None = None
    offer: Offer | None = None


SEARCH = Slot("search", Search, "the search")
TRAY = Slot("dice", Tray, "the dice")
CHOICES = Slot("roll", Choices, "the survivor's roll")
LATEST = Slot("deed", Latest, "the last roll")
