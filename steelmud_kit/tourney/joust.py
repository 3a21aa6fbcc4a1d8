"""A joust as a value: riding a pass returns the joust that follows it."""

from attrs import evolve, frozen

from steelmud_kit.combat.muster import numbered
from steelmud_kit.dice import Source, chosen_dice, chosen_seed
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.blow import CRITICAL, Blow
from steelmud_kit.rules.creature import Creature, agreed
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.injuries import roll_injury
from steelmud_kit.rules.scene import Note, Scene
from steelmud_kit.rules.striking import dent
from steelmud_kit.tourney import tilt
from steelmud_kit.tourney.tilt import STANCES, Fall, Result, Stance


@frozen
class Lance:
    """What one rider's lance did to the other."""

    stance: str
    hit: bool = False
    critical: bool = False
    damage: int = 0
    dented: bool = False
    unhorsed_by: Fall | None = None
    injuries: tuple[str, ...] = ()


@frozen
class Pass:
    lances: tuple[Lance, Lance]
    notes: tuple[Note, ...]


@frozen
class Joust:
    riders: tuple[Fighter, Fighter]
    seed: int
    passes: tuple[Pass, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.riders[0].creature.rules

    @property
    def lances(self) -> tuple[int, int]:
        """The lances that each rider has broken."""
        return sum(one.lances[0].hit for one in self.passes), sum(one.lances[1].hit for one in self.passes)

    @property
    def result(self) -> Result | None:
        """Which rider has won, if the joust is over."""
        return tilt.result_of(not self.riders[0].mounted, not self.riders[1].mounted, *self.lances)

    def ride(self, first: str, second: str, *, dice: Source | None = None) -> "Joust":
        """Ride one pass with these two stances."""
        stances = STANCES[first], STANCES[second]
        if self.result:
            raise IllegalActionError("This joust is over. Start a new one, or undo the last pass.")
        one, other = evolve(self.riders[0]), evolve(self.riders[1])
        log: list[Note] = []
        scene = Scene(chosen_dice(dice, self.seed, len(self.passes)), self.rules, log, blunted=True)
        blows = (
            tilt.couch(scene, one, stances[0], other, stances[1]),
            tilt.couch(scene, other, stances[1], one, stances[0]),
        )
        lances = _land(blows[0], *stances), _land(blows[1], *reversed(stances))
        return Joust((one, other), self.seed, (*self.passes, Pass(lances, tuple(log))))


def _land(blow: Blow, stance: Stance, foe_stance: Stance) -> Lance:
    if not blow.verdict:
        return Lance(stance.name)
    scene, foe = blow.scene, blow.target
    dents, injuries = foe.dents, len(foe.creature.injuries)
    dent(blow)
    fall = tilt.weather(blow)
    if not fall and not tilt.keeps_seat(scene, foe, foe_stance, blow.brace_dc):
        fall = "Brace Check"
    if foe_stance.risks_eyes:
        tilt.risk_eyes(scene, foe)
    if not foe.hp:
        fall = "0 HP"
        roll_injury(scene, foe)
    foe.mounted = not fall
    return Lance(
        stance.name,
        hit=True,
        critical=blow.verdict == CRITICAL,
        damage=blow.taken,
        dented=foe.dents > dents,
        unhorsed_by=fall,
        injuries=foe.creature.injuries[injuries:],
    )


def joust(first: Creature, second: Creature, *, seed: int | None = None, rules: Rules | None = None) -> Joust:
    """Two fresh riders at the ends of the lists."""
    (first, second), _ = agreed([first, second], rules)
    names = numbered([first.name, second.name])
    return Joust((tilt.saddle(first, names[0]), tilt.saddle(second, names[1])), chosen_seed(seed))
