"""HP and Stamina: losing them, Trauma Checks, dying, and coming back."""

from typing import Literal

from attrs import define

from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.abilities import check_of, save_of
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.effects import PRONE, inflict, relieve
from steelmud_kit.rules.fighter import UP, Effect, Fighter, State
from steelmud_kit.rules.gear import HEALERS_KIT
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.injuries import roll_injury
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import FIGURES

TRAUMA_CHECK, DEATH_SAVE = "Trauma Check", "Death save"
CON_SAVE = save_of("con")
STUNNED = Effect("Stunned", turns=1)
UNCONSCIOUS = Effect("Unconscious")
FATES = {"yielded": "yields", "dying": "down and dying", "stable": "knocked out"}

DeathSave = Literal["two failures", "a failure", "a success", "wakes"]


def _death_save_verdict(face: int) -> DeathSave:
    if face >= FIGURES["death_save_dc"]:
        return "wakes" if face == 20 else "a success"
    return "two failures" if face == 1 else "a failure"


DEATH_SAVES = tuple(map(_death_save_verdict, range(21)))


@define
class Harm:
    """Damage on its way to a fighter. `left` is the HP that it will leave."""

    scene: Scene
    fighter: Fighter
    amount: int
    types: tuple[str, ...]
    critical: bool
    left: int

    def spare(self, by: str, left: int = 1) -> None:
        self.left = left
        self.scene.note(self.fighter, by, f"stays up at {left} HP")


@define
class Wound:
    """Damage that has run its course, whatever state it has left the fighter in."""

    scene: Scene
    fighter: Fighter
    types: tuple[str, ...]
    critical: bool
    cushioned: int  # how much of it the cushion took


@define
class Fall:
    """A fighter has been brought to 0 HP, and is about to be left in this `state`."""

    scene: Scene
    fighter: Fighter
    state: State
    overflow: int  # the damage that was left over
    types: tuple[str, ...]


@define
class Slip:
    """Death saves that are about to be marked as failed."""

    scene: Scene
    fighter: Fighter
    count: int
    face: int  # of the save; 0 if damage brought them


@define
class Waking:
    scene: Scene
    fighter: Fighter
    injured: bool = True  # it rolls a Lingering Injury


@define
class Effort:
    """Stamina that has just been spent."""

    scene: Scene
    fighter: Fighter


@define
class Tending:
    dc: int


SOAKING: Moment[Harm] = Moment("damage meets the bearer's conditions, which may lessen its amount")
HARMED: Moment[Harm] = Moment("damage is taken")
ALLY_DROPPING: Moment[tuple[Fighter, Harm]] = Moment("an ally is about to drop to 0 HP")
FALLING: Moment[Fall] = Moment("a fighter drops to 0 HP")
SUFFERED: Moment[Wound] = Moment("damage has been taken")
SLIPPING: Moment[Slip] = Moment("a death save is failed")
WAKING: Moment[Waking] = Moment("a fighter has come round from 0 HP")
TENDING: Moment[Tending] = Moment("someone sets about stabilising the dying")
EXERTED: Moment[Effort] = Moment("Stamina is spent")


def hurt(scene: Scene, fighter: Fighter, amount: int, types: tuple[str, ...] = (), critical: bool = False) -> int:
    """Take damage that has already met DR and resistance. Returns what was felt of it, on cushion and HP."""
    if (fighter.effects or SOAKING in fighter.creature.hooks) and amount > 0:
        harm = Harm(scene, fighter, amount, types, critical, fighter.hp)
        scene.fire(fighter, SOAKING, harm)
        amount = harm.amount
    if amount <= 0:
        return 0
    if fighter.state != UP:
        cushioned = 0
        _fail_death_saves(scene, fighter, 2 if critical else 1)
    else:
        if cushioned := fighter.creature.max_cushion and min(amount, fighter.cushion):
            fighter.cushion -= cushioned
        if amount > cushioned:
            _lose_hp(scene, fighter, amount - cushioned, types, critical)
    if SUFFERED in fighter.creature.hooks:
        scene.fire(fighter, SUFFERED, Wound(scene, fighter, types, critical, cushioned))
    return amount


def _lose_hp(scene: Scene, fighter: Fighter, amount: int, types: tuple[str, ...], critical: bool) -> None:
    left = fighter.hp - amount if fighter.hp > amount else 0
    if HARMED in fighter.creature.hooks or (
        not left and (fighter.effects or scene.allies_with(fighter, ALLY_DROPPING))
    ):
        harm = Harm(scene, fighter, amount, types, critical, left)
        scene.fire(fighter, HARMED, harm)
        for ally in () if harm.left else scene.allies_with(fighter, ALLY_DROPPING):
            scene.fire(ally, ALLY_DROPPING, (ally, harm))
        left = harm.left
    overflow, fighter.hp = amount - fighter.hp, left
    if left < fighter.lowest_hp:
        fighter.lowest_hp = left
    if not left:
        drop(scene, fighter, overflow, types)


