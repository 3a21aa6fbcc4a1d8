"""One invented monster, which each format's tests write in their own way."""

import steelmud_kit as sm

OAK = "Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 11 (2d6 + 4) bludgeoning damage."
MIRE = "Mud never slows it."


PLAIN_2014 = """Fen Hulk
Large giant, neutral evil
Armor Class 14 (natural armor)
Hit Points 68 (8d10 + 24)
Speed 30 ft., swim 20 ft.
STR DEX CON INT WIS CHA
18 (+4) 12 (+1) 16 (+3) 6 (−2) 10 (+0) 6 (−2)
Saving Throws Con +5
Skills Stealth +3
Damage Resistances cold
Condition Immunities frightened
Challenge 3 (700 XP)
Mire Walker. Mud never slows it.
Actions
Bog Oak. Melee Weapon Attack: +6 to hit, reach 10 ft., one
target. Hit: 11 (2d6 + 4) bludgeoning damage.
"""
MARKDOWN_2014 = """---
tags: [monster]
---
> ## Fen Hulk
> *Large giant, neutral evil*
> ___
> - **Armor Class** 14 (natural armor)
> - **Hit Points** 68 (8d10 + 24)
> - **Speed** 30 ft., swim 20 ft.
>
> |STR|DEX|CON|INT|WIS|CHA|
> |:-:|:-:|:-:|:-:|:-:|:-:|
> |18 (+4)|12 (+1)|16 (+3)|6 (-2)|10 (+0)|6 (-2)|
>
> - **Saving Throws** Con +5
> - **Skills** [Stealth](rules.md#stealth) +3
> - **Damage Resistances** cold
> - **Condition Immunities** [[frightened]]
> - **Challenge** 3 (700 XP)
>
> ***Mire Walker.*** Mud never slows it.
> ### Actions
> ***Bog Oak.*** *Melee Weapon Attack:* +6 to hit, reach 10 ft., one target. *Hit:* 11 (2d6 + 4) bludgeoning damage.

## The fens
Ambush. The hulk waits under the water.
"""
PLAIN_2024 = """Fen Hulk
Large Giant, Neutral Evil
AC 14 Initiative +1 (11)
HP 68 (8d10 + 24)
Speed 30 ft., Swim 20 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 18 +4 +4 Dex 12 +1 +1 Con 16 +3 +5
Int 6 −2 −2 Wis 10 +0 +0 Cha 6 −2 −2
Skills Stealth +3
Resistances Cold
Immunities Frightened
CR 3 (XP 700; PB +2)
Traits
Mire Walker. Mud never slows it.
Actions
Bog Oak. Melee Attack Roll: +6, reach 10 ft. Hit: 11 (2d6 + 4) Bludgeoning damage.
"""
MARKDOWN_2024 = """### Fen Hulk
_Large Giant, Neutral Evil_

**AC** 14 **Initiative** +1 (11)<br>
**HP** 68 (8d10 + 24)<br>
**Speed** 30 ft., Swim 20 ft.

| | | MOD | SAVE | | | MOD | SAVE | | | MOD | SAVE |
|-|-|-|-|-|-|-|-|-|-|-|-|
| **STR** | 18 | +4 | +4 | **DEX** | 12 | +1 | +1 | **CON** | 16 | +3 | +5 |
| **INT** | 6 | &minus;2 | -2 | **WIS** | 10 | +0 | +0 | **CHA** | 6 | -2 | -2 |

**Skills** Stealth +3<br>**Resistances** Cold<br>**Immunities** Frightened<br>**CR** 3

#### Traits
**_Mire Walker._** Mud never slows it.
#### Actions
**_Bog Oak._** _Melee Attack Roll:_ +6, reach 10 ft. _Hit:_ 11 (2d6 + 4) Bludgeoning damage.
"""
LAYOUTS = [PLAIN_2014, MARKDOWN_2014, PLAIN_2024, MARKDOWN_2024]


def assert_is_the_hulk(source):
    [hulk] = sm.read_statblocks(source)
    assert (hulk.name, hulk.size, hulk.type, hulk.ac, hulk.hp, hulk.speed) == ("Fen Hulk", "large", "giant", 14, 68, 30)
    assert list(hulk.abilities) == [18, 12, 16, 6, 10, 6]
    assert (hulk.saves, hulk.skills, hulk.other_speeds) == ((("con", 5),), (("Stealth", 3),), (("swim", 20),))
    assert (hulk.resistances.lower(), hulk.immunities.lower(), hulk.challenge) == ("cold", "frightened", "3")
    assert [(entry.section, entry.name) for entry in hulk.entries] == [
        ("Traits", "Mire Walker"),
        ("Actions", "Bog Oak"),
    ]
    [oak] = hulk.attacks
    assert (oak.name, oak.to_hit, oak.reach, str(oak.damage[0])) == ("Bog Oak", 6, 10, "2d6+4 bludgeoning")
    assert not hulk.problems
    return hulk
