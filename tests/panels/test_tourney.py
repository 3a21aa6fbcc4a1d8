import random

import pytest
from attrs import evolve
from bs4 import BeautifulSoup

import steelmud_kit as sm
from steelmud_kit.campaign.tourneys import BOUT, TOURNAMENT
from steelmud_kit.panels import TiltPanel, TourneyPanel
from tests.campaign.test_tourneys import save
from tests.deeds import adept
from tests.kit import hob, maud, person
from tests.reading import change, press, shown
from tests.tourney.riding import entered, won

HOSTILE = "<img src=x>"


@pytest.fixture
def panel(page):
    return page(TourneyPanel)


@pytest.fixture
def tilt(panel):
    return panel.desk.panel(TiltPanel)


def hold(panel, campaign, *riders, levies=1):
    campaign.add(riders)
    panel.desk.refresh()
    press(panel.board, "New tournament")
    change(panel.field, "Seeded", "as entered")
    for rider in riders:
        press(panel.field, "Enter", who=rider.id)
    press(panel.field, "Enter", who="human-levy", count=str(levies))


def unhorse(tilt, name):
    change(tilt.board, f"Real dice for {name}", True)
    change(tilt.board, "Real dice for Levy", True)
    change(tilt.board, "Second rider’s stances", "By hand")
    press(tilt.board, "Levy: Aggressive")
    press(tilt.board, f"{name}: Aggressive")
    press(tilt.board, "Ride pass 1")
    while tilt.state.halt:
        question = tilt.state.halt.question
        press(
            tilt.board,
            "Enter",
            dice="1"
            if question.who == "Levy"
            else "15"
            if question.label == "Lance"
            else "3"
            if question.label == "Inspiration"
            else "7",
        )


def bookie(*perks):
    return sm.career(adept(["Small Wager", "Large Wager", *perks], name="Odo")).with_purse(20).creature


def test_it_opens_on_eight_riders_with_their_chances(panel):
    assert "8 riders · knock-out · 0 of 7 bouts ridden" in shown(panel.board)
    panel.backstage.wait()
    assert all(one.name in shown(panel.chances) for one in panel.state.entrants)
    assert " to 1" in shown(panel.chances)


def test_a_players_bout_goes_to_the_tilt_and_back_and_is_settled_once(panel, tilt, campaign, page):
    hold(panel, campaign, rider := hob())
    press(panel.board, "Ride bout 1")
    assert "The Tourney · Final" in shown(tilt.board)
    unhorse(tilt, "Hob")
    press(tilt.board, "Send it to the bracket")
    assert "This bout is in the bracket" in shown(tilt.board)
    assert "Hob Ransom from Levy +50 SP" in shown(panel.stakes)
    other = page(TourneyPanel)
    with other.desk.lock:  # so that it has not seen the first page's change
        press(panel.board, "Settle with the party")
        press(other.board, "Settle with the party")
    assert "already settled" in shown(other.message)
    assert [(one.build.copper, one.build.renown) for one in campaign.roster] == [(500, 1)]
    change(panel.field, "Hob’s HP", "3")
    assert "is settled" in shown(panel.message)
    press(panel.board, "Undo the settling")
    assert campaign.roster == [rider]
    press(panel.board, "Undo bout 1")
    assert "Send it to the bracket" in shown(tilt.board)


def test_a_bet_its_favour_and_what_a_bout_under_way_forbids(panel, tilt, campaign):
    campaign.add(bookie("Backer's Cheer", "Cold Feet"))
    hold(panel, campaign, person("Gambeson", abilities=[10] * 6))
    press(panel.stakes, "Bet", stake="21")
    assert "20 SP left" in shown(panel.message)
    press(panel.stakes, "Bet", stake="4")
    assert "4 SP on Ann in bout 1" in shown(panel.stakes)
    press(panel.board, "Ride bout 1")
    change(tilt.board, "Odo’s Backer's Cheer", "0")
    unhorse(tilt, "Ann")
    assert "+ 3 Inspiration" in shown(tilt.board)
    for attempt in lambda: press(panel.stakes, "Bet", stake="1"), lambda: press(panel.stakes, "Back out of bet 1"):
        attempt()
        assert "Bout 1 is under way" in shown(panel.message)
    press(tilt.board, "Send it to the bracket")
    press(panel.board, "Settle with the party")
    assert campaign.roster[0].build.copper == 200 + 40 * panel.state.bets[0].price // 100 > 200


def test_a_bout_that_the_tournament_has_left_behind_says_so(panel, tilt, campaign):
    hold(panel, campaign, hob())
    press(panel.board, "Ride bout 1")
    change(panel.field, "Hob’s HP", "3")
    assert "it will not count" in shown(tilt.board)
    press(panel.board, "Ride bout 1")
    assert (tilt.state.joust.riders[0].hp, "it will not count" in shown(tilt.board)) == (3, False)


