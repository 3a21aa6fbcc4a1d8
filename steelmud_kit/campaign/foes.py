"""Every foe that a campaign can call on: its own, and the bundled ones, which are built only when taken."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from attrs import evolve, frozen

from steelmud_kit.bestiary import Listing, bundled, listing_of, listings, search
from steelmud_kit.bestiary.companions import Companion
from steelmud_kit.bestiary.finding import LISTED
from steelmud_kit.bestiary.own_foes import OwnFoe
from steelmud_kit.bestiary.own_tables import NO_TABLES, Tables
from steelmud_kit.combat.muster import numbered
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import Rules
from steelmud_kit.survivors import Survivor

IN_A_BOX = 8  # finds


@frozen
class Finds:
    """What a search box shows: the first few foes that were found, with their figures."""

    query: str
    shown: tuple[tuple[Listing, Creature], ...]
    more: int


@frozen(repr=False)
class Foes(Mapping[str, Creature]):
    """By id. Only `values()` and `items()` build every creature: to list them, use `search` or `labels`.

    A companion, and a foe whose row has gone, are found by id for the encounters that hold them, and are not listed.
    """

    own: Mapping[str, Creature]
    rules: Rules
    tables: Tables = NO_TABLES

    def __getitem__(self, creature_id: str) -> Creature:
        if creature := self.own.get(creature_id):
            return creature
        if creature := bundled(creature_id, rules=self.rules):
            return self.tables.fitted(creature)
        raise KeyError(creature_id)

    def __contains__(self, creature_id: object) -> bool:
        return creature_id in self.own or creature_id in listings()

    def __iter__(self) -> Iterator[str]:
        return iter({**self.own, **listings()})

    def __len__(self) -> int:
        return len(self.own.keys() | listings().keys())

    def __ror__(self, others: Mapping[str, Creature]) -> Foes:
        """`survivors | foes`, which is just as lazy. It leaves out a companion whose keeper is not among them."""
        away = {
            key for key, one in self.own.items() if isinstance(one.build, Companion) and one.build.keeper not in others
        }
        return evolve(self, own={**others, **{key: one for key, one in self.own.items() if key not in away}})

    def __repr__(self) -> str:
        return f"<{len(self)} foes, {len(self.own)} of them the campaign's own>"

    def listing(self, creature_id: str) -> Listing:
        return listing_of(self.own[creature_id]) if creature_id in self.own else listings()[creature_id]

    def search(self, query: str = "", *, limit: int | None = LISTED) -> list[Listing]:
        """The best matches, the campaign's own first."""
        return search(query, [one for one in self._offered() if not isinstance(one.build, Companion)], limit=limit)

    def _offered(self) -> list[Creature]:
        return [one for one in self.own.values() if not (isinstance(one.build, OwnFoe) and one.build.withdrawn)]

    def finds(self, query: str = "", *, limit: int = IN_A_BOX) -> Finds:
        """For a search box. Only those that it shows are built."""
        return self._finds(query, self.search(query, limit=None), limit)

    def newcomers(self, query: str, cast: Iterable[Creature]) -> Finds:
        """Finds for a fight, less its survivors and the dead. With nothing typed, more of its foes come first."""
        here = {one.id: one for one in cast}
        barred = {key for key, one in here.items() if isinstance(one.build, Survivor | Companion)}
        barred |= {key for key, one in self.own.items() if one.toll.dead}
        found = [one for one in search(query, self._offered(), limit=None) if one.id not in barred]
        return self._finds(query, found if query.strip() else sorted(found, key=lambda one: one.id not in here))

    def _finds(self, query: str, found: list[Listing], limit: int = IN_A_BOX) -> Finds:
        return Finds(query, tuple((one, self[one.id]) for one in found[:limit]), len(found[limit:]))

    def labels(self) -> dict[str, str]:
        """By id, names that tell namesakes apart: by their source, and then by a number."""
        every = self.search(limit=None)
        sources = Counter(name for name, _ in {(one.name, one.source) for one in every})
        names = [f"{one.name} ({one.source})" if sources[one.name] > 1 else one.name for one in every]
        return dict(zip((one.id for one in every), numbered(names), strict=True))
