from random import Random

import pytest
from bs4 import BeautifulSoup

import steelmud_kit as sm
from steelmud_kit.panels import EventsPanel
from tests.kit import foe, person
from tests.reading import change, press, shown
from tests.tourney.fighting import begun, struck
from tests.tracker.playing import answered


def pressed(panel, *buttons):
    for words in buttons:
        press(panel.board, words)
    return shown(panel.board)


def test_the_example_melee_of_forty_is_played_saved_and_undone(page):
    panel = page(EventsPanel)
    assert "40, of whom 20 blue and 20 red" in shown(panel.board)
    pressed(panel, "Open the lists", "Roll Initiative", "Play the round")
    panel = page(EventsPanel)
    assert "Round 2" in shown(panel.board)
    assert "holds the field" in pressed(panel, "Play it out")
    assert "Round 2" in pressed(panel, "Undo")


def test_the_entries_and_terms_reach_the_event_and_a_new_one_loses_nothing(page):
    panel = page(EventsPanel)
    pressed(panel, "Pas d'Armes", "Strike off Ser Aldith", "Open the lists")
    assert "takes two fighters" in shown(panel.message)
    press(panel.board, "Enter", who="ready-deserter")
    for words, value in (
        ("Blows to win", "5"),
        ("The arm", "Spear"),
        ("Sharp steel", True),
        ("Real dice for Wren", True),
    ):
        change(panel.board, words, value)
    assert "Sharp steel , to 5 blows" in pressed(panel, "Open the lists")
    assert "Wren: Initiative" in pressed(panel, "Roll Initiative")
    assert page(EventsPanel).state["Wren"].creature.attacks[0].name == "Spear"
    assert "Wren: Initiative" in pressed(panel, "New Pas d'Armes", "Back to the last one")


def test_a_player_wins_a_duel_and_it_is_settled_once_and_taken_back(page, campaign):
    campaign.add(ann := person("Mace"))
    fray = begun(sm.pas_d_armes(ann, foe(name="Al"), blows=2, ransoms=True), (0, 1))
    campaign.hold(struck(fray, "Al", "Club", "Ann", 15, 1).set("Ann", turn="now"))
    panel = page(EventsPanel)
    press(panel.board, "Mace")
    for face in "15", "1":
        press(panel.board, "Enter", dice=face)
    assert "Ann wins by 2 blows to 1" in pressed(panel, "Award a blow: Ann")
    with pytest.raises(sm.SteelMudError, match="until it has been ended"):
        campaign.settle(panel.state)
    assert "Ransom from Al +50 SP" in pressed(panel, "End the Pas d'Armes", "Settle with the party")
    after = campaign.survivors()[ann.id]
    assert (after.hp, after.build.copper - ann.build.copper, after.build.renown, after.gear) == (11, 500, 1, ann.gear)
    for call, event in (campaign.settle, panel.state), (campaign.hold, panel.state.undo()):
        with pytest.raises(sm.SteelMudError, match="settled"):
            call(event)
    pressed(page(EventsPanel), "Undo the settling")
    assert campaign.survivors()[ann.id] == ann


def test_a_death_by_sharp_steel_is_written_to_the_party(campaign):
    campaign.add(ann := person())
    fray = begun(sm.grand_melee([foe(name="Al"), ann], sharp=True), (0, 1)).set("Ann", hp=1)
    campaign.settle(answered(struck(fray, "Al", "Club", "Ann", 15, 1).end(), 1, 1, 1, 2))
    assert campaign.survivors()[ann.id].toll.dead


def test_a_thrower_types_a_clean_sweep_and_chooses_the_flourish(page, campaign):
    campaign.add(ann := person("Dagger"))
    campaign.hold(sm.the_cast([ann, foe(name="Al")], typed=[0, 1]))
    for face in "7", "2", "10", "13":
        press((panel := page(EventsPanel)).board, "Throw")
        press(panel.board, "Enter", dice=face)
    pressed(page(EventsPanel), "Yes", "Settle with the party")
    after = campaign.survivors()[ann.id]
    assert (after.build.renown, after.gear) == (2, ann.gear)


