"""The campaign's encounters. One is in hand, and the rest are kept beside it, so one Undo covers them all."""

from collections.abc import Mapping
from typing import Any
from uuid import uuid4

from attrs import evolve, field, fields_dict, frozen

from steelmud_kit.campaign.slots import Slot
from steelmud_kit.combat.muster import Footing, headcount, numbered
from steelmud_kit.entries import whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts import Matchup
from steelmud_kit.forecasts.matchups import MOST_ON_A_SIDE, starting_distance, wound
from steelmud_kit.rules.creature import NO_TOLL, Creature
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.survivors import ready_made
from steelmud_kit.survivors.resting import restored

Creatures = Mapping[str, Creature]

MOST_ENCOUNTERS = 500
SEED = 1  # so that the same encounter always shows the same odds


@frozen
class Encounter:
    """Creatures are held by id, so a change to one reaches every encounter that it is in."""

    party: tuple[str, ...]
    foes: tuple[tuple[str, int], ...]
    distance: int = field(default=FIGURES["starting_distance"], converter=starting_distance)
    leader: str = ""
    footings: tuple[Footing, ...] = (Footing(), Footing())
    wounds: tuple[tuple[str, int], ...] = ()  # HP lost. A survivor's are supposed, and reach only the forecast.
    rested: bool = False  # the forecast takes the party as healed of all that play has cost it
    then: tuple[str, ...] = ()  # the ids of the encounters that follow it
    rest_between: bool = False
    name: str = ""
    id: str = "first"

    def count_of(self, foe: str) -> int:
        return dict(self.foes).get(foe, 0)

    def title(self, creatures: Creatures) -> str:
        return self.name or headcount(self.band(creatures)) or "No foes yet"

    def band(self, creatures: Creatures) -> list[Creature]:
        return [creatures[one] for one, count in self.foes if one in creatures for _ in range(count)]

    def keywords(self, creatures: Creatures) -> dict[str, Any]:
        """For `forecast` or `fight`: the party as it really is, and the foes as they were set out."""
        party = [creatures[one] for one in self.party if one in creatures and not creatures[one].toll.dead]
        foes, lost = self.band(creatures), dict(self.wounds)
        return {
            "party": party,
            "foes": foes,
            "distance": self.distance,
            "leader": next((one for one in foes if one.id == self.leader), None),
            "tempers": [side.temper for side in self.footings],
            "cover": [side.cover for side in self.footings],
            "condition": [side.condition for side in self.footings],
            "surprised": next(
                (n for n, side in zip(("party", "foes"), self.footings, strict=True) if side.surprised), None
            ),
            "wounds": {one: lost[one.id] for one in foes if one.id in lost},
        }

    def matchup(self, creatures: Creatures, rules: Rules) -> Matchup:
        """With all that the GM has supposed about the party."""
        matchup = Matchup.of(**self.keywords(creatures), seed=SEED, rules=rules)
        party = tuple(
            restored(one.rebuilt(toll=evolve(NO_TOLL, kept=one.toll.kept)))
            if self.rested and one.toll != NO_TOLL
            else one
            for one in matchup.party
        )
        return evolve(matchup, party=party, wounds=self.wounds)


@frozen
class InHand(Encounter):
    others: tuple[Encounter, ...] = ()

    @property
    def every(self) -> tuple[Encounter, ...]:
        """The one in hand, and then the others, the latest first."""
        return Encounter(**_own(self)), *reversed(self.others)

    def titles(self, creatures: Creatures) -> dict[str, str]:
        """By id. Namesakes are numbered, in an order that does not depend on which is in hand."""
        every = sorted(self.every, key=lambda one: one.id)
        return dict(zip((one.id for one in every), numbered([one.title(creatures) for one in every]), strict=True))

    def with_foes(self, foe: str, count: int | str) -> InHand:
        """With this many of one kind of foe."""
        counts = dict(self.foes) | {foe: whole_number(count, "The number of foes", 0, MOST_ON_A_SIDE)}
        if (heads := sum(counts.values())) > MOST_ON_A_SIDE:
            raise SteelMudError(f"That makes {heads} foes, and a side can have {MOST_ON_A_SIDE}.")
        now = evolve(self, foes=tuple((one, number) for one, number in counts.items() if number))
        return now if counts[foe] else evolve(now.with_wound(foe, 0), leader="" if foe == self.leader else self.leader)

    def with_wound(self, who: str, lost: int | str) -> InHand:
        wounds = dict(self.wounds) | {who: wound(str(lost).strip() or 0)}
        return evolve(self, wounds=tuple((one, hp) for one, hp in wounds.items() if hp))

    def opening(self, encounter: Encounter) -> InHand:
        """With that one in hand. The one that was is kept, unless it is blank."""
        kept = (*self.others, *([self.every[0]] if self.foes or self.name else []))
        others = tuple(one for one in kept if one.id != encounter.id)
        if len(others) >= MOST_ENCOUNTERS:
            raise SteelMudError(f"A campaign can keep {MOST_ENCOUNTERS} encounters. Delete one first.")
        return InHand(**_own(encounter), others=others)

    def beginning(self, **fields: Any) -> InHand:
        """With a new one in hand, for the same party."""
        return self.opening(evolve(Encounter(self.party, (), id=uuid4().hex), **fields))

    def copied(self) -> InHand:
        return self.beginning(**_own(self) | {"id": uuid4().hex, "name": self.name and f"{self.name[:100]} (copy)"})

    def taking(self, matchup: Matchup, **fields: Any) -> InHand:
        """With a new one in hand, made of a matchup's foes and setting."""
        ids = [one.id for one in matchup.foes]
        return self.beginning(
            foes=tuple((one, ids.count(one)) for one in dict.fromkeys(ids)),
            distance=matchup.distance,
            leader=matchup.leader.id if matchup.leader else "",
            footings=matchup.footings,
            wounds=matchup.wounds,
            **fields,
        )

    def deleted(self) -> InHand:
        blank = evolve(self, foes=(), name="")
        return blank.opening(self.others[-1]) if self.others else blank.beginning()

    def followers(self) -> list[Encounter]:
        known = {one.id: one for one in self.every}
        return [known[one] for one in self.then if one in known]


def _own(encounter: Encounter) -> dict[str, Any]:
    return {name: getattr(encounter, name) for name in fields_dict(Encounter)}


ENCOUNTER = Slot("encounter", InHand, "the encounter", log="others")


def example_encounter() -> InHand:
    return InHand(tuple(one.id for one in ready_made()), (("beast-dire-wolf", 3),))
