"""How far off strangers are when they are met, and how they take it."""

from attrs import frozen

from steelmud_kit.dice import Source, chosen_dice
from steelmud_kit.entries import yes_or_no
from steelmud_kit.men_at_arms.lines import PLAYERS, Line, handful
from steelmud_kit.men_at_arms.lists import FIGURES, REACTIONS
from steelmud_kit.rules.tables import row_for


@frozen
class Meeting:
    distance_faces: tuple[int, ...]
    reaction_faces: tuple[int, ...]

    @property
    def distance(self) -> int:
        return FIGURES["distance_paces"] * sum(self.distance_faces)

    @property
    def reaction(self) -> str:
        return row_for(REACTIONS, sum(self.reaction_faces)).name

    @property
    def line(self) -> Line:
        far, mood = (" + ".join(map(str, faces)) for faces in (self.distance_faces, self.reaction_faces))
        text = f"Strangers, {self.distance} paces off, and {self.reaction}. {REACTIONS[self.reaction].meaning}"
        return Line(text, f"distance ({far}) × {FIGURES['distance_paces']}; reaction {mood}")


def meeting(within_walls: bool = False, *, dice: Source | None = None, seed: int | None = None) -> Meeting:
    """Roll the encounter distance, and then the reaction."""
    count = FIGURES["distance_dice_within" if yes_or_no(within_walls, "Within walls") else "distance_dice_without"]
    source = chosen_dice(dice, seed)
    return Meeting(handful(source, count, "the distance", PLAYERS), handful(source, 2, "the reaction", PLAYERS))
