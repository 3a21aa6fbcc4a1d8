"""The party while days are being played. The tracker makes one for each day, and a forecast one for each journey."""

from collections.abc import Sequence
from copy import copy

from attrs import Factory, define, evolve, field

from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.gear import HEALERS_KIT
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.switches import announce
from steelmud_kit.rules.vitality import die
from steelmud_kit.survivors import Survivor
from steelmud_kit.travel.land import ROAD
from steelmud_kit.travel.moments import STRICKEN, Stage
from steelmud_kit.travel.party import Traveller, conditions
from steelmud_kit.travel.plan import Ground, Plan
from steelmud_kit.travel.record import Event, Meeting, Night, Tone
from steelmud_kit.travel.rolls import keep
from steelmud_kit.travel.route import Leg
from steelmud_kit.travel.stores import Stores, capacity, packs

MOST_SHEETS = 2048
_sheets: dict[tuple[object, ...], Creature] = {}


@define(eq=False)
class Walker:
    """A traveller in play."""

    came_as: Traveller
    body: Fighter
    provisions: list[int]
    frost_edge: int  # on saves against the cold
    exhaustion: int
    frostbite: int
    heatstroke: int
    sleepless: int
    fainted: bool
    suffered: set[str] = Factory(set)  # each condition of which a stage has been gained, and "Injury"

    @staticmethod
    def of(one: Traveller, body: Fighter) -> Walker:
        edge, marks = 0 if one.clad else DISADVANTAGE, (one.exhaustion, one.frostbite, one.heatstroke, one.sleepless)
        return Walker(one, body, list(one.provisions), edge, *marks, one.fainted)

    def traveller(self) -> Traveller:
        """As play has left them."""
        body, creature, kept = self.body, self.body.creature, self.body.kept
        if kept != creature.toll.kept and isinstance(creature.build, Survivor):
            creature = creature.rebuilt(toll=evolve(creature.toll, kept=kept))
        return evolve(
            self.came_as,
            creature=creature,
            kept=() if isinstance(creature.build, Survivor) else kept,
            provisions=self.provisions,
            hp_lost=max(0, creature.max_hp - body.hp),
            exhaustion=self.exhaustion,
            frostbite=self.frostbite,
            heatstroke=self.heatstroke,
            sleepless=self.sleepless,
            fainted=self.fainted,
            dead=body.state == "dead",
        ).marked(
            stamina_lost=max(0, creature.max_stamina - body.stamina),
            used=body.used,
            kit_uses=body.spent.count(HEALERS_KIT.name),
        )

    def survivor(self) -> Creature:
        """The creature of `traveller()`. A forecast meets the same few states again and again."""
        body = self.body
        state = body.creature.serial, body.hp, body.stamina, body.state, body.used, body.spent, body.kept
        key = *state, self.exhaustion, self.frostbite, self.heatstroke, self.sleepless
        return _sheets.get(key) or keep(_sheets, key, self.traveller().creature, MOST_SHEETS)

    def become(self, survivor: Creature) -> None:
        """Play on as this survivor, whose sheet is now the whole truth about them."""
        one = self.came_as.being(survivor, fainted=self.fainted)
        worse = {
            "Exhaustion": one.exhaustion > self.exhaustion,
            "Injury": len(survivor.injuries) > len(self.body.creature.injuries),
        }
        self.suffered.update(harm for harm, gained in worse.items() if gained)
        self.body, self.frost_edge = one.body(self.body.name), 0 if one.clad else DISADVANTAGE
        self.exhaustion, self.frostbite, self.heatstroke = one.exhaustion, one.frostbite, one.heatstroke
        self.sleepless, self.fainted = one.sleepless, one.fainted


@define(kw_only=True)
class Outing:
    scene: Scene  # with no log, no event is written either
    plan: Plan
    walkers: list[Walker]
    stores: Stores
    animals: int
    mile: float
    day: int  # the last that was begun
    season: str
    turns_in: int  # days until the next season; 0 if it is not to turn
    unburdened: bool = False  # no load slows it, for a forecast that supposes enough animals
    slowed_by_load: bool = False  # on any day so far
    living: list[Walker] = field(init=False)
    holders: dict[str, Walker] = field(init=False)  # by role, those who are fit to fill one
    moments: set[Moment[object]] = field(init=False)  # that anyone has a hook for
    ground: Ground = field(init=False)
    events: list[Event] = Factory(list)
    nights: tuple[Night, ...] = ()
    marched: bool = False  # today
    reached: Sequence[Leg] = ()  # the legs that ended today
    roof: str = ""
    meeting: Meeting | None = None

    def __attrs_post_init__(self) -> None:
        self.moments = {moment for one in self.walkers for moment in one.body.creature.hooks}
        self.call_the_roll()

    @property
    def over(self) -> bool:
        return self.mile >= self.plan.length or not self.living

    def copy(self) -> Outing:
        """As it stands between two days, with its dice."""
        walkers = [
            evolve(one, body=one.body.copy(), provisions=list(one.provisions), suffered=set(one.suffered))
            for one in self.walkers
        ]
        scene, stores = (
            evolve(self.scene, dice=copy(self.scene.dice)),
            evolve(self.stores, ledger=list(self.stores.ledger)),
        )
        return evolve(self, scene=scene, walkers=walkers, stores=stores, events=[])

    def call_the_roll(self) -> None:
        """See who lives, who can work, and what they can carry."""
        self.living = [one for one in self.walkers if one.body.state == UP]
        able = [one for one in self.living if not one.body.status.helpless]
        self.holders = {one.came_as.role: one for one in able}
        limits = packs([one.body for one in able], self.animals, self.scene.rules)
        if change := capacity(limits, self.plan.baggage) - self.stores.room:
            self.stores.apply(Stores.widen, change)

    def stand(self, weather: str) -> None:
        """Take the DCs, the cold and the heat from where the party is."""
        self.ground = self.plan.ground(self.mile, self.season, weather, len(self.living))

    def tell(self, topic: str, text: str, tone: Tone = "plain", pressing: bool = False) -> None:
        if self.scene.log is not None:
            self.events.append(Event(topic, text, tone, pressing))

    def fire[E](self, moment: Moment[E], event: E) -> E:
        for one in self.living if moment in self.moments else ():
            self.scene.fire(one.body, moment, event)
        return event

    def announce[E](self, moment: Moment[E], event: E) -> E:
        if moment in self.moments:
            announce(self.scene.rules, moment, event)
        return event

    def strike(self, walker: Walker, condition: str, stage: int) -> None:
        """Lay on a traveller the stage that they have just gained."""
        walker.suffered.add(condition)
        self.restage(walker)
        if STRICKEN in self.moments:
            self.announce(STRICKEN, Stage(self, walker, condition, stage))

    def restage(self, walker: Walker) -> None:
        """Bring a traveller's conditions into line with their stages."""
        body, was_helpless = walker.body, walker.body.status.helpless
        walker.fainted = walker.fainted and walker.heatstroke >= ROAD["fainting_stage"]
        body.bear(conditions(body.creature, walker.exhaustion, walker.frostbite, walker.heatstroke, walker.fainted))
        body.hp = min(body.hp, body.max_hp)
        if body.status.fatal:
            die(self.scene, body)
            self.tell("Death", f"{body.name} can go no further, and dies.", "bad", True)
        if body.status.fatal or body.status.helpless != was_helpless:
            self.call_the_roll()
