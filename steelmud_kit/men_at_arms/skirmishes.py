"""A skirmish as a value: each step gives a new one, and leaves the old as it was."""

from collections import deque
from collections.abc import Callable, Iterable

from attrs import evolve, frozen

from steelmud_kit.dice import Source, chosen_dice, chosen_seed
from steelmud_kit.entries import Index, of_kind, several, whole_number
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.men_at_arms import saves, tactics
from steelmud_kit.men_at_arms.blows import COMPANY, ENEMY, BlowOdds, Fighter, blow_odds
from steelmud_kit.men_at_arms.field import CONTACT, Field
from steelmud_kit.men_at_arms.lines import Line
from steelmud_kit.men_at_arms.making import foe, told_apart
from steelmud_kit.men_at_arms.men import Man
from steelmud_kit.men_at_arms.odds import FIGHTS, MOST_FIGHTS, SkirmishOdds, sharpening
from steelmud_kit.men_at_arms.turns import VERDICTS, Play

MOST_A_SIDE = 20
FURTHEST = 300  # paces
USUAL_DISTANCE = 20


def named[T: (Man, Fighter)](among: Iterable[T], name: str, what: str) -> T:
    """By the exact name if there is one, since two may differ only in what an index ignores."""
    among = list(among)
    exact = next((one for one in among if one.name == name), None)
    return exact or Index(what, among, lambda one: [one.name])[name]


@frozen
class Skirmish:
    field: Field
    seed: int
    step: int = 0
    log: tuple[Line, ...] = ()

    def __getitem__(self, name: str) -> Fighter:
        return named(self.field.fighters, name, "fighter")

    @property
    def actor(self) -> Fighter:
        return self.field.actor

    @property
    def round(self) -> int:
        return self.field.round

    @property
    def frenzy(self) -> int:
        """This round's, or 0 until it is rolled. The round's first action rolls it."""
        return self.field.frenzy

    @property
    def over(self) -> bool:
        return self.field.winner is not None

    @property
    def won(self) -> bool:
        return self.field.winner == COMPANY

    @property
    def verdict(self) -> str:
        return "" if self.field.winner is None else VERDICTS[self.field.winner]

    def _going(self) -> Field:
        if self.over:
            raise IllegalActionError(f"The skirmish is over. {self.verdict}")
        return self.field

    def _after(self, dice: Source | None, action: Callable[[Play], object]) -> Skirmish:
        log = list(self.log)
        play = Play(self._going().copy(), chosen_dice(dice, self.seed, self.step), log)
        play.open_round()
        action(play)
        return evolve(self, field=play.field, step=self.step + 1, log=tuple(log))

    def _act(self, dice: Source | None, action: Callable[[Play], None], then_move: bool = False) -> Skirmish:
        def whole(play: Play) -> None:
            action(play)
            field = play.field
            spent = field.acted and not (then_move and field.paces_left)
            if spent or not field.actor.standing or field.winner is not None:
                play.end_turn()

        return self._after(dice, whole)

    def open_round(self, *, dice: Source | None = None) -> Skirmish:
        """Roll the Frenzy Die, if this round has none yet."""
        return self._after(dice, Play.open_round)

    def move(self, paces: int, *, dice: Source | None = None) -> Skirmish:
        """Advance, or fall back if negative. Going further than one Pace takes the action, and so ends the turn."""
        paces = whole_number(paces, "The number of paces", -FURTHEST, FURTHEST)
        return self._act(dice, lambda play: play.move(paces))

    def attack(self, target: str, *, then_move: bool = False, dice: Source | None = None) -> Skirmish:
        """Walk into reach and strike. That ends the turn, unless `then_move` keeps the paces that are left."""
        return self._act(dice, lambda play: play.attack(named(play.field.fighters, target, "fighter")), then_move)

    def draw(self, weapon: str, *, then_move: bool = False, dice: Source | None = None) -> Skirmish:
        return self._act(dice, lambda play: play.draw(weapon), then_move)

    def set_weapon(self, *, dice: Source | None = None) -> Skirmish:
        """Stand ready for a charge, until this fighter's next turn."""
        return self._act(dice, Play.set_weapon)

    def flee(self, *, dice: Source | None = None) -> Skirmish:
        return self._act(dice, Play.flee)

    def end_turn(self, *, dice: Source | None = None) -> Skirmish:
        return self._after(dice, Play.end_turn)

    def save(
        self, who: str, kind: str, upper_hand: bool = False, drawback: bool = False, *, dice: Source | None = None
    ) -> Skirmish:
        """A save at any moment. No Luck is spent in combat."""
        if (one := self[who]).side != COMPANY:
            raise IllegalActionError(f"Only the players roll, so {one.name} makes no save.")
        edges = {"upper_hand": upper_hand, "drawback": drawback}
        return self._after(
            dice, lambda play: play.tell(saves.save(one.man, kind, dice=play.dice, seed=0, **edges).line)
        )

    def take_turn(self, *, dice: Source | None = None) -> Skirmish:
        """Have the toolkit choose for the actor."""
        return self._after(dice, tactics.take_turn)

    def close(self, *, dice: Source | None = None) -> Skirmish:
        """Play on until someone can strike."""
        return self._after(dice, tactics.close)

    def play_round(self, *, dice: Source | None = None) -> Skirmish:
        return self._after(dice, lambda play: tactics.play_rounds(play, 1))

    def play_out(self, *, dice: Source | None = None) -> Skirmish:
        return self._after(dice, tactics.play_rounds)

    def attack_odds(self, target: str) -> BlowOdds:
        """Exact, for the actor's next blow."""
        return blow_odds(self.actor, self._going().weapon, self[target], self.frenzy)

    def odds(self, fights: int = FIGHTS, *, seed: int = 0) -> SkirmishOdds:
        """From here to the end, with the toolkit choosing for everyone."""
        fights = whole_number(fights, "The number of fights", 1, MOST_FIGHTS)
        return deque(sharpening(self.field, fights, chosen_seed(seed)), maxlen=1).pop()


def skirmish(
    men: Man | Iterable[Man],
    foes: str | Man | Iterable[str | Man],
    distance: int = USUAL_DISTANCE,
    *,
    seed: int | None = None,
) -> Skirmish:
    """The living among `men` meet the foes, so many paces apart. On equal Speed, the company goes first."""
    distance = whole_number(distance, "The distance in paces", CONTACT, FURTHEST)
    ours = [one for one in several(men) if not of_kind(one, Man, "The company is made of men-at-arms").dead]
    theirs = several(foes)
    if not all(0 < len(side) <= MOST_A_SIDE for side in (ours, theirs)):
        raise SteelMudError(f"A skirmish takes from 1 to {MOST_A_SIDE} living fighters on each side.")
    theirs = [one.living() if isinstance(one, Man) else foe(one) for one in theirs]
    if rolling := next((one for one in theirs if not one.blow), None):
        raise SteelMudError(f"{rolling.name} has no fixed blow, and only the players roll. Make an enemy with foe().")
    ours = told_apart(ours)
    sides = {COMPANY: ours, ENEMY: told_apart(theirs, [one.name for one in ours])}
    fighters = [Fighter(one, side, side * distance, bool(one.figures.mount)) for side in sides for one in sides[side]]
    return Skirmish(Field(sorted(fighters, key=lambda one: -one.man.saves["Speed"])), chosen_seed(seed))
