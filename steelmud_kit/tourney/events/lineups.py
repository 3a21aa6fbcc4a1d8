"""An event that is still taking entries."""

from collections.abc import Iterable, Mapping
from typing import Self

from attrs import evolve, frozen

from steelmud_kit.combat.muster import numbered
from steelmud_kit.entries import choices, whole_number, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.tourney.events.arms import agreed_arm
from steelmud_kit.tourney.events.butts import Butts, archery, the_cast
from steelmud_kit.tourney.events.field import ARCHERY, CAST, FIGURES, MELEE, MOST, PAS
from steelmud_kit.tourney.events.frays import Fray, grand_melee, pas_d_armes
from steelmud_kit.tourney.riders import BIRTHS, birth_of, is_player

KINDS = (MELEE, PAS, ARCHERY, CAST)
SWITCHES = choices("setting", ["teams", "sharp", "mounted", "ransoms"])


@frozen
class Entry:
    creature: Creature
    team: int
    birth: str
    typed: bool = False


@frozen
class Lineup:
    kind: str
    entries: tuple[Entry, ...] = ()
    teams: bool = True
    sharp: bool = False
    mounted: bool = True
    ransoms: bool = True
    blows: int = FIGURES["usual_count"]
    arm: str = ""

    @property
    def names(self) -> list[str]:
        """Namesakes have the numbers that they will have in the event."""
        places = self._marching_order()
        names = dict(zip(places, numbered([self.entries[place].creature.name for place in places]), strict=True))
        return [names[place] for place in sorted(places)]

    @property
    def most(self) -> int:
        return 2 if self.kind == PAS else MOST

    def enter(self, creatures: Iterable[Creature], team: int | None = None) -> Self:
        """With no team given, each joins the smaller."""
        entries = list(self.entries)
        for one in creatures:
            if len(entries) == self.most:
                raise SteelMudError(f"The {self.kind} takes {self.most} at most. Strike someone off first.")
            if is_player(one) and any(other.creature.id == one.id for other in entries):
                raise SteelMudError(f"{one.name} can enter only once.")
            smaller = int(2 * sum(other.team for other in entries) < len(entries))
            entries.append(Entry(one, smaller if team is None else whole_number(team, "The team", 0, 1), birth_of(one)))
        return evolve(self, entries=tuple(entries))

    def strike_off(self, place: int) -> Self:
        return evolve(self, entries=self.entries[:place] + self.entries[place + 1 :])

    def cleared(self) -> Self:
        return evolve(self, entries=())

    def on_team(self, place: int, team: int | str) -> Self:
        return self._with(place, evolve(self.entries[place], team=whole_number(team, "The team", 0, 1)))

    def born(self, place: int, birth: str) -> Self:
        return self._with(place, evolve(self.entries[place], birth=BIRTHS[birth].name))

    def rolling(self, place: int, typed: bool) -> Self:
        return self._with(place, evolve(self.entries[place], typed=yes_or_no(typed)))

    def switched(self, name: str, on: bool) -> Self:
        return evolve(self, **{SWITCHES[name]: yes_or_no(on)})  # type: ignore[arg-type]

    def to_count(self, blows: int | str) -> Self:
        return evolve(self, blows=whole_number(blows, "The count of blows", 1, FIGURES["longest_count"]))

    def with_arm(self, arm: str) -> Self:
        return evolve(self, arm=agreed_arm(arm))

    def up_to_date(self, party: Mapping[str, Creature]) -> Self:
        """Survivors are entered as they are now, and the dead are struck off."""
        entries = [evolve(one, creature=party.get(one.creature.id, one.creature)) for one in self.entries]
        return evolve(self, entries=tuple(one for one in entries if not one.creature.toll.dead))

    def opened(self) -> Fray | Butts:
        teams = self.kind == MELEE and self.teams
        entries = [self.entries[place] for place in self._marching_order()]
        field, typed = [one.creature for one in entries], [place for place, one in enumerate(entries) if one.typed]
        if self.kind in {ARCHERY, CAST}:
            return (archery if self.kind == ARCHERY else the_cast)(field, typed=typed)
        if self.kind == MELEE:
            heads = sum(not (teams and one.team) for one in entries)
            first, second = field[:heads], field[heads:] if teams else None
            fray = grand_melee(first, second, sharp=self.sharp, mounted=self.mounted, ransoms=self.ransoms, typed=typed)
        elif len(field) == self.most:
            fray = pas_d_armes(
                *field, blows=self.blows, arm=self.arm, sharp=self.sharp, ransoms=self.ransoms, typed=typed
            )
        else:
            raise SteelMudError(f"A {PAS} takes two fighters.")
        return evolve(fray, births=tuple(one.birth for one in entries))

    def _marching_order(self) -> list[int]:
        teams = self.kind == MELEE and self.teams
        return sorted(range(len(self.entries)), key=lambda place: teams and self.entries[place].team)

    def _with(self, place: int, entry: Entry) -> Self:
        return evolve(self, entries=(*self.entries[:place], entry, *self.entries[place + 1 :]))
