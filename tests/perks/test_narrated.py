"""The perks that are used away from a fight. Each survivor has +0 in Int, Wis and Cha, 14 HP and 5 Stamina."""

import pytest

import steelmud_kit as sm
from steelmud_kit.dice import ADVANTAGE
from steelmud_kit.rules.creature import Toll
from tests.kit import foe, person
from tests.tracker.playing import answered, option, staged

MERRY = ["Soft Diplomacy", "Debt of Renown"]
BIRD = ["Find a Flaw", "Uncover a Sin", "Kingmaker"]
TENDER = ["Win a Beast", "Win a Great Beast", "Faithful Keeper"]
ALL = [*MERRY, "Legendary Revelry", *BIRD, *TENDER]


def holder(*perks, toll=None, **more):
    made = person(perks=perks, **more)
    return made.rebuilt(toll=toll) if toll else made


def played(call, survivor, name, *faces, **details):
    dice = sm.Scripted(faces)
    deed = call(survivor, name, dice=dice, **details)
    assert not dice.answers, "some dice were never rolled"
    return deed


def use(survivor, perk, *faces, **details):
    return played(sm.use_perk, survivor, perk, *faces, **details)


def total(survivor, roll, *faces, during=()):
    return played(sm.roll_check, survivor, roll, *faces, circumstances=during).total