def shock(scene: Scene, fighter: Fighter, amount: int) -> bool:
    """Make a Trauma Check if what one blow dealt past any cushion calls for it. True if it fails."""
    if 2 * amount < fighter.max_hp or fighter.state != UP:
        return False
    if check(scene, fighter, CON_SAVE, FIGURES["trauma_dc"], TRAUMA_CHECK):
        return False
    inflict(scene, fighter, STUNNED)
    inflict(scene, fighter, PRONE)
    return True


def heal(scene: Scene, fighter: Fighter, amount: int) -> None:
    if fighter.state in {"dying", "stable"}:
        wake(scene, fighter, amount)
    elif fighter.state == UP:
        fighter.hp = min(fighter.max_hp, fighter.hp + amount)


def wake(scene: Scene, fighter: Fighter, hp: int = 1) -> None:
    """Come round from 0 HP, with a Lingering Injury."""
    fighter.state, fighter.hp = UP, min(fighter.max_hp, hp)
    fighter.saves_passed = fighter.saves_failed = 0
    relieve(fighter, UNCONSCIOUS.condition)
    scene.note(fighter, "At 0 HP", f"wakes with {fighter.hp} HP")
    scene.risen(fighter)
    waking = Waking(scene, fighter)
    if WAKING in fighter.creature.hooks:
        scene.fire(fighter, WAKING, waking)
    if waking.injured:
        roll_injury(scene, fighter)


def death_save(scene: Scene, fighter: Fighter) -> None:
    face = scene.dice.d20(DEATH_SAVE, fighter.name, 0, DEATH_SAVES)
    verdict = DEATH_SAVES[face]
    scene.note(fighter, DEATH_SAVE, verdict, f"rolled {face}")
    if verdict == "wakes":
        wake(scene, fighter)
    elif verdict == "a success":
        fighter.saves_passed += 1
        if fighter.saves_passed >= FIGURES["death_saves"]:
            stabilise(scene, fighter)
    else:
        _fail_death_saves(scene, fighter, 2 if verdict == "two failures" else 1, face)


def tend(scene: Scene, helper: Fighter, patient: Fighter) -> None:
    """Try to stabilise the dying. A Healer's Kit needs no check."""
    if has_kit(helper):
        helper.spent += (HEALERS_KIT.name,)
        scene.note(helper, HEALERS_KIT.name, f"used on {patient.name}")
        stabilise(scene, patient)
    else:
        stanch(scene, helper, patient)


def stanch(scene: Scene, helper: Fighter, patient: Fighter) -> None:
    """Try to stabilise the dying with a Medicine check."""
    tending = Tending(FIGURES["stabilise_dc"])
    scene.fire(helper, TENDING, tending)
    if check(scene, helper, check_of("Medicine"), tending.dc):
        stabilise(scene, patient)


def has_kit(fighter: Fighter) -> bool:
    return fighter.left_of(HEALERS_KIT) > 0


def stabilise(scene: Scene, fighter: Fighter) -> None:
    fighter.state = "stable"
    fighter.saves_passed = fighter.saves_failed = 0
    scene.note(fighter, "At 0 HP", "stable")


def die(scene: Scene, fighter: Fighter) -> None:
    fighter.state = "dead"
    fighter.hp = fighter.lowest_hp = 0
    scene.note(fighter, "At 0 HP", "dead")
    scene.fallen(fighter)


def spend_stamina(scene: Scene, fighter: Fighter, cost: int) -> None:
    if cost > fighter.stamina:
        raise IllegalActionError(f"That costs {cost} Stamina, and {fighter.name} has {fighter.stamina}.")
    if cost:
        fighter.stamina -= cost
        scene.fire(fighter, EXERTED, Effort(scene, fighter))


def regain_stamina(fighter: Fighter, amount: int) -> None:
    fighter.stamina = min(fighter.creature.max_stamina, fighter.stamina + amount)


def drop(scene: Scene, fighter: Fighter, overflow: int = 0, types: tuple[str, ...] = ()) -> None:
    state: State = "yielded" if scene.blunted else "dying" if fighter.creature.named else "dead"
    if FALLING in fighter.creature.hooks:
        scene.fire(fighter, FALLING, fall := Fall(scene, fighter, state, max(0, overflow), types))
        state = fall.state
    if state == "dead":
        die(scene, fighter)
        return
    fighter.state = state
    scene.note(fighter, "At 0 HP", FATES[state])
    if state != "yielded":
        inflict(scene, fighter, UNCONSCIOUS)
        inflict(scene, fighter, PRONE)
    scene.fallen(fighter)


def _fail_death_saves(scene: Scene, fighter: Fighter, count: int, face: int = 0) -> None:
    if SLIPPING in fighter.creature.hooks and fighter.state in {"dying", "stable"}:
        scene.fire(fighter, SLIPPING, slip := Slip(scene, fighter, count, face))
        count = slip.count
    if fighter.state in {"dying", "stable"}:
        fighter.state = "dying"
        fighter.saves_failed += count
        if fighter.saves_failed >= FIGURES["death_saves"]:
            die(scene, fighter)
