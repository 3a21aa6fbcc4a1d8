"""Frostbite and heatstroke."""

from attrs import field, frozen

from steelmud_kit.combat.aftermath import see_to_the_fallen
from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.rules.abilities import Scores
from steelmud_kit.rules.damage import resisted
from steelmud_kit.rules.fighter import UP
from steelmud_kit.rules.injuries import INJURIES, injure
from steelmud_kit.rules.tables import FIGURES, known, load
from steelmud_kit.rules.vitality import CON_SAVE, hurt
from steelmud_kit.survivors import Survivor
from steelmud_kit.travel.land import ROAD
from steelmud_kit.travel.outing import Outing, Walker
from steelmud_kit.travel.rolls import passes


@frozen
class LastingStage:
    stage: int
    injuries: tuple[str, ...] = field(validator=known(INJURIES))  # one of these


LASTING = {row.stage: row.injuries for row in load("frostbite", LastingStage)}
WITS = Scores._fields[3:]


def brave_the_day(outing: Outing) -> None:
    """The daytime save of those who march through cold or heat."""
    scene, ground = outing.scene, outing.ground
    if ground.cold:
        for one in outing.living:
            if not passes(scene, one.body, CON_SAVE, FIGURES["cold_day_dc"], "Frostbite", one.frost_edge, ground.frost):
                freeze(outing, one)
    elif ground.hot:
        for one in outing.living:
            edge = DISADVANTAGE if one.body.creature.plates else 0
            if not passes(scene, one.body, CON_SAVE, ROAD["hot_day_dc"], "Heatstroke", edge, ground.glare):
                swelter(outing, one)


def freeze(outing: Outing, walker: Walker) -> None:
    """One more stage of Frostbite, and as much cold damage as that stage."""
    scene, body = outing.scene, walker.body
    stage = walker.frostbite = walker.frostbite + 1
    damage, carried = resisted(body.creature, "cold", stage), len(body.creature.injuries)
    outing.tell("Frostbite", f"{body.name} reaches Frostbite {stage}, and takes {damage} cold damage.", "bad", True)
    if injuries := LASTING.get(stage):
        injure(scene, body, injuries[scene.dice.pick(len(injuries), "Frostbite injury", body.name)])
    outing.strike(walker, "Frostbite", stage)
    if body.state == UP:
        hurt(scene, body, damage, ("cold",))
        if body.state != UP:
            see_to_the_fallen(scene, [one.body for one in outing.walkers])
            outing.restage(walker)
            outing.call_the_roll()
            if body.state == "dead":
                outing.tell("Death", f"{body.name} dies of the cold.", "bad", True)
    for injury in body.creature.injuries[carried:]:
        walker.suffered.add("Injury")
        outing.tell("Injury", f"{body.name} is left with a lasting hurt: {injury}.", "bad", True)


def swelter(outing: Outing, walker: Walker) -> None:
    """One more stage of Heatstroke."""
    dice, body, awake = outing.scene.dice, walker.body, not walker.fainted
    stage = walker.heatstroke = walker.heatstroke + 1
    outing.tell("Heatstroke", f"{body.name} reaches Heatstroke {stage}.", "bad", True)
    if stage == ROAD["fainting_stage"]:
        walker.fainted = not passes(outing.scene, body, CON_SAVE, ROAD["fainting_dc"], "Fainting")
    elif stage == ROAD["addling_stage"]:
        walker.fainted = True
        _addle(outing, walker, {WITS[(dice.die(6, "The score that suffers", body.name) - 1) // 2]: 1})
    elif stage == ROAD["ruining_stage"]:
        _addle(outing, walker, {wit: dice.die(ROAD["ruining_die"], f"{wit.title()} lost", body.name) for wit in WITS})
    if awake and walker.fainted:
        outing.tell("Heatstroke", f"{body.name} faints, and must be carried to a roof.", "bad", True)
    outing.strike(walker, "Heatstroke", stage)


def _addle(outing: Outing, walker: Walker, losses: dict[str, int]) -> None:
    body, scores = walker.body, walker.body.creature.abilities
    walker.suffered.add("Injury")
    if isinstance(build := body.creature.build, Survivor):
        lowered = {wit: max(1, getattr(build.abilities, wit) - lost) for wit, lost in losses.items()}
        body.creature = body.creature.rebuilt(abilities=build.abilities._replace(**lowered))
    lost = ", ".join(f"{wit.title()} −{min(lost, getattr(scores, wit) - 1)}" for wit, lost in losses.items())
    outing.tell("Injury", f"The heat harms {body.name} for good: {lost}.", "bad", True)


def recover(outing: Outing, walker: Walker) -> None:
    """A night out of the elements sheds a stage of each."""
    for condition, stage in (("Frostbite", walker.frostbite), ("Heatstroke", walker.heatstroke)):
        if stage:
            setattr(walker, condition.lower(), stage - 1)
            outing.tell("Rest", f"{walker.body.name} sheds a stage of {condition}.", "good")
            outing.restage(walker)
