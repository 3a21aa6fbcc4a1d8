"""What all the events share: their names, their figures, and who may enter."""

from collections.abc import Iterable

from steelmud_kit.combat.muster import numbered
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature, agreed, alive
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import figures_in
from steelmud_kit.tourney.entrants import Entrant
from steelmud_kit.tourney.riders import birth_of, is_player
from steelmud_kit.tourney.temperaments import EVEN_TEMPER

MELEE, PAS, ARCHERY, CAST = "Grand Melee", "Pas d'Armes", "Archery", "Cast"
FIGURES = figures_in("events")
MOST = 64  # in one event


def entered(creatures: Iterable[Creature], rules: Rules | None) -> list[Entrant]:
    """Namesakes are numbered, and birth is guessed."""
    company, _ = agreed(creatures, rules)
    if not 2 <= len(company) <= MOST:
        raise SteelMudError(f"An event takes from 2 to {MOST}, and not {len(company)}.")
    for place, one in enumerate(company):
        if is_player(alive(one)) and any(other.id == one.id for other in company[:place]):
            raise SteelMudError(f"{one.name} can enter only once.")
    names = numbered([one.name for one in company])
    return [Entrant(one, name, birth_of(one), EVEN_TEMPER.name) for one, name in zip(company, names, strict=True)]
