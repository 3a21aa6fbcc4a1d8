"""The party while one day is being played."""

from attrs import Factory, define, evolve, field, frozen

from steelmud_kit.combat.aftermath import see_to_the_fallen
from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.damage import resisted
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.injuries import INJURIES, injure
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import FIGURES, known, load
from steelmud_kit.rules.vitality import CON_SAVE, die, hurt
from steelmud_kit.travel.land import Weather
from steelmud_kit.travel.party import Traveller
from steelmud_kit.travel.plan import Plan
from steelmud_kit.travel.record import Event, Tone
from steelmud_kit.travel.route import Leg


@frozen
class LastingStage:
    stage: int
    injuries: tuple[str, ...] = field(validator=known(INJURIES))  # one of these


LASTING = {row.stage: row.injuries for row in load("frostbite", LastingStage)}


@define(kw_only=True)
class Outing:
    scene: Scene
    plan: Plan
    weather: Weather
    travellers: list[Traveller]
    bodies: list[Fighter]  # one for each traveller
    supply: int
    events: list[Event] = Factory(list)
    dcs: dict[str, int] = Factory(dict)
    cold: bool = False

    def stand_on(self, leg: Leg) -> None:
        """Take the DCs and the cold from this ground."""
        self.dcs = self.plan.table_dcs(leg, self.weather.name) | self.plan.dcs
        self.cold = any(row.cold for row in self.plan.influences(leg, self.weather.name))

    def living(self) -> list[int]:
        return [place for place, body in enumerate(self.bodies) if body.state == UP]

    def tell(self, topic: str, text: str, tone: Tone = "plain") -> None:
        self.events.append(Event(topic, text, tone))

    def change_supply(self, amount: int) -> str:
        """Gain or lose Supply, and say what came of it. It stops at 0, and at what can be carried."""
        before = self.supply
        self.supply = max(0, min(before + amount, max(before, capacity(len(self.living()), self.plan.mules))))
        if amount < 0:
            return f"{before - self.supply} Supply is lost" if before else "there is no Supply left to lose"
        spare = before + amount - self.supply
        return f"{amount} Supply is gained" + (f", though {spare} cannot be carried" if spare else "")

    def frost_terms(self, place: int) -> tuple[int, Part]:
        """The edge and the penalty on a save against the cold."""
        edge = 0 if self.travellers[place].cold_gear else DISADVANTAGE
        return edge, Part(self.weather.frost_penalty, self.weather.name)

    def brave_the_day(self) -> None:
        for place in self.living() if self.cold else ():
            body, terms = self.bodies[place], self.frost_terms(place)
            if not check(self.scene, body, CON_SAVE, FIGURES["cold_day_dc"], "Frostbite", *terms):
                self.freeze(place)

    def freeze(self, place: int) -> None:
        """One more stage of Frostbite, and as much cold damage as that stage."""
        body, stage = self.bodies[place], self.travellers[place].frostbite + 1
        damage = resisted(body.creature, "cold", stage)
        self.tell("Frostbite", f"{body.name} reaches stage {stage}, and takes {damage} cold damage.", "bad")
        carried = len(body.creature.injuries)
        if injuries := LASTING.get(stage):
            injure(self.scene, body, injuries[self.scene.dice.pick(len(injuries), "Frostbite injury", body.name)])
        self.alter(place, evolve(self.travellers[place], frostbite=stage))
        if body.state == UP:
            hurt(self.scene, body, damage, ("cold",))
            see_to_the_fallen(self.scene, self.bodies)
            if body.state != UP:
                self.tell("Death", f"{body.name} dies of the cold.", "bad")
        for injury in body.creature.injuries[carried:]:
            self.tell("Injury", f"{body.name} is left with a lasting hurt: {injury}.", "bad")

    def alter(self, place: int, traveller: Traveller) -> None:
        """Change a traveller's exhaustion or Frostbite, and their conditions with it."""
        body = self.bodies[place]
        self.travellers[place] = evolve(traveller, creature=body.creature)
        body.bear(self.travellers[place].conditions())
        body.hp = min(body.hp, body.max_hp)
        if body.status.fatal:
            die(self.scene, body)
            self.tell("Death", f"{body.name} can go no further, and dies.", "bad")

    def survivors(self) -> tuple[Traveller, ...]:
        """The travellers as the day leaves them."""
        return tuple(
            evolve(one, creature=body.creature, hp_lost=body.creature.max_hp - body.hp, dead=body.state == "dead")
            for one, body in zip(self.travellers, self.bodies, strict=True)
        )


def capacity(travellers: int, mules: int) -> int:
    return travellers * FIGURES["supply_carried"] + mules * FIGURES["supply_on_mule"]
