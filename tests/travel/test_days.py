"""A day asks for its dice in this order: Navigator, Gatherer, Stockpiler, Watcher, danger, cold or heat, camp."""

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.rules.kept import amount_of
from steelmud_kit.travel.exposure import swelter
from steelmud_kit.travel.land import SEASONS, TASKS, TERRAINS, WEATHER_ROLLS
from steelmud_kit.travel.march import SUPPLY_EVENTS
from steelmud_kit.travel.moments import SETTING_OUT, TASKED
from steelmud_kit.travel.record import Meeting
from steelmud_kit.travel.strangers import likely_foes
from tests.kit import PLATE, person

PLAIN = (10,) * 6
WASTE = 1  # the d6 of Supply that a party with no Stockpiler loses


def trip(*roles, legs=None, supply=10, orders="always", gear=(), **plan):
    """One traveller for each role, or one with none, who add 0 to every check. Every DC is 12."""
    party = [person(*gear, path="Scholar", abilities=PLAIN, name=f"{role}") for role in roles or ["Ann"]]
    plan = {"weather": "Clear", "mules": 1, "dcs": dict.fromkeys(TASKS, 12), **plan}
    legs = legs or [sm.Leg("York", 500, road=True)]
    return sm.journey(party, legs, supply=supply, orders=orders, roles=dict(zip(roles, party, strict=False)), **plan)


def play(journey, *answers):
    dice = sm.Scripted(answers)
    played = journey.play_day(dice=dice)
    assert not dice.answers
    return played


def camp(journey, *answers):
    """A day with nothing to roll but the wasted Supply and the camp."""
    return play(journey, WASTE, *answers)


@pytest.mark.parametrize(
    ("plan", "terrain", "miles"),
    [
        ({"pace": "Slow"}, "Plains", 18),
        ({}, "Plains", 24),
        ({"pace": "Fast"}, "Plains", 30),
        ({}, "Swamp", 12),
    ],
)
def test_pace(plan, terrain, miles):
    assert camp(trip(legs=[sm.Leg("York", 99, terrain, road=True)], **plan), 20).mile == miles


def test_snow_halves_the_pace():
    assert camp(trip(weather="Snow"), 20, 20).mile == 12


def test_a_day_that_crosses_into_rough_ground():
    assert camp(trip(legs=[sm.Leg("A", 12, road=True), sm.Leg("B", 50, "Mountains")]), 20).mile == 12 + 6


@pytest.mark.parametrize(("face", "miles"), [(12, 24), (11, 12)])
def test_a_failed_navigator_loses_half_a_day(face, miles):
    assert play(trip("Navigator"), face, WASTE, 20).mile == miles


def test_with_no_navigator_the_party_strays_only_off_a_road():
    assert camp(trip(legs=[sm.Leg("York", 99)]), 20).mile == 12


@pytest.mark.parametrize(("dice", "supply"), [((12, 5), 12), ((11,), 7)])
def test_the_gatherer_finds_a_d6(dice, supply):
    assert play(trip("Gatherer"), *dice, WASTE, 20).supply == supply  # less the waste, and 2 for the night


def test_no_more_is_kept_than_can_be_carried():
    assert play(trip("Gatherer", supply=3, mules=0), 20, 6, WASTE, 20).supply == 5 - 1 - 2


@pytest.mark.parametrize(("dice", "supply"), [((12,), 8), ((11, 4), 4)])
def test_a_failed_stockpiler_loses_a_d6(dice, supply):
    assert play(trip("Stockpiler"), *dice, 20).supply == supply


def test_supply_stops_at_zero():
    assert play(trip(supply=2), 6, 20, 20, 20).supply == 0


@pytest.mark.parametrize(
    ("dice", "change"), [((1,), -8), ((2, 5), -5), ((8,), 0), ((14, 4), 4), ((18, 6), 6), ((20, 4, 5), 9)]
)
def test_a_supply_event_every_third_day(dice, change):
    second = play(play(trip("Stockpiler", supply=20), 20, 20), 20, 20)
    assert play(second, 20, *dice, 20).supply == 16 + change - 2


def test_an_event_can_wear_a_provision():
    second = play(play(trip("Stockpiler"), 20, 20), 20, 20)
    assert play(second, 20, 6, 3, 20).travellers[0].provisions == (6, 6, 4)


def test_the_supply_event_table():
    ruled = ["half", *["lose 1d6"] * 3, *["wear"] * 3, *["none"] * 6, *["gain 1d4"] * 4, *["gain 1d6"] * 2, "gain 2d6"]
    assert [f"{row.effect} {row.dice}".removesuffix(" 0") for row in SUPPLY_EVENTS.values()] == ruled


def test_every_season_has_weather_for_every_face():
    for season in SEASONS:
        rows = [row for row in WEATHER_ROLLS if row.season == season.name]
        assert [face for row in rows for face in range(row.low, row.high + 1)] == list(range(1, 21))


