"""A short or a long rest, for a whole party."""

from collections.abc import Iterable, Iterator, Mapping

from attrs import frozen

from steelmud_kit.dice import Dice, Scripted, Source, chosen_dice
from steelmud_kit.entries import of_kind, several
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import VIALS, uses_of
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.rests import Length, care_from
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.switches import announce
from steelmud_kit.survivors.careers import career
from steelmud_kit.survivors.interludes import Interlude

DRAUGHT = VIALS["Healer's Draught"]

Tending = Mapping[Creature, Creature]  # each healer's patient


@frozen
class Rest:
    length: Length
    party: tuple[Creature, ...]  # as they are afterwards, in the order given
    notes: tuple[Note, ...]  # what each got back, with the sums


class Camp:
    """A party partway through a rest."""

    def __init__(self, party: Iterable[Creature], length: Length, dice: Source) -> None:
        given = [career(one) for one in several(party)]
        self.members = {one.creature.id: one for one in given}
        self.length, self.dice = length, dice
        self.notes: list[Note] = []
        self.breathes = True  # an optional rule with rests of its own may stop Stamina and features from returning
        if len(self.members) < len(given):
            raise SteelMudError("Someone is listed twice in the party.")
        if not self.living:
            raise SteelMudError("There is nobody alive to rest.")

    @property
    def living(self) -> list[Creature]:
        return [one.creature for one in self.members.values() if not one.build.toll.dead]

    def present(self, someone: Creature) -> Creature:
        """As they are now."""
        one = career(someone).creature
        if one.id not in self.members:
            raise SteelMudError(f"{one.name} is not in the party that is resting.")
        if self.members[one.id].build.toll.dead:
            raise SteelMudError(f"{one.name} is dead.")
        return self.members[one.id].creature

    def each(self) -> Iterator[Interlude]:
        """For an optional rule to change each of the living in turn."""
        for one in self.living:
            yield (interlude := Interlude(one, self.dice, self.notes))
            self.members[one.id] = career(interlude.survivor)

    def announce(self, moment: Moment[Camp]) -> Camp:
        announce(next(iter(self.members.values())).creature.rules, moment, self)
        return self

    def breathe(self) -> None:
        for one in self.living if self.breathes else ():
            rested = career(one).with_stamina(one.max_stamina)
            if one.stamina < one.max_stamina:
                self.notes.append(Note(one.name, "Stamina", f"back to {one.max_stamina}", f"from {one.stamina}"))
            if self.length == "long" and one.toll.used:
                rested = rested.refreshed()
                self.notes += [Note(one.name, feature, "ready again") for feature in one.toll.used]
            self.members[one.id] = rested

    def drink(self, drinkers: Iterable[Creature]) -> None:
        """Those who carry a draught drink their own. The others are then handed a companion's."""
        thirsty = [self.present(one) for one in several(drinkers)]
        for one in sorted(thirsty, key=lambda one: not uses_of(DRAUGHT, one.gear)):
            if thirsty.count(one) > 1:
                raise SteelMudError(f"{one.name} can drink only one {DRAUGHT.name} in a rest.")
            owner = next((owner for owner in [one, *self.living] if uses_of(DRAUGHT, self.present(owner).gear)), None)
            if not owner:
                raise SteelMudError(f"There is no {DRAUGHT.name} left for {one.name}.")
            self.members[owner.id] = self.members[owner.id].take(DRAUGHT.name)
            self.heal(one, DRAUGHT.dice or Dice(), DRAUGHT.name + ("" if owner is one else f" from {owner.name}"))

    def tend(self, tending: Tending | None) -> None:
        given = usual_tending(self.living, self.length) if tending is None else tending
        of_kind(given, Mapping, "Tending is given like {healer: patient}")  # type: ignore[type-abstract]
        pairs = [(self.present(healer), self.present(patient)) for healer, patient in given.items()]
        for healer, patient in pairs:
            care = care_from(healer, self.length)
            if not care.reason:
                raise SteelMudError(f"{healer.name} has no perk that heals during a {self.length} rest.")
            if healer == patient:
                raise SteelMudError(f"{healer.name} cannot be their own patient.")
            if sum(other == patient for _, other in pairs) > 1:
                raise SteelMudError(f"{patient.name} can have only one healer in a rest.")
            self.heal(patient, care.dice, f"{healer.name}'s {care.reason}")

    def heal(self, patient: Creature, dice: Dice, reason: str) -> None:
        one = self.present(patient)
        faces = [[self.dice.die(pool.sides, reason, one.name) for _ in range(pool.count)] for pool in dice.pools]
        total = dice.bonus + sum(pool.total(shown) for pool, shown in zip(dice.pools, faces, strict=True))
        hp = min(one.max_hp, one.hp + total)
        self.members[one.id] = career(one).with_hp(hp)
        terms = [*(face for shown in faces for face in shown), *([dice.bonus] if dice.bonus else [])]
        worked = f"{dice}: {' + '.join(map(str, terms))}" + (f" = {total}" if len(terms) > 1 else "")
        self.notes.append(Note(one.name, reason, f"+{hp - one.hp} HP", f"{worked}, to {hp} of {one.max_hp} HP"))

    def over(self) -> Rest:
        return Rest(self.length, tuple(one.creature for one in self.members.values()), tuple(self.notes))


