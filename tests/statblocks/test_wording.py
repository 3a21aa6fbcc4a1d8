import pytest

import steelmud_kit as sm
from steelmud_kit.dice import Dice
from steelmud_kit.rules.attacks import Damage, Rider
from tests.kit import block

HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage"
SHOT = "Ranged Weapon Attack: +4 to hit, range 80/320 ft., one target. Hit: 5 (1d6 + 2) piercing damage"
VENOM = (Damage(Dice.parse("2d6"), "poison"),)


@pytest.mark.parametrize(
    ("wording", "rider"),
    [
        (
            ". A DC 11 Strength saving throw is needed, or it is knocked prone.",
            Rider(ability="str", dc=11, conditions=("Prone",)),
        ),
        (
            ". If the target is a Large or smaller creature, it has the Prone condition.",
            Rider(conditions=("Prone",), largest="large"),
        ),
        (
            ", and a DC 12 Constitution saving throw follows, for 7 (2d6) poison damage or half as much.",
            Rider(ability="con", dc=12, damage=VENOM, half=True),
        ),
        (
            ". Constitution Saving Throw: DC 12. Failure: 7 (2d6) Poison damage. Success: Half damage.",
            Rider(ability="con", dc=12, damage=VENOM, half=True),
        ),
        (
            ". It passes a DC 10 Constitution save or is paralyzed for 1 minute. It can repeat the save each turn.",
            Rider(ability="con", dc=10, conditions=("Paralyzed",), turns=10, repeat=True),
        ),
        (
            ", and the prey is grappled (escape DC 13). Until this grapple ends, the prey is restrained.",
            Rider(conditions=("Grappled", "Restrained"), escape_dc=13),
        ),
    ],
)
def test_riders(wording, rider):
    read = block(actions=f"Bite. {HIT}{wording}")
    assert (read.attacks[0].riders, read.meaning.remarks) == ((rider,), ())


@pytest.mark.parametrize(
    "wording",
    [
        "If this drops its prey to 0 Hit Points, the prey is poisoned. While poisoned, it is paralyzed.",
        "The prey makes a DC 12 Constitution saving throw or is cursed with fleas.",
        "If the moon is full, the prey is stunned.",
    ],
)
def test_what_the_engine_cannot_apply_is_left_to_the_gm(wording):
    read = block(actions=f"Bite. {HIT}. {wording}")
    assert (read.attacks[0].riders, [(one.text, one.applied) for one in read.meaning.remarks]) == (
        (),
        [(wording, False)],
    )


def test_more_damage_counts_only_when_it_is_certain():
    read = block(actions=f"Bite. {HIT} plus 3 (1d6) fire damage, plus 2 (1d4) cold damage while it snows.")
    assert [str(part) for part in read.attacks[0].damage] == ["1d6+2 piercing", "1d6 fire"]
    assert "snows" in read.meaning.remarks[0].text


@pytest.mark.parametrize(
    ("wording", "routines"),
    [
        ("It makes two attacks: one by bite and one by claws.", ["Bite Claw"]),
        ("It makes three claw attacks.", ["Claw Claw Claw"]),
        ("It makes one Bite attack and two Claw attacks.", ["Bite Claw Claw"]),
        ("It makes two melee attacks or two ranged attacks.", ["Bite|Claw Bite|Claw", "WarBow WarBow"]),
        ("It makes two attacks, using Claw or War Bow as it likes.", ["Claw|WarBow Claw|WarBow"]),
        ("It makes two attacks with its bow.", ["WarBow WarBow"]),
        ("It makes two claw attacks. It can also make a bite attack.", ["Claw Claw Bite"]),
        ("It makes two melee attacks, only one of which is a bite.", ["Bite|Claw Claw"]),
    ],
)
def test_multiattack(wording, routines):
    read = block(actions=f"Multiattack. {wording}\nBite. {HIT}.\nClaw. {HIT}.\nWar Bow. {SHOT}.")
    found = [" ".join("|".join(sorted(slot)).replace(" ", "") for slot in routine) for routine in read.meaning.routines]
    assert (found, read.problems, read.meaning.remarks) == (routines, (), ())


def test_a_multiattack_that_is_not_understood_says_so():
    assert "attacks once" in block(actions=f"Multiattack. It bites with every head.\nBite. {HIT}.").problems[0]
    short = block(actions=f"Multiattack. It makes two attacks: one bite and one kick.\nBite. {HIT}.")
    assert short.meaning.remarks[0].name == "Part of Multiattack"


def test_a_pounce_in_the_2014_manner():
    pounce = (
        "Pounce. When it moves at least 20 feet straight at prey and lands a claw, a failed DC 13 Strength "
        "saving throw means the prey is knocked prone. If the target is prone, a bite follows."
    )
    [trait] = block(more=pounce, actions=f"Bite. {HIT}.\nClaw. {HIT}.").meaning.traits
    assert (trait.effect, trait.amount, trait.attacks, trait.rider.dc, trait.follow_up) == (
        "charge",
        20,
        ("Claw",),
        13,
        "Bite",
    )


def test_a_charge_in_the_2024_manner():
    charge = "If it moved 20+ feet straight in, add 3 (1d6) Piercing damage and the prey has the Prone condition."
    read = block(actions=f"Gore. {HIT}. {charge}")
    [trait] = read.meaning.traits
    assert (trait.attacks, str(trait.damage[0]), trait.rider.conditions) == (("Gore",), "1d6 piercing", ("Prone",))
    assert read.attacks[0].riders == ()


def test_limits_on_an_attack():
    rock, stamp = block(
        actions=f"Rock (Recharge 5–6). {SHOT}.\nStamp. {HIT.replace('one target', 'one prone creature')}."
    ).attacks
    assert (rock.name, rock.recharge, rock.short_range, rock.long_range, stamp.needs) == ("Rock", 5, 80, 320, "Prone")


def test_spells_are_cut_and_given_stand_ins():
    caster = block(
        more="Spellcasting. It knows a few.\nCantrips (at will): light, fire bolt\n1st level (2 slots): bane"
    )
    [cut] = sm.convert(caster).remarks
    assert cut.text == (
        "For fire bolt, try Dragon's Breath (Alchemist). For bane, try The Hex (Occultist). "
        "Nothing stands in for light."
    )