@pytest.mark.parametrize(
    ("weather", "dice", "met"),
    [
        ("Clear", (12, 10, 3, 2, 5, 1, 1), ("", 70, "Hostile")),
        ("Clear", (12, 10, 2, 2, 5, 6, 6), ("foes", 70, "Warm")),
        ("Clear", (11, 10, 2, 5, 3, 4), ("party", 35, "Neutral")),
        ("Fog", (12, 10, 3, 2, 5, 3, 4), ("", 35, "Neutral")),
        ("Clear", (11, 11), None),
    ],
)
def test_danger_rolls_surprise_distance_and_reaction(weather, dice, met):
    legs = [sm.Leg("York", 99, "Forest", road=True, danger="Deadly")]
    after = play(trip("Watcher", legs=legs, weather=weather), WASTE, *dice, 20)
    assert after.meeting == (met and Meeting("Forest", *met))
    assert after.wants_a_decision == bool(met)


def test_every_terrain_suggests_foes_that_exist():
    for terrain in TERRAINS:
        assert len([sm.foe(name) for name in likely_foes(terrain.name, 4)]) >= 3
    assert [likely_foes("Forest", heads)["Wolf"] for heads in (1, 4, 8)] == [1, 4, 8]


@pytest.mark.parametrize(
    ("sides", "face", "after", "met"),
    [(6, 3, 6, "Provision"), (6, 2, 4, "Provision worn"), (4, 1, 0, "Provision worn")],
)
def test_a_provision_meets_a_failed_need_and_may_wear(sides, face, after, met):
    night = camp(trip(orders="never").with_traveller(0, provisions=(sides, 6, 6)), 11, face, 12, 12)
    assert (night.travellers[0].provisions, night.days[0].camp[0].needs) == ((after, 6, 6), (met, "roll", "roll"))
    assert night.travellers[0].sleepless == 0


def test_supply_goes_to_those_at_risk():
    def needs(dc, provisions, *dice):
        start = trip(orders="when at risk", dcs=dict.fromkeys(TASKS, dc)).with_traveller(0, provisions=provisions)
        return camp(start, *dice).days[0].camp[0].needs

    assert needs(12, (6, 6, 6), 20) == ("Supply", "roll", "Supply")
    assert needs(11, (6, 6, 6), 20, 20, 20) == ("roll", "roll", "roll")
    assert needs(11, (0, 6, 6), 20, 20) == ("Supply", "roll", "roll")


def test_nights_without_rest_get_harder_and_a_good_one_helps():
    start = trip(orders="never").with_traveller(0, provisions=(0, 0, 0))
    first = camp(start, 1, 20, 20, 10)  # DC 10, made
    second = camp(first, 20, 20, 1, 14)  # DC 15, failed
    third = camp(second.replanned(orders="always"), 8, 20)
    assert [(one.travellers[0].exhaustion, one.travellers[0].sleepless) for one in (first, second, third)] == [
        (0, 1),
        (1, 2),
        (0, 0),
    ]


def test_a_chilly_night_outside_the_cold_does_no_harm():
    night = camp(trip(), 1)
    assert (night.days[0].camp[0].needs[1], night.travellers[0].frostbite) == ("chilly", 0)


WARM = ["Cold-Weather Gear"]


@pytest.mark.parametrize(
    ("gear", "weather", "faces", "stage"),
    [
        (WARM, "Clear", [10], 0),
        (WARM, "Clear", [9], 1),
        ([], "Clear", [20, 9], 1),
        (WARM, "Blizzard", [14], 1),
        (WARM, "Blizzard", [15], 0),
    ],
)
def test_the_days_save_against_frostbite(gear, weather, faces, stage):
    assert camp(trip(season="Winter", gear=gear, weather=weather), *faces).travellers[0].frostbite == stage


def test_each_stage_of_frostbite_deals_its_number_in_damage():
    start = trip(season="Winter", gear=WARM, orders=("always", "never", "always")).with_traveller(
        0, provisions=(6, 0, 6)
    )
    [frozen] = camp(start, 9, 11).travellers
    assert (frozen.frostbite, frozen.hp_lost) == (2, 1 + 2)


@pytest.mark.parametrize(
    ("stage", "dice", "injuries", "dead"),
    [(3, [], ("Deadened Nerves",), False), (4, [2], ("Maimed Foot",), False), (5, [], (), True)],
)
def test_the_last_stages_of_frostbite(stage, dice, injuries, dead):
    after = camp(trip(season="Winter", gear=WARM).with_traveller(0, frostbite=stage), 1, *dice)
    assert (after.travellers[0].creature.injuries, after.over) == (injuries, dead)
    assert after.travellers[0].creature.abilities.dexterity == (9 if stage == 3 else 10)


