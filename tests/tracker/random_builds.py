"""Random survivors and foes, set out to fight."""

import steelmud_kit as sm
from steelmud_kit.perks import PATHS, PERKS
from steelmud_kit.rules.gear import ARMOUR, MOUNTS, SHIELDS, VIALS, WEAPONS
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.survivors.build import barred
from tests.kit import foe, person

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


def set_out(random):
    party = [build(random) for _ in range(random.randint(1, 3))]
    foes = [random.choice([build(random), random.choice(MONSTERS)]) for _ in range(random.randint(1, 4))]
    distance, typed = random.choice([10, 10, 30, 60]), random.sample(range(2), random.randrange(3))
    return sm.fight(party, foes, distance=distance, typed=typed, seed=random.randrange(10**6))
