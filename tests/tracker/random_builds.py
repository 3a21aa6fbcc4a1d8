"""Random survivors and foes, set out to fight."""

import steelmud_kit as sm
from steelmud_kit.perks import PATHS, PERKS
from steelmud_kit.rules.gear import ARMOUR, MOUNTS, SHIELDS, VIALS, WEAPONS
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.survivors.build import Survivor, barred
from steelmud_kit.survivors.errands import errands, run_errand, set_gauge
from steelmud_kit.survivors.shop import makes
from tests.kit import foe, person
from tests.optional.switching import random_rules

BREATH = "Breath (Recharge 5-6). A 30-foot cone, DC 12 Dexterity save: 7 (2d6) fire damage, or half as much.\n"
SWORD = "Longsword. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) slashing damage.\n"
PARRY = "Reactions\nParry. It adds 2 to its AC against one melee attack that would hit it."
MONSTERS = [*sm.beasts(), foe(hp=14, dr=8, morale=9, named=True, actions=SWORD + PARRY), foe(actions=BREATH + SWORD)]


def build(random):
    path, perks = random.choice(["Knight", "Outrider", "Scholar"]), []
    trees = {path, *random.sample([row.name for row in PATHS], 7)}
    for row in PERKS:
        perks += [row.name] * (row.path in trees and not barred(row, path, perks) and random.random() < 0.85)
    armour = {piece.slot: piece for piece in random.sample(list(ARMOUR), random.randrange(7))}.values()
    others = [(WEAPONS, 4), (SHIELDS, 1), (VIALS, 4), (MOUNTS, 1)]
    gear = [*armour, *(item for table, most in others for item in random.sample(list(table), random.randint(0, most)))]
    return person(
        *(item.name for item in gear),
        path=path,
        perks=perks,
        abilities=[random.randint(6, 18) for _ in range(6)],
        injuries=[row.name for row in random.sample(list(INJURIES), random.randrange(3))],
    )


def seasoned(creature, random):
    """A survivor with some marked gear, who has run some of the errands that the optional rules open."""
    if not isinstance(creature.build, Survivor):
        return creature
    creature = creature.rebuilt(renown=20, copper=20_000)
    for name in dict.fromkeys(creature.gear):
        if (sold := makes(name, creature.rules)) and random.random() < 0.5:
            creature = sm.career(creature).take(name).give(random.choice([*sold.values()])).creature
    for gauge in creature.gauges:
        if gauge.label.endswith(" damage") and random.random() < 0.4:
            creature = set_gauge(creature, gauge.label, random.randint(1, gauge.most))
    for _ in range(8):
        if open_to := [errand for errand in errands(creature) if not errand.barred]:
            [errand] = random.choices(open_to, [1 + len(errand.choices) for errand in open_to])
            choice = random.choice([one.name for one in errand.choices if not one.barred][:3] or [""])
            creature = run_errand(creature, errand.name, choice, seed=random.randrange(10**6)).survivor
    return creature


def set_out(random):
    """Two fights in three are under some of the optional rules."""
    party = [build(random) for _ in range(random.randint(1, 3))]
    foes = [random.choice([build(random), random.choice(MONSTERS)]) for _ in range(random.randint(1, 4))]
    distance, typed = random.choice([10, 10, 30, 60]), random.sample(range(2), random.randrange(3))
    rules = random_rules(random) if random.random() < 2 / 3 else sm.Rules()
    party, foes = ([seasoned(one.under(rules), random) for one in side] for side in (party, foes))
    return sm.fight(party, foes, distance=distance, typed=typed, seed=random.randrange(10**6), rules=rules)
