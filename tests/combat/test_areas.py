import pytest

from steelmud_kit.rules.gear import COVERS
from tests.deeds import adept, bout, do, has, knight, lasts, offers, paid, refuses, turn_of
from tests.kit import CLUB, foe, person

FIRE = (
    "Fire Breath (Recharge 5-6). The drake breathes a 30-foot cone of flame. Each creature in it makes a DC 12 "
    "Dexterity saving throw, taking 7 (2d6) fire damage on a failure, or half as much on a success."
)
HAIL = FIRE.replace("Fire", "Hail").replace("fire", "bludgeoning")
ROAR = (
    "Roar (1/Day). Each creature within 30 feet must succeed on a DC 12 Wisdom saving throw "
    "or take 1 thunder damage and be frightened until the end of its next turn."
)


def drake(action, *targets, feet=30):
    return bout(foe(name="Drake", actions=f"{CLUB}\n{action}"), *targets, feet=feet)


def test_a_breath_is_rolled_once_and_each_saves_alone():
    fight, beast, *caught = drake(FIRE, knight(), person(), adept("Evasion"))
    do(fight, "Fire Breath", 10, 2, 3, 11, 11, at=caught)
    assert ([one.hp for one in caught], caught[0].dents, paid(fight, beast)) == ([9, 12, 14], 0, (0, "Action"))


def test_dr_stops_a_physical_blast():
    assert do(drake(HAIL, knight())[0], "Hail Breath", 1, 6, 6) == 1


def test_a_heavy_blast_calls_for_a_trauma_check():
    fight, _, ann = drake(FIRE, person())
    do(fight, "Fire Breath", 1, 3, 4, 1)
    assert has(ann) == {"Stunned", "Prone"}


@pytest.mark.parametrize(("cover", "taken"), [("No Cover", 4), ("Half-Cover", 2)])
def test_cover_adds_to_the_save(cover, taken):
    fight, _, ann = drake(FIRE, person())
    ann.cover = COVERS[cover]
    assert do(fight, "Fire Breath", 9, 2, 2) == taken


@pytest.mark.parametrize(("face", "ready"), [(4, False), (5, True)])
def test_a_breath_is_off_the_menu_until_it_recharges(face, ready):
    fight, beast, _ = drake(FIRE, foe())
    do(fight, "Fire Breath", 1, 1, 1)
    turn_of(fight, beast, face)
    assert offers(fight, "Fire Breath") == ready


def test_a_daily_roar_frightens_and_does_not_recharge():
    fight, beast, lout = drake(ROAR, foe())
    do(fight, "Roar", 11)
    assert lasts(fight, lout, "Frightened") == 1
    turn_of(fight, beast)
    assert not offers(fight, "Roar")


def test_what_a_breath_cannot_be_aimed_at():
    fight, beast, lout = drake(FIRE, foe(), feet=35)
    refuses(fight, "Fire Breath", "too far")
    refuses(fight, "Fire Breath", "its maker", at=beast)
    refuses(fight, "Fire Breath", "each of them once", at=[lout, lout])
