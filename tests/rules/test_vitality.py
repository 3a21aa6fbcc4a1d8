import pytest

import steelmud_kit as sm
from steelmud_kit.combat.aftermath import see_to_the_fallen
from steelmud_kit.rules import vitality
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.blow import MISS
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.injuries import roll_injury
from tests.kit import body, foe, hit, person, rolling, swing


def dying(creature=None):
    fighter = body(creature or person())
    with rolling() as scene:
        vitality.hurt(scene, fighter, 999)
    return fighter


def test_half_the_maximum_in_one_hit_calls_for_a_trauma_check():
    assert not hit(foe(), person(), 15, 4).target.status.names  # 6 of 14
    assert not hit(foe(), person(), 15, 5, 11).target.status.names  # 11 + 4 makes DC 15
    assert hit(foe(), person(), 15, 5, 10).target.status.names == {"Stunned", "Prone"}


def test_the_trauma_check_counts_damage_after_dr():
    assert hit(foe(), person("Gambeson"), 15, 5).taken == 6


def test_at_zero_a_survivor_is_dying_however_large_the_blow_and_a_common_foe_is_dead():
    assert (dying().state, dying().hp, dying().status.names) == ("dying", 0, {"Unconscious", "Prone"})
    assert dying(foe()).state == "dead"
    assert dying(foe(named=True)).state == "dying"


@pytest.mark.parametrize(
    ("faces", "state"),
    [((10, 9, 19, 9, 10), "stable"), ((9, 10, 10, 2, 9), "dead"), ((1, 9), "dead"), ((1, 10), "dying")],
)
def test_death_saves(faces, state):
    fighter = dying()
    with rolling(*faces) as scene:
        for _ in faces:
            vitality.death_save(scene, fighter)
    assert fighter.state == state


def test_a_twenty_wakes_at_one_hp_with_an_injury():
    fighter = dying()
    with rolling(20, 1) as scene:
        vitality.death_save(scene, fighter)
    assert (fighter.state, fighter.hp, fighter.status.names) == ("up", 1, {"Prone"})
    assert (fighter.creature.injuries, fighter.stamina) == (("Internal Trauma",), 4)


def test_a_blow_at_the_dying_from_five_feet_is_two_failures():
    assert hit(foe(), dying(), 15, 2, 1, 1).target.saves_failed == 2


@pytest.mark.parametrize(
    ("gear", "faces", "state"), [([], [12], "stable"), ([], [11], "dying"), (["Healer's Kit"], [], "stable")]
)
def test_stabilising(gear, faces, state):
    patient = dying()
    with rolling(*faces) as scene:
        vitality.tend(scene, body(person(*gear)), patient)
    assert patient.state == state


def test_a_healers_kit_has_ten_uses():
    healer = body(person("Healer's Kit"))
    with rolling(2) as scene:
        for _ in range(11):
            vitality.tend(scene, healer, dying())
    assert healer.spent.count("Healer's Kit") == 10


def test_afterwards_friends_tend_the_dying_who_then_wake_injured():
    company = [body(person()), dying()]
    with rolling(3, 5, 15, 2, 20) as scene:  # Medicine fails, a death save fails, Medicine works, hours, the injury
        see_to_the_fallen(scene, company)
    assert (company[1].state, company[1].hp, company[1].creature.injuries) == ("up", 1, ("Flesh Wound",))


def test_stamina_cannot_be_overspent():
    with rolling() as scene, pytest.raises(sm.SteelMudError, match="costs 6 Stamina, and Ann has 5"):
        vitality.spend_stamina(scene, body(person()), 6)


def test_the_lingering_injury_table():
    rows = {"Internal Trauma": 1, "Lost Eye or Ear": 2, "Maimed Limb": 2, "Shattered Bone": 3, "Septic Wound": 3}
    rows |= {"Deep Gash": 2, "Cracked Ribs": 2, "Concussion": 2, "Rattled Nerves": 2, "Flesh Wound": 1}
    with rolling(*range(1, 21)) as scene:
        rolled = [roll_injury(scene, body(person())) for _ in range(20)]
    assert [one.group or one.name for one in rolled] == [name for name, faces in rows.items() for _ in range(faces)]


@pytest.mark.parametrize(
    ("injury", "figures"),
    [
        ("Internal Trauma", (14, 4, 30)),
        ("Maimed Foot", (14, 5, 20)),
        ("Septic Wound", (11, 5, 30)),
        ("Deep Gash", (12, 5, 30)),
        ("Flesh Wound", (14, 5, 30)),
    ],
)
def test_injuries_change_the_figures(injury, figures):
    hurt = person(injuries=[injury])
    assert (hurt.max_hp, hurt.max_stamina, hurt.speed) == figures


@pytest.mark.parametrize(
    ("injury", "hampered", "spared"),
    [
        ("Shattered Bone", check_of("Acrobatics"), check_of("Stealth")),
        ("Deep Gash", check_of("Stealth"), check_of("Medicine")),
        ("Lost Eye", check_of("Perception", "", "sight"), check_of("Perception", "", "hearing")),
        ("Lost Ear", check_of("Perception", "", "hearing"), check_of("Perception", "", "sight")),
    ],
)
def test_injuries_hamper_checks(injury, hampered, spared):
    hurt = body(person(injuries=[injury]))
    with rolling(20, 2, 20) as scene:
        assert not check(scene, hurt, hampered, 15)
        assert check(scene, hurt, spared, 15)


def test_a_lost_eye_hampers_shooting_only():
    archer = person("Sling", "Club", injuries=["Lost Eye"])
    assert hit(archer, foe(), 15, 2, using="Sling").verdict == MISS
    assert hit(archer, foe(), 15, 2, using="Club").taken == 5


def test_a_maimed_hand_holds_no_shield_and_no_second_grip():
    maimed = person("Greatsword", "Longsword", "Heater Shield", injuries=["Maimed Hand"])
    assert (maimed.ac, swing(maimed).name, str(swing(maimed).damage[0].dice)) == (11, "Longsword", "1d8+3")


@pytest.mark.parametrize(("face", "hp"), [(7, 13), (8, 14)])
def test_cracked_ribs(face, hp):
    fighter = body(person(injuries=["Cracked Ribs"]))
    with rolling(face) as scene:
        vitality.spend_stamina(scene, fighter, 1)
    assert fighter.hp == hp


def test_rattled_nerves_spoil_the_first_attack_only():
    rattled = body(person("Club", injuries=["Rattled Nerves"]))
    assert hit(rattled, foe(), 15, 2).verdict == MISS
    assert hit(rattled, foe(), 15, 2).taken == 5


def test_concussion_dazes():
    assert body(person(injuries=["Concussion"])).status.dazed
