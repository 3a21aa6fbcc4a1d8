"""The party panel's page: the roster, and whichever survivor, recruit or camp is open."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from attrs import frozen

from steelmud_kit.bestiary import Listing
from steelmud_kit.bestiary.companions import companion_of, taming_talents
from steelmud_kit.campaign.foes import Foes
from steelmud_kit.campaign.party import CAMP, RECRUIT, PartyBook, Place
from steelmud_kit.display import survivors, views
from steelmud_kit.display.crests import crest
from steelmud_kit.display.pages import fill
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks import CORE_PATHS, PATHS, PERKS
from steelmud_kit.rules.abilities import ABILITIES, SKILLS
from steelmud_kit.rules.carried import piece_of
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import GEAR, Item, uses_of
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.rests import Length, care_from
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.survivors import Career, Forging, Recruit, Rest, methods, shop
from steelmud_kit.survivors.build import place_of
from steelmud_kit.survivors.errands import errands
from steelmud_kit.survivors.origins import ORIGINS
from steelmud_kit.survivors.ready import READY
from steelmud_kit.survivors.resting import DRAUGHT, usual_tending
from steelmud_kit.survivors.subjects import Subject

# Each page's title, and the template that draws it.
STEPS = {
    "Origin": "origin",
    "Abilities": "abilities",
    "Figures and skills": "figures",
    "Path and perks": "perks",
    "Gear": "gear",
    "Name": "name",
}
PAGES = {"Sheet": "sheet", "Wounds": "wounds", "Perks": "perks", "Gear": "gear", "Details": "details"}
OTHER_BOOKS = "Other books"  # a page that the panel draws beneath the dossier
TABLES = {
    "ABILITIES": ABILITIES,
    "CORE_PATHS": CORE_PATHS,
    "FIGURES": FIGURES,
    "GEAR": GEAR,
    "INJURIES": INJURIES,
    "ORIGINS": ORIGINS,
    "PATHS": PATHS,
    "PERKS": PERKS,
    "SKILLS": SKILLS,
}


class Ware(NamedTuple):
    item: Item
    name: str
    effect: str
    replaces: str
    has: bool  # they wear just such a piece
    cost: int
    why_not: str


class Healer(NamedTuple):
    healer: Creature
    care: str
    patient: str  # the id of the one whom they would take first


@frozen
class Company:
    """All that the page shows."""

    book: PartyBook
    members: Mapping[str, Creature]
    retired: Mapping[str, Creature]
    names: Mapping[str, str]  # by id, with namesakes told apart
    undoes: str
    companions: Mapping[str, Creature]
    foes: Foes
    stock: Iterable[Item]

    def kept_by(self, who: str) -> list[Creature]:
        return [one for one in self.companions.values() if companion_of(one).keeper == who]

    def keeps_animals(self, who: str) -> bool:
        return who in self.members and bool(self.kept_by(who) or taming_talents(self.members[who]))

    def animals(self) -> dict[str, list[Listing]]:
        """By source, the beasts that might be won."""
        found: dict[str, list[Listing]] = {}
        for one in self.foes.search(limit=None):
            if one.type.startswith("beast"):
                found.setdefault(one.source, []).append(one)
        return found

    @property
    def living(self) -> list[Creature]:
        return [one for one in self.members.values() if not one.toll.dead]

    @property
    def ready_made(self) -> list[str]:
        return [build.id for build in READY if build.id in self.members]

    @property
    def draughts(self) -> int:
        return sum(uses_of(DRAUGHT, one.gear) for one in self.living)

    def healers(self, length: Length) -> list[Healer]:
        usual = {healer.id: patient.id for healer, patient in usual_tending(self.living, length).items()}
        cares = [(one, care_from(one, length)) for one in self.living]
        return [Healer(one, f"{care.reason}, {care.dice}", usual.get(one.id, "")) for one, care in cares if care.reason]

    def opened(self, who: str) -> tuple[str, Subject | None]:
        """Whom a page that asks for `who` shows. One who has gone gives way to the first who is here."""
        if who == RECRUIT and self.book.recruit:
            return who, self.book.recruit
        if not self.members:
            return (RECRUIT, self.book.recruit) if self.book.recruit else ("", None)
        if who == CAMP:
            return who, None
        one = self.members.get(who) or next(iter(self.members.values()))
        return one.id, Career(one)


def pages_of(one: Subject | None) -> dict[str, str]:
    if isinstance(one, Recruit):
        return STEPS
    if one and not one.build.toll.dead and (one.creature.gauges or errands(one.creature)):
        return PAGES | {OTHER_BOOKS: ""}
    return PAGES


def page(company: Company, place: Place, rules: Rules) -> str:
    who, one = company.opened(place.who)
    making = isinstance(one, Recruit)
    pages = pages_of(one)
    return fill(
        "party",
        rules,
        company=company,
        who=who,
        one=one,
        making=making,
        pages=pages,
        page=place.page if place.page in pages else next(iter(pages)),
        path=PATHS.get(place.path) or (one and PATHS[one.build.path]),
        aisle=place.aisle if place.aisle in shop.AISLES else next(iter(shop.AISLES)),
        **_helpers(),
    )


def _helpers() -> dict[str, Any]:
    modules = {"tell": survivors, "shop": shop, "methods": methods}
    return {
        **TABLES,
        **modules,
        "crest": crest,
        "wares": wares,
        "uses_of": uses_of,
        "place_of": place_of,
        "RECRUIT": RECRUIT,
        "CAMP": CAMP,
    }


def wares(one: Subject, aisle: str, stock: Iterable[Item]) -> list[Ware]:
    rows = []
    for item in filter(shop.AISLES[aisle], stock):
        piece, effect = piece_of(item), ""
        with suppress(SteelMudError):  # they can carry no more
            then = Career(one.creature).give(piece).creature
            effect = survivors.what_it_would_do(one.creature, then, then.gear[-1])
        old = shop.displaced(one.build, piece)
        has = bool(old) and one.build.piece(old).like(piece)
        rows.append(Ware(item, piece.name, effect, "" if has else old, has, one.cost_of(piece), one.why_not_buy(piece)))
    return rows


def card(one: Subject) -> str:
    return views.card(one.creature)


def rest(taken: Rest) -> str:
    return fill("party_rest", length=taken.length, notes=taken.notes)


def forging(done: Forging) -> str:
    return fill("party_forging", done=done)