def test_a_name_stays_text(page, campaign):
    field = [person(name="<img src=x>"), foe()]
    panel = page(EventsPanel)
    for event in sm.pas_d_armes(*field, seed=1), sm.archery(field, seed=1):
        campaign.hold(event.play_out())
        panel.refresh()
        assert "<img" not in panel.board.value
        assert "&lt;img" in panel.board.value


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_clicks_leaves_what_a_new_page_shows(page, seed):
    panel, random = page(EventsPanel), Random(seed)
    press(panel.board, ["Grand Melee", "Pas d'Armes", "Archery", "Cast"][seed])
    press(panel.board, "Open the")
    for _ in range(30):
        buttons = BeautifulSoup(panel.board.value, "html.parser").select("button[data-act]:not([disabled])")
        acts = [one["data-act"] for one in buttons if not any(word in one["data-act"] for word in ("show", "choose"))]
        panel.board.receive({"act": random.choice(acts), "values": []})
    assert page(EventsPanel).state == panel.state


def won_melee(ann):
    """She beats Al, whose ransom is the least there is: 50 SP."""
    fray = begun(sm.grand_melee([ann], [foe(name="Al", hp=4)]), (0, 1))
    return answered(struck(fray, "Ann", "Mace", "Al", 15, 1).end(), 20)


def test_an_unsettled_event_outlasts_the_next_and_can_still_be_settled(page, campaign):
    campaign.add(ann := person("Mace"))
    campaign.hold(won_melee(ann))
    pressed(page(EventsPanel), "New Grand Melee", "Open the lists", "New Grand Melee")
    panel = page(EventsPanel)
    assert "An earlier Grand Melee, with Ann, is not settled. Ann holds the field." in shown(panel.board)
    assert "is not settled" not in pressed(panel, "Return to it", "Settle with the party", "New Grand Melee")
    assert campaign.survivors()[ann.id].build.copper == ann.build.copper + 500


def test_holding_another_event_sets_the_last_aside_until_it_is_forgotten(page, campaign):
    campaign.add(ann := person())
    campaign.hold(sm.archery([ann, foe()]).play_out(dice=sm.Scripted([9, 1])))
    campaign.hold(sm.archery([ann, foe()]))
    assert "Ann wins" in pressed(page(EventsPanel), "New Archery")
    assert "is not settled" not in pressed(page(EventsPanel), "Forget it")
    assert campaign.survivors()[ann.id] == ann


def test_a_page_that_is_behind_cannot_open_over_an_event(page):
    first, second = page(EventsPanel), page(EventsPanel)
    with second.desk.lock:  # so that it does not catch up
        pressed(first, "Open the lists", "Roll Initiative")
        pressed(second, "Open the lists")
    assert "Another page" in shown(second.message)
    assert second.state == first.state


def test_a_page_that_is_behind_cannot_settle_a_ransom_that_was_waived(page, campaign):
    campaign.add(ann := person("Mace"))
    campaign.hold(won_melee(ann))
    first, second = page(EventsPanel), page(EventsPanel)
    with second.desk.lock:  # so that it does not catch up
        change(first.board, "Waive Al", True)
        pressed(second, "Settle with the party")
    assert "Another page" in shown(second.message)
    pressed(second, "Settle with the party")
    assert campaign.survivors()[ann.id].build.copper == ann.build.copper


def test_the_panel_shows_an_event_as_it_was_settled_from_python(page, campaign):
    campaign.add(ann := person())
    campaign.hold(butts := sm.archery([ann, foe()]))
    campaign.settle(butts.play_out(dice=sm.Scripted([9, 1])))
    assert "Ann wins Settled Ann Champion +1 Renown" in shown(page(EventsPanel).board)
