"""Only legal deeds are offered, each with its exact chance and its cost."""

import pytest

import steelmud_kit as sm
from tests.kit import foe, maud, person
from tests.tracker.playing import answered, option, staged


def names(fight, *target, **by):
    return {one.name for one in fight.options(*target, **by)}


def test_an_attack_shows_its_chance_and_the_walk_that_it_needs():
    attack = option(staged([person("Falchion")], [foe(ac=14)], distance=30), "Falchion")
    assert (attack.chance, attack.feet, attack.time, attack.targets) == (0.6, 25, "attack", ("Lout",))  # +5 needs a 9


@pytest.mark.parametrize(
    ("change", "chance"),
    [
        (lambda fight: fight.set("Lout", cover="Half"), 0.5),
        (lambda fight: fight.set("Lout", ac=30), 0.05),
        (lambda fight: fight.add_condition("Lout", "Prone"), 1 - 0.4**2),
        (lambda fight: fight.add_condition("Ann", "Poisoned"), 0.6**2),
        (lambda fight: fight.add_condition("Ann", "Poisoned").add_condition("Lout", "Prone"), 0.6),
    ],
)
def test_the_chance_follows_the_state_of_the_fight(change, chance):
    assert option(change(staged([person("Falchion")], [foe(ac=14)])), "Falchion").chance == pytest.approx(chance)


def test_a_contest_and_a_save_have_their_chances():
    fight = staged([person(perks=["Flash Powder"], skills=["Athletics"])], [foe()])
    wins = sum(mine + 5 > theirs for mine in range(1, 21) for theirs in range(1, 21))
    assert option(fight, "Clinch").chance == wins / 400
    powder = option(fight, "Flash Powder")
    assert (powder.chance, powder.time, powder.stamina) == (0.45, "Action", 1)  # DC 8 + 2 fails on 1 to 9


def test_a_check_that_only_pays_for_the_deed_is_not_its_chance():
    fight = staged([person(perks=["Flash Powder"], injuries=["Cracked Ribs"])], [foe()])
    assert option(fight, "Flash Powder").chance == 0.45


def test_what_is_out_of_reach_or_spent_is_not_offered():
    fight = staged([person("Falchion", "Sling")], [foe()], distance=40)
    assert {"Falchion", "Clinch", "Pin", "Get up", "Catch Your Breath"}.isdisjoint(names(fight))
    assert {"Sling", "Dash", "Advance", "Dodge", "Hide", "Ready Falchion"} <= names(fight)
    assert names(answered(fight.do("Sling"), 1)) == {"Advance", "Back away"}


def test_leaving_a_melee_is_marked_and_prompts_the_enemy():
    fight = staged([person()], [foe()]).do("Advance")
    assert option(fight, "Back away").provokes
    assert not option(fight.do("Disengage"), "Back away").provokes
    fight = fight.do("Back away", feet=10)
    assert (fight.prompt.who, fight.prompt.label, fight.prompt.dice) == ("Lout", "An Opportunity Attack on Ann", None)
    assert answered(fight, False)["Ann"].hp == 14
    assert answered(fight, "yes", 15, 1)["Ann"].hp == 11


def test_a_deed_for_an_ally_finds_one_who_needs_it():
    fight = staged([person(), person(name="Bo"), person(name="Cy")], [foe()]).set("Cy", hp=0)
    assert option(fight, "Stabilise").targets == ("Cy",)
    assert option(fight, "Help", "Bo").targets == ("Bo",)


def test_an_area_suggests_enemies_and_lets_anyone_be_chosen():
    fight = staged([person("Firepot"), person(name="Bo")], [foe()] * 3)
    pot = option(fight, "Firepot", "Lout 3")
    assert (len(pot.targets), pot.targets[0], len(pot.within)) == (2, "Lout 3", 5)
    fight = answered(fight.do("Firepot", "Lout 2", "Bo"), 1, 4, 1)
    assert [one.hp for one in fight.now.fighters] == [14, 10, 40, 36, 40]


def test_a_readied_attack_can_be_called_out_of_turn():
    fight = staged([person("Sling")], [foe()], distance=30).do("Ready Sling").end_turn()
    assert names(fight, by="Ann") == {"Readied Sling"}
    fight = answered(fight.do("Readied Sling", by="Ann"), 15, 3)
    assert (fight["Lout"].hp, names(fight, by="Ann")) == (36, set())


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (lambda fight: fight.do("Longsord", "Lout"), "too far for Longsword|The nearest is “Longsword”"),
        (lambda fight: fight.do("Longsword", "Lout"), "Lout is 60 feet off"),
        (lambda fight: fight.do("Longsword", "Loot"), "no fighter called “Loot”. The nearest is “Lout”"),
        (lambda fight: fight.do("Longsword", "Ser Maud"), "cannot use Longsword on Ser Maud"),
        (lambda fight: fight.do("Back away", feet=35), "can move 30 more feet"),
        (lambda fight: fight.answer(3), "Nothing is waiting"),
        (lambda fight: fight.begin(), "Initiative has been rolled"),
    ],
)
def test_a_refusal_names_its_cause(order, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        order(staged([maud()], [foe()], distance=60))
