"""How one survivor lives in town, and what they have been told to do there."""

from attrs import field, frozen

from steelmud_kit.perks import PERKS
from steelmud_kit.rules.tables import Named, Provenance, catalogue, known
from steelmud_kit.survivors.ageing import TOWN


@frozen(kw_only=True)
class Lifestyle(Named):
    weekly_cp: int
    restores: bool
    boon: bool
    source: Provenance
    summary: str


@frozen(kw_only=True)
class Activity(Named):
    slots: int
    strenuous: bool  # a day with this in it is no day of rest
    source: Provenance
    summary: str
    roll: str = ""
    dc: int = 0
    cp: int = 0  # its cost, or its wage
    effort: int = 0  # slots that it takes in all, if it lasts for days
    perks: tuple[str, ...] = field(default=(), validator=known(PERKS))  # it needs one of them
    aimed_at: str = ""  # what the GM can name as its object


LIFESTYLES = catalogue("lifestyle", "lifestyles", Lifestyle)
ACTIVITIES = catalogue("activity", "activities", Activity)
POOREST, USUAL = LIFESTYLES["Squalid"], LIFESTYLES["Modest"]
SLOTS = TOWN["slots"]


@frozen
class Task:
    activity: str
    what: str = ""  # the vial, the piece, the perk, or the patient's id
    how: str = ""
    aimed_at: str = ""
    done: int = 0  # slots that have gone into it

    @property
    def row(self) -> Activity:
        return ACTIVITIES[self.activity]


BED_REST = Task("Bed rest")


@frozen
class Option:
    """Something that a survivor could be told to do today."""

    activity: str
    what: str = ""
    label: str = ""  # for `what`
    copper: int = 0  # that it costs
    effort: int = 0
    ways: tuple[str, ...] = ()  # the first is the usual one


@frozen
class Lodger:
    id: str
    lifestyle: str = USUAL.name
    boon: str = "hp"  # that they take from a Comfortable night
    surgeon: bool = False
    may_brew: bool = False  # by the GM's leave, with no Alchemist's perk
    tasks: tuple[Task, ...] = ()  # with none, they do as the day needs
    nights: int = 0  # paid for, since the week's rent is spread over its nights
    stayed: int = 0  # days in a row in town, since the last whole week
    welcomes: tuple[str, ...] = ()  # the faction, for each good night that has not yet earned a favour
    fame: int = 0  # good nights that have not yet earned Renown
    famed_on: int = 0  # the last day on which they earned some
