"""Inventory Slots and Armour Modifications."""

import pytest

import steelmud_kit as sm
from steelmud_kit.combat import wrestling
from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE, Dice
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.attacks import Damage, Rider
from steelmud_kit.rules.checks import try_at
from steelmud_kit.rules.harm import afflict
from steelmud_kit.survivors.errands import errands, run_errand
from steelmud_kit.survivors.resting import day_passes
from tests.deeds import turn_of
from tests.kit import LIGHT, MAIL, PLATE, person, rolling
from tests.optional.switching import bout, on

RULES = on("Inventory Slots", "Armour Modifications")
STEALTH = check_of("Stealth")


def modified(one, piece, *works):
    one = one.under(RULES).rebuilt(copper=10_000)
    for work in works:
        one = run_errand(one, f"Modify the {piece}", work).survivor
    return one


def slots(one):
    [gauge] = one.under(RULES).gauges
    return gauge.value, gauge.most


@pytest.mark.parametrize(
    ("gear", "filled"),
    [
        (["Dagger", "Longsword"], 2),
        (["Greatsword"], 2),
        (["Pike"], 3),
        (["Heavy Crossbow", "Quiver"], 2),
        (LIGHT, 0),
        (MAIL, 1),
        ([*PLATE, "Buckler", "Warhorse"], 4),
        (["Antitoxin"] * 4, 2),
    ],
)
def test_the_slots_that_gear_fills(gear, filled):
    assert slots(person(*gear)) == (filled, 16)


def test_one_slot_too_many_is_slow():
    assert [person(*["Mace"] * count, rules=RULES).speed for count in (16, 17)] == [30, 20]
    assert person(*["Mace"] * 17).speed == 30
    assert slots(sm.career(person(*PLATE)).stow("Plate Breastplate").creature) == (6, 16)


@pytest.mark.parametrize(
    ("piece", "prices"),
    [
        ("Gambeson", {"Gaudy": 20, "Lead": 20, "Pneumatic": 300, "Asbestos": 20}),
        ("Buckler", {"Ceramic": 2, "Spikes": 4, "Gaudy": 24, "Lead": 10, "Asbestos": 20}),
        (
            "Plate Breastplate",
            {
                "Ceramic": 20,
                "Spikes": 30,
                "Thief's Oil": 12,
                "Gaudy": 400,
                "Lead": 40,
                "Pneumatic": 500,
                "Asbestos": 35,
            },
        ),
    ],
)
def test_the_books_prices(piece, prices):
    [errand] = errands(person(piece, "Mail Bracers", rules=RULES))
    assert {one.name: one.cost.copper / 10 for one in errand.choices} == prices


def test_ceramic_lead_and_pneumatic_move_the_slots():
    made = [modified(person(*PLATE), "Plate Breastplate", work) for work in ("Ceramic", "Lead", "Pneumatic", "Gaudy")]
    assert [slots(one) for one in made] == [(2, 16), (4, 16), (3, 18), (3, 16)]
    assert (made[2].dr, made[2].aptitudes[check_of("Acrobatics")][0]) == (13, 1 - 4)
    with pytest.raises(sm.SteelMudError, match="has that already"):
        modified(made[1], "Plate Breastplate", "Lead")


def test_oil_lifts_the_penalties_for_a_week():
    ann = modified(person(*PLATE), "Plate Breastplate", "Pneumatic", "Thief's Oil")
    for _ in range(7):
        assert ann.aptitudes[STEALTH] == (1, 0)
        [ann], notes = day_passes([ann], sm.Scripted())
    assert ann.aptitudes[STEALTH] == (-3, DISADVANTAGE)
    assert [note.result for note in notes] == ["has worn off the Plate Breastplate"]


def test_asbestos_takes_1_from_fire_alone():
    fight, ann, lout = bout(RULES, modified(person("Gambeson"), "Gambeson", "Asbestos"))
    for kind, left in ("fire", 11), ("cold", 7):
        with rolling(4, on=fight):
            afflict(fight, lout, [ann], Rider(damage=(Damage(Dice.parse("1d6"), kind),)))
        assert ann.hp == left


def test_spikes_hurt_in_a_hold_and_are_easily_caught():
    fight, ann, lout = bout(RULES, modified(person("Mail Hauberk"), "Mail Hauberk", "Spikes"))
    assert try_at(fight, lout, wrestling.GRAPPLE, against=ann).edge == ADVANTAGE
    turn_of(fight, ann)
    with rolling(20, 1, 1, on=fight):
        wrestling.clinch(fight, lout)
    turn_of(fight, lout, 5)
    assert lout.hp == 35