RESTING: Moment[Camp] = Moment("a short or a long rest is about to be taken")
RESTED: Moment[Camp] = Moment("a short or a long rest has been taken")
WEEK_RESTED: Moment[Camp] = Moment("a week has been spent in a settlement")
DAY_PASSED: Moment[Camp] = Moment("a day has passed")
RESTORED: Moment[Interlude] = Moment("a survivor is supposed to have had all the rest that could do them good")


def restored(survivor: Creature) -> Creature:
    """With all that the optional rules count made good, so far as rest could do it. Nothing is rolled."""
    announce(survivor.rules, RESTORED, interlude := Interlude(survivor, Scripted()))
    return interlude.survivor


def usual_tending(party: Iterable[Creature], length: Length) -> dict[Creature, Creature]:
    """The best healer takes whoever has lost the most HP, the next the next, and so on."""
    living = [one for one in party if not one.toll.dead]
    hurt = sorted((one for one in living if one.hp < one.max_hp), key=lambda one: one.hp - one.max_hp)
    tending: dict[Creature, Creature] = {}
    for healer in sorted(living, key=lambda one: -care_from(one, length).rank):
        waiting = [one for one in hurt if one != healer and one not in tending.values()]
        if waiting and care_from(healer, length).reason:
            tending[healer] = waiting[0]
    return tending


def short_rest(
    party: Iterable[Creature],
    *,
    drinkers: Iterable[Creature] = (),
    tending: Tending | None = None,
    dice: Source | None = None,
    seed: int | None = None,
) -> Rest:
    """All Stamina returns, each of `drinkers` uses up a Healer's Draught, and then each healer tends one patient.

    `tending` is `{healer: patient}`. Left out, the healers take those who are worst hurt.
    """
    camp = Camp(party, "short", chosen_dice(dice, seed)).announce(RESTING)
    camp.breathe()
    camp.drink(drinkers)
    camp.tend(tending)
    return camp.announce(RESTED).over()


def long_rest(
    party: Iterable[Creature], *, tending: Tending | None = None, dice: Source | None = None, seed: int | None = None
) -> Rest:
    """All Stamina and every once-a-rest feature return, and each healer tends one patient, as in `short_rest`."""
    camp = Camp(party, "long", chosen_dice(dice, seed)).announce(RESTING)
    camp.breathe()
    camp.tend(tending)
    return camp.announce(RESTED).over()


def week_rest(party: Iterable[Creature], *, dice: Source | None = None, seed: int | None = None) -> Rest:
    """What the optional rules give for a week in a settlement, for a table that does not play its days in town."""
    return Camp(party, "long", chosen_dice(dice, seed)).announce(WEEK_RESTED).over()


def day_passes(party: Iterable[Creature], dice: Source) -> tuple[tuple[Creature, ...], tuple[Note, ...]]:
    """The party after what the optional rules do each day, and their notes."""
    return _passing(party, DAY_PASSED, dice)


def week_passes(party: Iterable[Creature], dice: Source) -> tuple[tuple[Creature, ...], tuple[Note, ...]]:
    """The same for a week in a settlement. Its seven days are not counted here."""
    return _passing(party, WEEK_RESTED, dice)


def _passing(
    party: Iterable[Creature], moment: Moment[Camp], dice: Source
) -> tuple[tuple[Creature, ...], tuple[Note, ...]]:
    given = tuple(several(party))
    if all(one.toll.dead for one in given):
        return given, ()
    over = Camp(given, "long", dice).announce(moment).over()
    return over.party, over.notes