def test_the_master_of_revels_bars_a_rider(panel, campaign):
    hold(panel, campaign, person(injuries=["Shattered Bone"]))
    press(panel.board, "Bar Ann")
    press(panel.board, "Resolve the foes’ bouts")
    assert "Levy is champion" in shown(panel.board)


def test_byes_and_a_round_robin_are_drawn(panel, campaign):
    hold(panel, campaign, hob(), levies=4)
    assert shown(panel.board).count("bye") == 3
    change(panel.field, "Format", "round robin")
    assert "0 of 10 bouts" in shown(panel.board)
    press(panel.field, "Enter", count="12")
    assert "up to 16 riders" in shown(panel.message)


def test_a_gms_text_stays_text(panel, tilt, campaign):
    campaign.add(sm.career(adept(["Small Wager", "Backer's Cheer"], name=HOSTILE)).with_purse(9).creature)
    hold(panel, campaign, person(name=HOSTILE))
    change(panel.field, "Name", HOSTILE)
    press(panel.stakes, "Bet", stake="1")
    press(panel.board, "Ride bout 1")
    for part in panel.board, panel.stakes, panel.field, panel.chances, tilt.board:
        assert ("<img" in part.value, "&lt;img" in part.value) == (False, True)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_clicks_is_taken_or_refused_with_a_sentence(panel, tilt, campaign, seed):
    """The panels raise whatever is not a refusal."""
    campaign.add(bookie("Backer's Cheer", "Thumb on the Scale", "Cold Feet"))
    panel.desk.refresh()
    lots = random.Random(seed)
    press(panel.stakes, "Bet", stake="1")
    for _ in range(70):
        surface = lots.choice([panel.board, panel.stakes, panel.field, tilt.board, tilt.board, tilt.board])
        found = BeautifulSoup(surface.value, "html.parser").select("[data-act]:not([disabled], form)")
        if found := [one for one in found if not one.text.startswith("New")]:
            one = lots.choice([one for one in found if "sm-main" in one.get("class", ())] * 8 + found)
            values = [lots.choice(one.select("option"))["value"]] if one.name == "select" else []
            values += [not one.has_attr("checked") if one["type"] == "checkbox" else "5"] if one.name == "input" else []
            surface.receive({"act": one["data-act"], "values": values})
            assert "failed at that" not in panel.message.value + tilt.message.value


def thrown_with_an_eye_lost(rider):
    dice = sm.Scripted([1, 15, 3, 1, 2])
    return sm.bout(sm.joust(rider, hob()).ride("Eyes Fixed", "Aggressive", dice=dice))


def test_a_survivor_who_dies_after_the_draw_has_closed_rides_no_more(panel, campaign):
    hold(panel, campaign, rider := hob(), levies=3)
    press(panel.board, "Resolve the foes’ bouts")
    campaign.replace(rider, rider.rebuilt(toll=evolve(rider.toll, dead=True)))
    panel.desk.refresh()
    press(panel.field, "Readmit Hob")
    assert "Hob is dead" in shown(panel.message)
    press(panel.board, "Resolve the foes’ bouts")
    assert (panel.state.over, panel.state.decided[1].how, sm.payments(panel.state)) == (True, "walkover", [])


def test_a_bout_does_not_open_over_wounds_that_are_not_yet_written(panel, tilt, campaign):
    hold(panel, campaign, rider := person())
    save(campaign, BOUT, thrown_with_an_eye_lost(rider))
    panel.desk.refresh()
    press(panel.board, "Ride bout 1")
    assert "not written to the party" in shown(panel.message)
    press(tilt.board, "Write it to the party")
    press(panel.board, "Ride bout 1")
    assert tilt.state.joust.riders[0].creature.injuries == ("Lost Right Eye",)


@pytest.mark.parametrize(
    ("kind", "settle"), [(TiltPanel, "Write it to the party"), (TourneyPanel, "Settle with the party")]
)
@pytest.mark.parametrize("settles_first", [True, False])
def test_of_two_pages_one_cannot_settle_what_the_other_undoes(page, campaign, kind, settle, settles_first):
    campaign.add(riders := [person(), maud()])
    save(campaign, BOUT, thrown_with_an_eye_lost(riders[0]))
    save(campaign, TOURNAMENT, won(entered(riders), "Ann", "lances"))
    first, second = page(kind), page(kind)
    with second.desk.lock:  # so that it does not catch up
        press(first.board, settle if settles_first else "Undo")
        after = campaign.history()
        press(second.board, "Undo" if settles_first else settle)
    assert ("is settled" if settles_first else "Another page") in shown(second.message)
    assert campaign.history() == after
