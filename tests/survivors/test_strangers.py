"""Random survivors are legal by the manual, and can use what they have."""

from hypothesis import given
from hypothesis import strategies as st

import steelmud_kit as sm
from steelmud_kit.perks import CORE_PATHS, PATHS, PERKS
from steelmud_kit.rules.gear import GEAR, Weapon
from steelmud_kit.survivors.shop import gear_cautions

SILVER = {"Hedge Knight": 10, "Sellsword": 25, "High-Born Squire": 5, "Deserter / Scoundrel": 50}
SEEDS = st.integers(0, 2**32)

# What a path's perks are used with.
NEEDS = {
    "Blade": lambda weapon: weapon.family == "sword",
    "Haft": lambda weapon: weapon.family == "hafted",
    "Duelist": lambda weapon: "Finesse" in weapon.properties,
    "Marksman": lambda weapon: weapon.needs_ammunition,
    "Thrower": lambda weapon: "Thrown" in weapon.properties,
}


@given(SEEDS, st.sampled_from(["", *(row.name for row in CORE_PATHS)]), st.sampled_from(["", *SILVER]))
def test_a_random_survivor_is_legal(seed, path, origin):
    made = sm.random_recruit(seed=seed, path=path, origin=origin)
    build, perks = made.build, [PERKS[name] for name in made.build.perks]
    assert path in {"", build.path}
    assert origin in {"", build.origin}
    assert sorted(build.abilities) == sorted(sum(faces) - min(faces) for faces in made.throws)
    assert len(set(build.skills)) == 4
    civilian = sum(perk.tier for perk in perks if PATHS[perk.path].kind == "civilian")
    assert (sum(perk.tier for perk in perks) - civilian, civilian) == (3, 2)
    assert 0 <= build.copper == 10 * (SILVER[build.origin] - sum(GEAR[name].cost_sp for name in made.bought))
    choices = {name: getattr(build, name) for name in ("path", "abilities", "perks", "skills", "gear")}
    assert repr(sm.survivor(build.name, **choices)) == repr(made.finish())


@given(SEEDS)
def test_a_random_survivor_can_use_their_perks_and_gear(seed):
    one = sm.random_survivor(seed=seed)
    paths = {PERKS[name].path for name in one.build.perks}
    weapons = [GEAR[name] for name in one.gear if isinstance(GEAR[name], Weapon)]
    assert one.build.path in paths
    assert all(any(map(NEEDS[path], weapons)) for path in paths & set(NEEDS))
    assert one.shield_ac or "Bulwark" not in paths
    assert one.mount or "Spur" not in paths
    assert gear_cautions(one) == []
    assert max(swing.to_hit for swing in one.attacks) >= 2 + sorted(one.modifiers.values())[-3]
    assert one.abilities.constitution >= sorted(one.abilities)[-3]


def test_a_seed_is_one_person():
    assert sm.random_survivor(seed=7) == sm.random_survivor(seed=7)
    assert len({sm.random_survivor(seed=seed).id for seed in range(10)}) == 10
