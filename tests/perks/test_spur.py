import pytest

import steelmud_kit as sm
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.injuries import roll_injury
from tests.deeds import adept, attacked, bout, do, paid
from tests.kit import body, foe, hit, maud, rolling


@pytest.mark.parametrize(
    ("mounted", "dice", "seated", "cost"),
    [(True, (True, 1, 3), True, (1, "Reaction")), (True, (False, 1), False, (0,)), (False, (), False, (0,))],
)
def test_collected_seat_gives_a_brace_check_advantage(mounted, dice, seated, cost):
    fight, ann, lout = bout(adept("Collected Seat", "Riding Horse"))
    ann.mounted = mounted
    attacked(fight, lout, 15, 4, *dice)
    assert (ann.mounted, paid(fight, ann)) == (seated, cost)


@pytest.mark.parametrize(
    ("mounted", "feet", "dice", "taken"),
    [(True, 25, (15, True, 8), 8), (True, 25, (15, False, 8), 5), (True, 20, (15, 8), 5), (False, 25, (15, 8), 5)],
)
def test_shattering_couch_needs_a_mounted_charge(mounted, feet, dice, taken):
    fight, ann, _ = bout(adept("Shattering Couch", "Falchion", "Warhorse"), foe(dr=6), feet=feet)
    ann.mounted = mounted
    assert (do(fight, "Falchion", *dice), paid(fight, ann)) == (taken, (int(taken == 8), "Action"))


@pytest.mark.parametrize(
    ("trial", "bonus"), [(("Animal Handling", "str"), 3 + 4), (("Animal Handling",), 4), (("Athletics",), 3 + 2)]
)
def test_born_to_the_saddle(trial, bonus):
    rider = adept("Born to the Saddle", skills=["Animal Handling", "Athletics"])
    assert rider.aptitudes[check_of(*trial)][0] == bonus


@pytest.mark.parametrize(("mounted", "dice", "taken"), [(True, (19, 2, 2), 7), (True, (18, 2), 5), (False, (19, 2), 5)])
def test_unflinching_is_critical_on_19_in_the_saddle(mounted, dice, taken):
    assert hit(body(adept("Unflinching", "Falchion"), mounted=mounted), foe(), *dice).taken == taken


@pytest.mark.parametrize(
    ("perks", "faces", "injuries"),
    [("Unflinching", [1, 5], ("Minor Scar",)), ("Unflinching", [11, 2], ()), ([], [1], ("Lost Left Eye",))],
)
def test_unflinching_rolls_eyes_fixed_twice(perks, faces, injuries):
    script = sm.Scripted([1, 15, 1, 20, *faces])
    match = sm.joust(adept(perks), maud()).ride("Eyes Fixed", "Aggressive", dice=script)
    assert (match.riders[0].creature.injuries, list(script.answers)) == (injuries, [])


@pytest.mark.parametrize(
    ("faces", "injury"), [([2, 12], "Deep Gash"), ([16, 1], "Concussion"), ([6], "Shattered Bone")]
)
def test_unflinching_rolls_again_for_a_wound_to_the_head(faces, injury):
    with rolling(*faces) as scene:
        assert roll_injury(scene, body(adept("Unflinching"))).name == injury