def test_an_inn_ends_the_march_and_thaws_a_stage():
    legs = [sm.Leg("The Bell", 10, road=True, inn=True), sm.Leg("York", 50)]
    after = camp(trip(legs=legs).with_traveller(0, frostbite=2))
    assert (after.mile, after.supply, after.travellers[0].frostbite) == (10, 9, 1)


def test_the_exhausted_slow_the_party():
    assert camp(trip().with_traveller(0, exhaustion=2), 20).mile == 12


def test_arriving_ends_the_journey_with_no_camp():
    there = camp(trip(legs=[sm.Leg("York", 20, road=True)]))
    assert (there.arrived, there.mile, there.days[0].camp) == (True, 20, ())
    with pytest.raises(sm.SteelMudError, match="has arrived"):
        there.play_day()


def test_roles_go_to_the_best_and_a_traveller_holds_one():
    party = [
        person(name=skill, skills=[skill]) for skill in ("Perception", "Insight", "Arcana", "Nature", "Investigation")
    ]
    start = sm.journey(party, [sm.Leg("York", 9)], supply=0)
    assert [one.role for one in start.travellers] == ["Watcher", "Stockpiler", "", "Gatherer", "Navigator"]
    swapped = start.with_traveller(0, role="navigator")
    assert [one.role for one in swapped.travellers] == ["Navigator", "Stockpiler", "", "Gatherer", "Watcher"]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: sm.Leg("York", -3), "miles must be"),
        (lambda: sm.Leg("York", 3, "Forrest"), "nearest is “Forest”"),
        (lambda: sm.Leg("York", 3, "Forest", "Deadly"), "yes or a no"),
        (lambda: trip(supply=-1), "Supply must be"),
        (lambda: trip(season="Wintre"), "nearest is “Winter”"),
        (lambda: trip("Cook"), "Choose Navigator, Gatherer, Stockpiler or Watcher"),
        (lambda: trip().replanned(route=[]), "from 1 to 30 legs"),
        (lambda: trip().with_traveller(-1, role="Watcher"), "place in the party"),
        (lambda: trip().with_traveller(0, provisions=(5, 6, 6)), "three dice"),
        (lambda: sm.journey([], [sm.Leg("York", 3)], supply=1), "1 to 24 travellers"),
    ],
)
def test_bad_input(attempt, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        attempt()


DESERT = [sm.Leg("Ur", 500, "Desert", road=True)]


@pytest.mark.parametrize(
    ("plan", "faces", "stage"),
    [
        ({"legs": DESERT}, [10], 0),
        ({"legs": DESERT}, [9], 1),
        ({"legs": DESERT, "gear": PLATE}, [20, 9], 1),
        ({"legs": DESERT, "weather": "Heatwave"}, [14], 1),
        ({"weather": "Heatwave"}, [10], 0),
        ({"weather": "Heatwave"}, [9], 1),
    ],
)
def test_the_days_save_against_heatstroke(plan, faces, stage):
    [one] = camp(trip(**plan), *faces, 20).travellers
    assert (one.heatstroke, one.hp_lost, one.creature.toll.heatstroke) == (stage, 0, stage)


@pytest.mark.parametrize(
    ("stage", "dice", "out", "wits"),
    [
        (2, [15], False, (10, 10, 10)),
        (2, [14], True, (10, 10, 10)),
        (3, [2], True, (9, 10, 10)),
        (3, [3], True, (10, 9, 10)),
        (3, [6], True, (10, 10, 9)),
        (4, [1, 2, 2], True, (9, 8, 8)),
    ],
)
def test_the_later_stages_of_heatstroke(stage, dice, out, wits):
    start = trip(legs=DESERT).with_traveller(0, heatstroke=stage, fainted=False)
    after = play(start, WASTE, 1, *dice, 20)
    assert (after.bodies[0].status.helpless, after.party[0].abilities[3:]) == (out, wits)


@pytest.mark.parametrize(("stage", "dice", "stress"), [(0, [], 0), (1, [3], 3)])
def test_under_the_stress_rule_the_second_stage_of_heatstroke_brings_a_d6_of_it(stage, dice, stress):
    party = [person(name=name) for name in ("Ann", "Bo")]
    start = sm.journey(party, DESERT, supply=5, weather="Clear", rules=sm.Rules(optional=["Stress"]))
    outing = start.with_traveller(0, heatstroke=stage).outing(script := sm.Scripted(dice))
    swelter(outing, outing.walkers[0])
    assert ([amount_of(one.body.kept, "Stress") for one in outing.walkers], len(script.answers)) == ([stress, 0], 0)


def test_the_sixth_stage_of_heatstroke_kills():
    after = camp(trip(legs=DESERT).with_traveller(0, heatstroke=5), 1)
    assert (after.over, after.party[0].toll.dead) == (True, True)


def test_the_fainted_hold_no_role_and_wake_under_a_roof():
    legs = [sm.Leg("The Bell", 12, road=True, inn=True), sm.Leg("York", 50)]
    start = trip("Gatherer", "Stockpiler", legs=legs).with_traveller(0, heatstroke=3, fainted=True)
    after = play(start, 12)
    assert (after.mile, after.travellers[0].heatstroke, after.bodies[0].status.helpless) == (12, 2, False)


@pytest.mark.parametrize(
    ("plan", "room", "miles"),
    [
        ({"supply": 25}, 25, 24),
        ({"supply": 26}, 25, 12),
        ({"supply": 20, "baggage": 6}, 19, 12),
        ({"supply": 26, "gear": ["Mule"]}, 45, 24),
    ],
)
def test_too_great_a_load_halves_the_pace(plan, room, miles):
    assert (trip(**plan).capacity, camp(trip(**plan), 20).mile) == (room, miles)


def test_the_slowed_ride_their_own_mount():
    assert camp(trip(gear=["Riding Horse"]).with_traveller(0, exhaustion=2), 20).mile == 24


def test_a_large_party_is_harder_to_lead_and_to_feed():
    plan, leg = trip().plan, sm.Leg("York", 9, "Farmland")
    dcs = [plan.table_dcs(leg, "Spring", "Clear", heads) for heads in (7, 8, 12)]
    assert [(one["Navigator"], one["Stockpiler"], one["Watcher"]) for one in dcs] == [(n, n, 10) for n in (10, 11, 12)]


def test_a_day_in_camp_has_no_march_and_no_daytime_cold():
    dice = sm.Scripted([WASTE])
    after = trip("Navigator", season="Winter").with_traveller(0, exhaustion=1).play_day(in_camp=True, dice=dice)
    assert (after.mile, after.supply, after.travellers[0].exhaustion) == (0, 10 - WASTE - 3, 0)


def setting_out(*party, **plan):
    plan = {"supply": 10, "weather": "Clear", "orders": "always", "roles": {}, **plan}
    return sm.journey(party, [sm.Leg("York", 500, road=True)], **plan)


def test_a_night_restores_stamina_and_only_a_healer_restores_hp():
    hurt = sm.career(person()).with_hp(5).with_stamina(1).creature
    [alone] = camp(setting_out(hurt, supply=5), 20).party
    assert (alone.hp, alone.stamina) == (5, alone.max_stamina)
    healer = person(name="Bea", perks=["Triage Care", "Rapid Recovery"])
    assert camp(setting_out(hurt, healer), 20, 20, 3, 4).party[0].hp == 5 + 3 + 4


def test_a_night_without_rest_restores_nothing():
    start = setting_out(sm.career(person()).with_stamina(1).creature, supply=0).with_traveller(0, provisions=(0, 0, 0))
    [after] = camp(start, 1, 20, 20, 20).party
    assert (after.stamina, after.toll.sleepless) == (1, 1)


def test_a_deep_gash_closes_on_the_road():
    journey, had = setting_out(person(injuries=["Deep Gash"]), mules=1, seed=1), []
    for _ in range(3):
        had.append((journey := journey.play_day()).party[0].injuries)
    assert had == [("Deep Gash",), ("Deep Gash",), ()]


def test_a_survivors_marks_come_with_them_and_count_once():
    first = camp(trip(season="Winter", gear=WARM), 9)
    again = setting_out(*first.party)
    assert (again.travellers[0].frostbite, again.bodies[0].hp) == (1, first.party[0].max_hp - 1)
    assert [effect.condition for effect in again.bodies[0].effects] == ["Frostbite 1"]


def test_travelling_on_stops_at_an_inn():
    legs = [sm.Leg("A", 20, road=True), sm.Leg("The Bell", 20, road=True, inn=True), sm.Leg("York", 50)]
    after = trip(legs=legs).travel_on(dice=sm.Scripted([WASTE, 20, WASTE]))
    assert (len(after.days), after.days[-1].decisions) == (2, ["The party reaches The Bell."])


def test_a_hook_can_change_the_pace_and_a_role():
    def quicker(march):
        march.miles += 6

    def easier(task):
        task.dc, task.die = 2, 8

    start = trip("Gatherer", supply=10)
    hooked = evolve(start.party[0], hooks={SETTING_OUT: (quicker,), TASKED: (easier,)})
    after = play(start.with_traveller(0, creature=hooked), 2, 8, WASTE, 20)
    assert (after.mile, after.supply) == (30, 10 + 8 - WASTE - 2)


@pytest.mark.parametrize(("face", "miles"), [(14, 24), (13, 12)])
def test_delirium_takes_two_from_the_navigator(face, miles):
    assert play(trip("Navigator").with_traveller(0, heatstroke=2), face, WASTE, 12).mile == miles
