"""Gritty No Magic's two skills. Ann has +2 Con and +0 Int."""

import pytest

import steelmud_kit as sm
from steelmud_kit.display import survivors, views
from tests.kit import foe, person
from tests.optional.switching import on
from tests.reading import text_of

GRIT, OFF = on("Grit and Occultism"), "Grit belongs to the optional rule Grit and Occultism, which is off"


def sheet(one):
    return {roll.name: roll.bonus for roll in survivors.skills(one)}


def test_grit_is_constitution_and_occultism_takes_arcanas_place():
    one = person(skills=["grit", "occultism"], rules=GRIT)
    assert (sheet(one)["Grit"], sheet(one)["Occultism"], len(sheet(one))) == ("+4", "+2", 19)
    assert "Grit +4, Occultism +2" in text_of(views.card(one))
    assert sm.roll_check(one, "Grit", dc=14, die=10).success
    assert sm.roll_check(one, "Arcana", die=10).what == "Occultism"


def test_arcana_counts_as_occultism_for_survivors_and_foes():
    for one, bonus in [(person(skills=["Arcana"]), 2), (foe(more="Skills Arcana +5"), 5)]:
        assert sm.check_odds(one, "Occultism", rules=GRIT).bonus == bonus
    assert sm.career(person(skills=["Arcana"], rules=GRIT)).with_skill("Occultism", False).build.skills == ()


@pytest.mark.parametrize(
    "call",
    [
        lambda: person(skills=["Grit"]),
        lambda: sm.career(person()).with_skill("Grit"),
        lambda: sm.roll_check(person(), "Grit"),
        lambda: sm.check_odds(person(), "Grit check"),
        lambda: sm.fight([person()], [foe()]).check("Ann", "Grit"),
    ],
)
def test_it_cannot_be_trained_or_rolled_while_it_is_off(call):
    with pytest.raises(sm.SteelMudError, match=OFF):
        call()


def test_training_waits_while_it_is_off(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.rules = GRIT
        campaign.add(person(skills=["Grit", "Occultism"], rules=GRIT))
        campaign.switch_off("Grit and Occultism")
        [plain] = campaign.roster
        assert ("Grit" in sheet(plain), "Grit" in plain.why, len(sheet(plain))) == (False, False, 18)
        campaign.replace(plain, sm.career(plain).with_skill("Stealth").creature)
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.rules = GRIT
        assert [sheet(campaign.roster[0])[name] for name in ("Grit", "Occultism", "Stealth")] == ["+4", "+2", "+3"]


def test_they_are_looked_up_only_while_it_is_on():
    assert (sm.lookup("grit", rules=GRIT)[0].name, sm.lookup("grit", kind="Term").entries) == ("Grit", ())
    assert sm.lookup("constitution", rules=GRIT)[0].summary == "Its skills are Grit."
