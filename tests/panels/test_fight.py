import re
from random import Random

import pytest
from bs4 import BeautifulSoup

import steelmud_kit as sm
from steelmud_kit.panels import EncounterPanel, FightPanel, PlayersPanel, Screen
from tests.kit import foe, maud, person
from tests.reading import change, control, press, shown, text_of
from tests.tracker.playing import staged
from tests.tracker.random_builds import set_out


@pytest.fixture
def duel(page, campaign):
    campaign.add(ann := person("Mace", "Firepot"))
    campaign.keep(staged([ann], [foe(name="Al", hp=6), foe(name="Bo")]))
    return page(FightPanel)


def test_it_opens_on_the_encounter_and_one_click_begins_it(page):
    panel = page(FightPanel)
    assert "Dire Wolf 3" in shown(panel.board)
    press(panel.board, "Roll Initiative")
    assert "Round 1" in shown(page(FightPanel).board)


def test_an_attack_takes_two_clicks_and_shows_its_sum(duel):
    change(duel.board, "Rolls real dice", False)  # for Al, who is the nearest
    press(duel.board, "Ann")
    change(duel.board, "Rolls real dice", False)
    press(duel.board, "Bo")
    assert "Mace 80% 1d6+3 bludgeoning Action · walks 5 ft" in shown(duel.board)
    press(duel.board, "Mace")
    assert re.search(r"Mace at Bo: .*? rolled \d+ \+ 3 Str \+ 2 trained = \d+ against AC 10", shown(duel.board))


def test_typed_dice_are_asked_for_checked_and_marked(duel):
    press(duel.board, "Mace")
    assert "Roll 1d20 . It takes 5 or more." in shown(duel.board)
    press(duel.board, "Enter", dice="21")
    assert "from 1 to 20" in shown(duel.message)
    for face in ("15", "3"):
        press(duel.board, "Enter", dice=face)
    assert "Damage: 6 bludgeoning typed" in shown(duel.board)
    assert "Aimed at Bo" in shown(duel.board)


def test_an_area_takes_in_whoever_is_ticked(duel):
    press(duel.board, "Use Firepot", targets=["Bo"])
    for face in ("1", "5"):
        press(duel.board, "Enter", dice=face)
    assert [one.hp for one in duel.state.now.fighters] == [14, 6, 35]


def test_a_move_of_some_feet(duel):
    press(duel.board, "Away from Al", feet="15")
    assert (duel.state.now.movement, duel.state["Ann"].at) == (15, -15)


def test_by_hand_then_undo_to_the_start_and_redo(duel):
    press(duel.board, "Bo")
    press(duel.board, "Damage", amount="5")
    press(duel.board, "Add", condition="Pinned", by="Ann")
    change(duel.board, "DR", "3")
    assert re.search(r"Ann .*Pins Bo.* Bo with Ann 35 /40 HP .*DR 3 Pinned by Ann", shown(duel.board))
    last = duel.state
    while duel.state.at:
        press(duel.board, "Undo")
    assert "Roll Initiative" in shown(duel.board)
    for _ in range(last.at):
        press(duel.board, "Redo")
    assert duel.state == last


def test_a_newcomer_joins_and_leaves(duel):
    press(duel.board, "Join", who="beast-wild-boar", count="2")
    press(duel.board, "Wild Boar 2")
    press(duel.board, "Leave the fight")
    assert [one.state for one in duel.state.now.fighters[3:]] == ["up", "gone"]


def test_ending_it_says_what_it_cost(duel, campaign):
    press(duel.board, "Ann")
    press(duel.board, "Damage", amount="3")
    press(duel.board, "End it here")
    assert "written to the party. Ann 11 of 14 HP" in shown(duel.board)
    assert campaign.roster[0].hp == 11


def test_a_new_fight_leaves_the_paused_one_as_it_was(duel):
    press(duel.board, "Mace")
    paused = duel.state
    press(duel.board, "New fight")
    assert (duel.state.title, duel.state.begun) == ("Dire Wolf ×3", False)
    change(duel.board, "Which fight", paused.id)
    assert (duel.state, duel.state.prompt.label) == (paused, "Mace")


def test_real_dice_carry_over_to_the_next_fight(page):
    panel = page(FightPanel)
    change(panel.board, "Real dice for Wren", True)
    press(panel.board, "New fight")
    assert (len(panel.shelf.fights), control(panel.board, "Real dice for Wren").has_attr("checked")) == (2, True)


def test_the_encounter_sends_its_fight_to_the_fight_tab(page):
    screen = page(Screen)
    encounter = screen.desk.panel(EncounterPanel)
    change(encounter.sides, "Feet apart", "45")
    press(encounter.bar, "Run this fight")
    assert screen.tabs.titles[screen.tabs.selected_index] == "Fight"
    assert "45 feet apart" in shown(screen.desk.panel(FightPanel).board)


def test_an_encounter_with_no_foes_is_explained(page):
    change(page(EncounterPanel).sides, "Number of Dire Wolf", "0")
    assert "Give that two sides first" in shown(page(FightPanel).board)


