"""A rider in a tournament, and the wounds that they carry from bout to bout."""

from attrs import evolve, frozen

from steelmud_kit.perks import PERKS
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.kept import Keeping
from steelmud_kit.rules.riding import BRACE, horsemanship
from steelmud_kit.tourney import tilt
from steelmud_kit.tourney.riders import birth_of, is_player
from steelmud_kit.tourney.temperaments import EVEN_TEMPER, temperament_of

LASTING = frozenset(row.name for row in PERKS if row.once_a_rest)


@frozen
class Wounds:
    """What the tournament has done to a rider so far."""

    hp_lost: int = 0  # since they entered; less than 0 if they have been healed past that
    injuries: tuple[str, ...] = ()
    used: tuple[str, ...] = ()  # perks that wait for a long rest
    withdrawn: bool = False
    kept: Keeping | None = None  # by the optional rules; None while it is as they came


@frozen
class Entrant:
    creature: Creature  # as they entered
    name: str
    birth: str
    temperament: str  # by which the toolkit rides them

    @staticmethod
    def of(creature: Creature, name: str) -> Entrant:
        tilt.saddle(creature)  # which refuses those who cannot ride
        return Entrant(
            creature, name, birth_of(creature), EVEN_TEMPER.name if is_player(creature) else temperament_of(name)
        )

    @property
    def player(self) -> bool:
        return is_player(self.creature)

    @property
    def form(self) -> int:
        """A rough measure of a rider, for seeding."""
        rider = self.creature
        brace = rider.aptitudes[BRACE][0] + horsemanship(rider).amount
        return (
            tilt.lance_of(rider).to_hit
            + rider.ac
            + tilt.shield_change(rider)
            + rider.dr
            + brace
            + rider.staying_power // 2
        )

    def saddled(self, wounds: Wounds) -> Fighter:
        """Between bouts Stamina returns, Dents are beaten out, and whoever was at 0 HP comes round with 1."""
        came = self.creature
        now = derive(came.build, came.rules, came.injuries + wounds.injuries) if wounds.injuries else came
        rider = tilt.saddle(now, self.name)
        rider.hp = rider.lowest_hp = max(1, min(rider.max_hp, came.hp - wounds.hp_lost))
        rider.stamina, rider.used = now.max_stamina, rider.used + wounds.used
        rider.kept = rider.kept if wounds.kept is None else wounds.kept
        return rider

    def after(self, wounds: Wounds, rider: Fighter) -> Wounds:
        came = self.creature
        return evolve(
            wounds,
            hp_lost=came.hp - max(1, rider.hp),
            kept=None if rider.kept == came.toll.kept else rider.kept,
            injuries=rider.creature.injuries[len(came.injuries) :],
            used=tuple(name for name in rider.used if name in LASTING and name not in came.toll.used),
        )
