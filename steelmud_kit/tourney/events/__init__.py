"""The tourney's other events: the Grand Melee, the Pas d'Armes, the Archery and the Cast."""

from steelmud_kit.tourney.events.butts import Butts, archery, the_cast
from steelmud_kit.tourney.events.frays import Fray, grand_melee, pas_d_armes

__all__ = ["Butts", "Fray", "archery", "grand_melee", "pas_d_armes", "the_cast"]
