"""What must hold of every journey."""

from random import Random

from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import steelmud_kit as sm
from steelmud_kit.campaign.codec import codec
from steelmud_kit.campaign.road import waiting_for, with_real_dice
from steelmud_kit.dice import Seeded
from steelmud_kit.tracker.table_dice import TableDice
from steelmud_kit.travel import Journey, days
from steelmud_kit.travel.land import DANGERS, SEASONS, TERRAINS
from steelmud_kit.travel.plan import ORDERS
from tests.optional.switching import random_rules


def names(table):
    return st.sampled_from([row.name for row in table])


LEGS = st.builds(
    sm.Leg, st.just("There"), st.integers(1, 60), names(TERRAINS), st.booleans(), names(DANGERS), st.booleans()
)
PARTY = st.lists(
    st.sampled_from([*sm.ready_made(), *(sm.random_survivor(seed=seed) for seed in range(6)), sm.foe("Levy")]),
    min_size=1,
    max_size=4,
    unique=True,
)
SWITCHES = st.integers(0, 10**6).map(lambda seed: random_rules(Random(seed)))
JOURNEYS = st.builds(
    sm.journey,
    PARTY,
    st.lists(LEGS, min_size=1, max_size=3),
    supply=st.integers(0, 30),
    season=names(SEASONS),
    weather=st.sampled_from(["", "", "Heatwave"]),
    orders=st.sampled_from(list(ORDERS)),
    seed=st.integers(0, 10**6),
    rules=st.none() | SWITCHES | SWITCHES,
)
quickly = settings(max_examples=30, derandomize=True, deadline=None)
MOST_DAYS = 40


@quickly
@given(JOURNEYS)
def test_every_figure_stays_in_bounds_and_a_reloaded_twin_plays_alike(journey):
    converter, twin = codec(journey.rules), journey
    while not journey.over and len(journey.days) < MOST_DAYS:
        before, journey = journey, journey.play_day()
        twin = converter.loads(converter.dumps(twin.play_day()), Journey)
        assert twin == journey
        assert before.mile <= journey.mile <= min(before.mile + 24, journey.plan.length)
        assert 0 <= journey.supply <= max(before.supply, before.capacity)
        assert all(one.dead or one.hp_lost < one.creature.max_hp for one in journey.travellers)


@quickly
@given(JOURNEYS)
def test_a_forecasts_journey_is_the_trackers_with_the_same_dice(journey):
    outing, dice = journey.outing(Seeded(journey.seed)), Seeded(journey.seed)
    while not journey.over and len(journey.days) < MOST_DAYS:
        journey = journey.play_day(dice=dice)
        days.play(outing)
        assert (outing.mile, outing.stores.supply) == (journey.mile, journey.supply)
        assert tuple(one.traveller() for one in outing.walkers) == journey.travellers


@settings(quickly, max_examples=10)
@given(JOURNEYS)
def test_a_copy_of_an_outing_plays_on_alike_and_apart(journey):
    outing = journey.outing(Seeded(journey.seed))
    days.play(outing)
    ends = []
    for party in (outing.copy(), outing):
        while not party.over and party.day < MOST_DAYS:
            days.play(party)
        ends.append((party.day, party.stores, [(one.traveller(), one.suffered) for one in party.walkers]))
    assert ends[0] == ends[1]


class Watched(TableDice):
    """Rolls for everyone, and keeps what each roll came to."""

    def __init__(self, seed):
        super().__init__(Seeded(seed + 1), ())
        self.table, self.shown = Seeded(seed), []

    def _typed_roll(self, prompt):
        self.shown.append(self.table.total(prompt.dice, "", ""))
        return self.shown[-1]

    def agrees(self, offer, who, cost=0):
        self.shown.append(True)
        return True


@settings(quickly, max_examples=10)
@given(JOURNEYS)
def test_typed_dice_give_the_day_that_the_same_rolled_dice_do(journey):
    while not journey.over and len(journey.days) < 4:
        dice = Watched(journey.seed + len(journey.days))
        dice._own = journey.own_dice()
        rolled = journey.play_day(dice=dice)
        typed = evolve(journey, rolling=("", *(one.id for one in journey.party)), answers=())
        for face in dice.shown:
            prompt, _ = waiting_for(typed)
            typed = evolve(typed, answers=(*typed.answers, prompt.read(str(face))))
        journey = with_real_dice(typed, [])
        assert (journey.travellers, journey.supply, journey.mile) == (rolled.travellers, rolled.supply, rolled.mile)
        assert journey.days[-1].events == rolled.days[-1].events