def test_a_stale_click_does_nothing(duel, page):
    there = page(FightPanel)
    with there.desk.lock:
        press(duel.board, "Dodge")
        press(there.board, "End turn")
    assert "Another page changed the fight first" in shown(there.message)
    assert there.state.actor.name == "Ann"


def test_a_name_stays_text(page, campaign):
    name = '"><img src=x onerror=alert(1)>'
    fight = staged([person("Firepot", name=name)], [foe(name="Al")], title=name)
    campaign.keep(fight.add_condition("Al", "Clinched", by=name))
    panel = page(FightPanel)
    press(panel.board, "Pin")
    assert "<img" not in panel.board.value + page(PlayersPanel).view.value
    assert f"{name}: Athletics" in shown(panel.board)


def watch(page, campaign, fight):
    campaign.keep(fight)
    return page(PlayersPanel).view.value


def test_players_see_the_order_and_wounds_and_no_foes_figures(page, campaign):
    fight = staged([maud()], [foe(hp=77, ac=23, dr=31)] * 3).damage("Lout 1", 1).set("Lout 2", hp=38).set(3, hp=0)
    markup = watch(page, campaign, fight.add_condition("Lout 1", "Prone").add_condition("Lout 1", "Envenomed"))
    assert text_of(markup) == "Round 1 Ser Maud Unhurt 19 /19 HP DR 12 Lout 1 Hurt Prone Lout 2 Wounded Lout 3 Dead"
    assert not re.search("7[67]|38|23|31", markup)


def test_a_hidden_foe_leaves_no_trace(page, campaign):
    """The page is the very one that a fight without them would give."""
    ann, lout = person(), foe()
    alone = watch(page, campaign, staged([ann], [lout]).end_turn())
    ambush = staged([ann], [lout, lout]).add_condition("Lout 1", "Hidden").join(foe(name="Archer"), hidden=True)
    ambush = ambush.set("Archer", initiative=60).end_turn()
    assert (ambush.actor.name, watch(page, campaign, ambush)) == ("Lout 1", alone)
    assert "Players see “Lout”" in shown(page(FightPanel).board)


def test_a_hidden_foe_appears_when_it_attacks(page, campaign):
    ambush = staged([person()], [foe()]).add_condition("Lout", "Hidden").end_turn()
    assert "Lout" in watch(page, campaign, ambush.do("Club").answer(1))


def test_no_foe_is_shown_while_the_gm_sets_the_fight_out(page, campaign):
    assert "Lout" not in watch(page, campaign, sm.fight([person()], [foe()]))


def test_the_gm_grants_advantage_on_one_roll(duel):
    press(duel.board, "Advantage")
    assert "Mace 96% Advantage" in shown(duel.board)
    press(duel.board, "Mace")
    press(duel.board, "Enter", dice="1 2")
    assert not duel.state["Ann"].status.names


def test_the_gm_calls_for_a_save(duel):
    press(duel.board, "Ann")
    change(duel.board, "HP", "7")
    press(duel.board, "Call for it", roll="Dexterity save", dc="12")
    press(duel.board, "Enter", dice="10 18")
    assert "failed typed rolled 10 with Disadvantage + 1 Dex = 11 against DC 12" in shown(duel.board)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_clicks_and_typing_ends_in_a_fight_or_a_sentence(page, campaign, seed):
    """A fault in the toolkit would be raised through the click."""
    random = Random(seed)
    fight = set_out(random)
    campaign.add([one for one in dict.fromkeys(fight.cast) if one.morale is None])
    campaign.keep(fight)
    panel, players = page(FightPanel), page(PlayersPanel)
    for _ in range(60):
        controls = BeautifulSoup(panel.board.value, "html.parser").select("[data-act]:not([disabled])")
        one = random.choice([one for one in controls if not one.find_parent(class_="sm-hidden")])
        fields = {field["name"]: anything(field, random) for field in one.select("[name]")}
        fields |= {"way": random.choice(ways)["value"]} if (ways := one.select("[name=way]")) else {}
        values = {"button": [], "form": [fields]}.get(one.name, [anything(one, random)])
        panel.board.receive({"act": one["data-act"], "values": values})
        players.refresh()
        if panel.state is None:
            break
        for fighter in panel.state.settled.fighters:
            assert 0 <= fighter.hp <= fighter.max_hp
            assert all(fighter.index in panel.state.settled.fighters[other].contacts for other in fighter.contacts)
            assert fighter.state == "up" or not fighter.contacts
    assert "toolkit failed" not in shown(panel.message)


def anything(field, random):
    if field.name == "select":
        return random.choice(field.select("option"))["value"]
    if field.get("type") == "checkbox":
        return [field["value"]] if field.get("name", "").endswith("[]") else random.random() < 0.5
    return random.choice(["", " 2 ", "0", "1", "5", "12", "20", "3 4", "-4", "lots", "9" * 30])