@pytest.mark.parametrize(
    ("perks", "roll", "circumstance"),
    [
        (["Charismatic Presence"], "Persuasion", "first impression"),
        (["Ear to the Ground"], "Investigation", "new in town"),
        (["Find a Flaw", "Read the Room"], "Insight", "places and events"),
        (["Win a Beast", "Faithful Keeper", "In Tandem"], "Perception", "in tandem"),
        ([*MERRY, "Legendary Revelry"], "Charisma", "at the revel"),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
class TestPerksThatGiveAdvantage:
    def test_it_fires_in_its_circumstance(self, perks, roll, circumstance):
        assert total(holder(*perks), roll, 4, 17, during=[circumstance]) == 17

    def test_it_does_not_fire_outside_it(self, perks, roll, circumstance):
        assert total(holder(*perks), roll, 4) == 4

    def test_the_circumstance_is_nothing_without_the_perk(self, perks, roll, circumstance):
        assert total(holder(*perks[:-1]), roll, 4, during=[circumstance]) == 4


def test_charismatic_presence_is_only_for_charisma():
    with pytest.raises(sm.SteelMudError, match="no bearing on Athletics"):
        total(holder("Charismatic Presence"), "Athletics", during=["first impression"])


def test_in_tandem_is_active_and_so_is_refused_to_the_dazed():
    dazed = holder("Win a Beast", "Faithful Keeper", "In Tandem", "Ear to the Ground", injuries=["Concussion"])
    with pytest.raises(sm.SteelMudError, match="Ann is Dazed"):
        total(dazed, "Perception", during=["in tandem"])
    assert total(dazed, "Perception", 4, 17, during=["new in town"]) == 17


def test_occult_scholar_doubles_proficiency_for_alchemy_and_history():
    scholar = holder("Flash Powder", "Toxicologist", "Occult Scholar", skills=["History", "Nature"])
    assert total(scholar, "Intelligence", 10, during=["alchemy"]) == 10 + 4
    assert total(scholar, "Nature", 10, during=["alchemy"]) == total(scholar, "History", 10) == 10 + 4


def test_occult_scholar_leaves_other_learning_alone():
    scholar = holder("Flash Powder", "Toxicologist", "Occult Scholar", skills=["Nature"])
    assert (total(scholar, "Intelligence", 10), total(scholar, "Nature", 10)) == (10, 10 + 2)


def test_a_way_with_animals_adds_one_to_handling():
    assert total(holder("A Way with Animals"), "Animal Handling", 10) == 11


def test_a_way_with_animals_adds_nothing_to_other_rolls():
    assert total(holder("A Way with Animals"), "Insight", 10) == 10


@pytest.mark.parametrize(
    ("face", "welcome"), list(enumerate(["Hostile", "Wary", "Neutral", "Neutral", "Amenable", "Warm"], 1))
)
def test_soft_diplomacy_reads_its_table(face, welcome):
    assert use(holder("Soft Diplomacy"), "Soft Diplomacy", face, middling=True).result == welcome


def test_guild_connections_adds_one_with_the_middling():
    deed = use(holder("Soft Diplomacy", "Guild Connections"), "Soft Diplomacy", 4, middling=True)
    assert (deed.result, deed.notes[0].sum) == ("Amenable", "rolled 4 + 1 Guild Connections = 5")


def test_guild_connections_adds_nothing_with_commoners():
    assert use(holder("Soft Diplomacy", "Guild Connections"), "Soft Diplomacy", 4).result == "Neutral"


@pytest.mark.parametrize(
    ("face", "middling", "welcome"), [(3, False, "Amenable"), (3, True, "Warm"), (6, True, "Warm")]
)
def test_lordly_connections_adds_two_more(face, middling, welcome):
    lord = holder("Soft Diplomacy", "Guild Connections", "Lordly Connections")
    assert use(lord, "Soft Diplomacy", face, middling=middling).result == welcome


def test_lordly_connections_adds_nothing_to_a_charisma_check():
    assert total(holder(*MERRY, "Lordly Connections"), "Persuasion", 10) == 10


def test_debt_of_renown_prompts_with_no_roll():
    assert "no roll" in use(holder(*MERRY), "Debt of Renown").prompt


def test_legendary_revelry_lasts_a_d4_of_hours_and_costs_two_stamina():
    deed = use(holder(*MERRY, "Legendary Revelry"), "Legendary Revelry", 3)
    assert (deed.result, deed.survivor.toll, deed.survivor.stamina) == ("3 hours of revelry", Toll(stamina_lost=2), 3)


def test_legendary_revelry_needs_the_stamina():
    with pytest.raises(sm.SteelMudError, match="costs 2 Stamina, and Ann has 1"):
        use(holder(*MERRY, "Legendary Revelry", toll=Toll(stamina_lost=4)), "Legendary Revelry")


def test_a_revel_tries_cracked_ribs():
    deed = use(holder(*MERRY, "Legendary Revelry", injuries=["Cracked Ribs"]), "Legendary Revelry", 1, 2)
    assert (deed.result, deed.survivor.hp) == ("1 hour of revelry", 13)


def test_find_a_flaw_wins_with_the_worse_of_two_dice():
    deed = use(holder(*BIRD), "Find a Flaw", 18, 12, 9, against=2)
    assert (deed.success, [note.result for note in deed.notes]) == (True, ["12", "11"])


def test_find_a_flaw_learns_nothing_from_a_tie():
    assert use(holder(*BIRD), "Find a Flaw", 18, 12, 10, against=2).success is False


def test_uncover_a_sin_rolls_one_die_against_a_foes_stealth():
    sneak = foe(scores=(10, 14, 10, 10, 10, 10), more="Skills Stealth +6")
    deed = use(holder(*BIRD, skills=["Insight"]), "Uncover a Sin", 15, 10, against=sneak)
    assert (deed.success, [note.result for note in deed.notes], "faction" in deed.prompt) == (True, ["17", "16"], True)


def test_uncover_a_sin_can_be_outdone():
    deed = use(holder(*BIRD), "Uncover a Sin", 10, 11)
    assert (deed.success, "faction" in deed.prompt) == (False, False)


def test_kingmaker_prompts_with_no_roll():
    assert "would ruin" in use(holder(*BIRD), "Kingmaker").prompt


def test_win_a_beast_unhurt():
    deed = use(holder(*TENDER), "Win a Beast", against=sm.beast("Wild Boar"))
    assert (deed.success, "Wild Boar now follows Ann" in deed.prompt) == (True, True)


def test_win_a_beast_fails_after_any_damage():
    assert use(holder(*TENDER), "Win a Beast", against=sm.beast("Wild Boar"), damage=1).success is False


@pytest.mark.parametrize(("other", "cause"), [(sm.beast("Brown Bear"), "is Large"), (foe(), "not an animal")])
def test_win_a_beast_takes_neither_bears_nor_men(other, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        use(holder(*TENDER), "Win a Beast", against=other)


@pytest.mark.parametrize(("lost", "won"), [(6, True), (7, False)])
def test_win_a_great_beast_only_above_half_hp(lost, won):
    tender = holder(*TENDER, toll=Toll(hp_lost=lost))
    assert use(tender, "Win a Great Beast", against=sm.beast("Brown Bear")).success is won


@pytest.mark.parametrize(("face", "dc", "saved"), [(13, None, True), (12, None, False), (8, 10, True), (7, 10, False)])
def test_faithful_keeper_is_an_animal_handling_check(face, dc, saved):
    assert use(holder(*TENDER, skills=["Animal Handling"]), "Faithful Keeper", face, dc=dc).success is saved


@pytest.mark.parametrize("perk", ALL)
def test_none_fires_for_someone_who_lacks_it(perk):
    with pytest.raises(sm.SteelMudError, match=f"Ann cannot use {perk}"):
        use(holder("Charismatic Presence"), perk)


@pytest.mark.parametrize("perk", ALL)
def test_none_fires_for_the_dead(perk):
    with pytest.raises(sm.SteelMudError, match="Ann is dead"):
        use(holder(*ALL, toll=Toll(dead=True)), perk)


@pytest.mark.parametrize("perk", sorted(set(ALL) - {"Debt of Renown", "Faithful Keeper"}))
def test_no_active_one_fires_for_the_dazed(perk):
    with pytest.raises(sm.SteelMudError, match="Ann is Dazed"):
        use(holder(*ALL, injuries=["Concussion"]), perk)


def test_the_passive_ones_still_do():
    dazed = holder(*ALL, injuries=["Concussion"])
    assert use(dazed, "Debt of Renown").result == "A favour is called in"
    assert use(dazed, "Faithful Keeper", 15).success


@pytest.mark.parametrize(("perks", "edges"), [(["Charismatic Presence"], [ADVANTAGE, 0, ADVANTAGE]), ([], [0, 0, 0])])
def test_charismatic_presence_serves_the_first_feint_at_each_foe(perks, edges):
    fight, seen = staged([person("Spear", perks=["The Feint", *perks])], [foe(), foe()]), []
    for target in ("Lout 1", "Lout 1", "Lout 2"):
        seen.append(option(fight, "The Feint", target).edge)
        fight = answered(fight.do("The Feint", target), 1, 20).set("Ann", turn="now")
    assert seen == edges
