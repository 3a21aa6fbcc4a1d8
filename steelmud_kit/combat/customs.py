"""What a fight in the lists keeps track of that no other fight does. Fighters are given by index."""

from attrs import frozen


@frozen
class Touch:
    """A clean hit, in a bout that is fought to a count of blows."""

    by: int
    worth: int = 1


@frozen
class Customs:
    played: tuple[int, ...] = ()  # those whose turns and choices are a player's
    count: int = 0  # the blows that win a Pas d'Armes; 0 in a Grand Melee
    touches: tuple[Touch, ...] = ()
    outcounted: int | None = None  # who has lost on the count
    disgraced: int | None = None
    captors: tuple[tuple[int, int], ...] = ()  # each fighter, and the foe who can claim their ransom
    thrown: tuple[tuple[int, int], ...] = ()  # each rider who has been struck from the saddle, and by whom
    beaten: tuple[int, ...] = ()  # those who were down or out when it ended
    victors: int | None = None  # the side that held the field when it ended

    def blows_of(self, index: int) -> int:
        return sum(touch.worth for touch in self.touches if touch.by == index)
