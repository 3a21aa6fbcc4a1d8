import pytest

import steelmud_kit as sm
from steelmud_kit import men_at_arms as maa
from steelmud_kit.campaign.men_at_arms import keep, kept
from steelmud_kit.display import men_at_arms as views
from steelmud_kit.men_at_arms import odds
from steelmud_kit.panels.men_at_arms import MenAtArmsPanel
from tests.men_at_arms.making import begun, lout, man
from tests.reading import change, control, press, shown, text_of


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(odds, "FIGHTS", 20)


def test_it_opens_on_an_example_with_its_odds_and_writes_nothing(page, campaign):
    panel = page(MenAtArmsPanel)
    panel.wings.wait()
    assert "Hob Tanner" in shown(panel.board)
    assert "From 20 fights" in shown(panel.odds)
    assert campaign.history() == []
    for words in "Begin", "Play it out", "Mark the clocks":
        press(panel.board, words)
    assert [one.clock for one in kept(campaign).company.men] == [
        old.clock if new.dead else min(8, old.clock + 1)
        for old, new in zip(panel.example().company.men, panel.state.company.men, strict=True)
    ]


def test_a_recruit_is_assigned_with_real_dice_and_goes_shopping(page, campaign):
    panel = page(MenAtArmsPanel)
    press(panel.bar, "New company")
    assert shown(panel.odds) == ""
    change(panel.bar, "Real dice", True)
    press(panel.board, "Assign", name="Ann", scores=["4"] * 6)
    assert "4, 4, 3, 3, 2 and 2" in shown(panel.message)
    press(panel.board, "Assign", name="Ann", scores=list("244332"))
    assert "Ann: Luck, die 1 of 2" in shown(panel.board)
    press(panel.board, "Enter", dice="3 4")
    press(panel.board, "6")
    for words in "Buy the Axe", "Buy the Bow", "Wield the Bow", "Find the Rope", "Part with the Axe":
        press(panel.board, words)
    change(panel.board, "Coin", "9")
    [ann] = kept(campaign).company.men
    assert (ann.luck, ann.gear, ann.coin) == (7, ("Bow", "Rope"), 9)
    for _ in range(7):
        press(panel.bar, "Undo")
    assert (kept(campaign).company.men, kept(campaign).pending) == ((), None)


def test_a_save_shows_its_odds_and_takes_luck(page, campaign):
    keep(campaign, maa.company(man(luck=2, luck_dice=(2,))))
    panel = page(MenAtArmsPanel)
    change(panel.bar, "Real dice", True)
    change(panel.board, "Upper hand", True)
    assert "Speed 8 72% clean · 83% with Luck" in shown(panel.board)
    press(panel.board, "Speed save")
    press(panel.board, "Enter", dice="6 4")
    press(panel.board, "Spend 2 Luck, the last")
    assert "grave misfortune" in shown(panel.board)
    assert kept(campaign).company["Hob"].luck == 0


def test_camp_rests_advances_hires_and_musters(page, campaign):
    keep(campaign, maa.company([man(coin=30, clock=2), man(name="Ann", clock=8)]))
    board = (panel := page(MenAtArmsPanel)).board
    press(board, "Hurt", zone="Trunk", damage="9")
    for words in "Short rest", "Long rest", "Ann", "Left Arm", "A city", "Meet in the open":
        press(board, words)
    press(board, f"Hire {panel.state.company.offers[0].name}")
    change(board, "Add a foe", "Wolf")
    press(board, "One Wolf more")
    hob, ann, hired = (game := kept(campaign)).company.men
    assert (hob.points[1], hob.injuries, hob.clock, ann.scores[2]) == (1, 0, 0, 3)
    assert f"{hired.name}, {hired.calling}" in shown(board)
    assert (game.foes, game.distance) == (("Wolf", "Wolf"), game.company.met.distance)


def test_a_skirmish_and_a_half_typed_roll_survive_a_reload_and_undo_as_one_step(page, campaign):
    keep(campaign, maa.company(hob := man("Axe")), begun(hob, lout(), 5, frenzy=2))
    panel = page(MenAtArmsPanel)
    change(panel.bar, "Real dice", True)
    before = kept(campaign)
    press(panel.board, "Attack Lout")
    press(panel.board, "3")
    again = page(MenAtArmsPanel)
    assert "Hob: the attack's location" in shown(again.board)
    press(again.board, "2")
    assert kept(campaign).skirmish["Lout"].man.points[1] == 1
    assert "Trunk 1 of 6" in again.board.value
    press(again.bar, "Undo the attack")
    assert kept(campaign) == before


def test_the_turn_can_be_kept_for_a_move_and_a_save_made_without_luck(page, campaign):
    keep(campaign, maa.company(hob := man("Bow", luck=9)), begun(hob, lout(), 9))
    board = page(MenAtArmsPanel).board
    change(board, "Keep the turn", True)
    press(board, "Attack Lout")
    press(board, "Roll the save", kind="Speed", drawback="yes")
    assert "against 6" in shown(board)
    assert "Spend" not in shown(board)
    press(board, "Move", paces="−7")
    assert (kept(campaign).skirmish["Hob"].at, kept(campaign).skirmish.actor.name) == (-7, "Lout")


def test_a_skirmish_of_strangers_is_not_kept(campaign):
    with pytest.raises(sm.SteelMudError, match="not of this company"):
        keep(campaign, maa.company(man(name="Ann")), begun(man(), lout()))
    assert kept(campaign) is None


def test_the_body_tells_whole_hurt_and_injured_apart_without_colour():
    drawn = views.body((3, 4, 2, 2, 4, 3), (0, 1, 2, 2, 4, 3))
    assert (drawn.count("sm-ma-cross"), drawn.count("sm-ma-gash"), drawn.count("l14 -8")) == (1, 1, 3)
    assert "Head 0 of 3, injured; Trunk 1 of 4" in drawn


def test_a_name_stays_text_wherever_it_is_shown(page, campaign):
    band = maa.company(hob := man("Axe", name=(name := '<img src=x> "%s"')))
    keep(campaign, band)
    panel = page(MenAtArmsPanel)
    assert control(panel.board, name)
    fight = begun(hob, lout())
    pages = [panel.board.value, views.sheet(hob), views.roll(band), views.skirmish(fight)]
    pages += [views.skirmish_odds(fight.odds(5)), views.blow_chances(fight.attack_odds("Lout"))]
    pages += [views.result(maa.save(hob, "Speed")), views.save_chances(maa.save_odds(hob, "Speed"))]
    for markup in pages:
        assert "<img" not in markup
        assert name in text_of(markup)
