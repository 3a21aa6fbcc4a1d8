"""What the bestiary holds, known without building any creature, and the way from an id to one."""

from functools import cache

from attrs import frozen

from steelmud_kit.bestiary import people, srd
from steelmud_kit.bestiary.companions import Companion
from steelmud_kit.bestiary.manual import BEASTS, Beast
from steelmud_kit.bestiary.srd_rows import monsters
from steelmud_kit.entries import Index
from steelmud_kit.rules.creature import Build, Creature, derive
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.survivors import Survivor

MANUAL, HUMANS, SRD = "Field Manual", "Human foes", "SRD 5.1"  # in the order in which they claim a repeated name
YOURS, PARTY = "Yours", "Your party"
_OTHER_NAMES = {MANUAL: ["manual", "beasts"], HUMANS: ["humans", "human"], SRD: ["SRD"], "Gritty No Magic": ["gritty"]}
SOURCES = Index("source of foes", _OTHER_NAMES, lambda source: [source, *_OTHER_NAMES[source]])


@frozen(kw_only=True, cache_hash=True)
class Listing:
    id: str
    name: str
    source: str
    size: str
    type: str
    note: str = ""  # what a human is for, or a 5e monster's Challenge
    also: tuple[str, ...] = ()  # other names
    printed: bool = False  # the manual gives its figures
    near: bool = False  # in a search: it does not match, and is offered as what may have been meant

    @property
    def kind(self) -> str:
        return f"{self.size.title()} {self.type}".strip()

    @property
    def summary(self) -> str:
        return " · ".join(filter(None, [self.kind, self.note]))

    def __str__(self) -> str:
        return f"{self.name} ({self.source}): {self.summary}"


def listing_of(own: Creature) -> Listing:
    """For one of a campaign's own creatures."""
    survivor = isinstance(own.build, Survivor)
    kind, _, note = own.kind.partition(" · ")
    return Listing(
        id=own.id,
        name=own.name,
        source=PARTY if survivor or isinstance(own.build, Companion) else YOURS,
        size=own.size,
        type=people.TYPE if survivor else kind.lower().removeprefix(own.size).strip(),
        note=own.kind if survivor else note,
    )


@cache
def listings() -> dict[str, Listing]:
    """By id, every bundled foe: the manual's, the humans, and then the SRD's."""
    beasts = (
        Listing(
            id=row.id,
            name=row.short_name,
            source=row.book or MANUAL,
            size=row.size,
            type=row.type,
            also=tuple(row.names()),
            printed="every figure" not in row.supplied,
        )
        for row in BEASTS
    )
    humans = (
        Listing(
            id=row.id, name=row.name, source=HUMANS, size=people.SIZE, type=people.TYPE, note=row.purpose, also=row.also
        )
        for row in people.HUMANS.values()
    )
    converted = (
        Listing(
            id=f"{srd.PREFIX}{row.id}",
            name=row.name,
            source=SRD,
            size=row.size,
            type=row.full_type,
            note=f"Challenge {row.challenge}",
            also=row.also,
        )
        for row in monsters().values()
    )
    return {one.id: one for part in (beasts, humans, converted) for one in part}


def build_of(creature_id: str) -> Build | None:
    if creature_id in people.HUMANS:
        return people.Human(creature_id, creature_id)
    if creature_id.startswith(srd.PREFIX):
        return srd.conversion(creature_id) if creature_id in listings() else None
    return next((Beast(row.id, row.id) for row in BEASTS if row.id == creature_id), None)


def bundled(id: str, *, rules: Rules | None = None) -> Creature | None:
    """The bundled foe with this id, which is the same in every campaign. None if there is none."""
    build = build_of(str(id))
    return derive(build, chosen_rules(rules)) if build else None
