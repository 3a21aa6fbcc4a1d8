from random import Random

import pytest
from bs4 import BeautifulSoup

import steelmud_kit as sm
from steelmud_kit.display.party import PAGES, STEPS
from steelmud_kit.panels import PartyPanel, Screen
from steelmud_kit.perks import PATHS
from steelmud_kit.survivors.shop import AISLES
from tests.kit import person
from tests.reading import change, control, press, shown


@pytest.fixture
def panel(page):
    return page(PartyPanel)


def click(panel, *buttons):
    for words in buttons:
        press(panel.surface, words)
        assert 'role="alert"' not in panel.message.value


def step(panel, title):
    click(panel, f"{list(STEPS).index(title) + 1} {title}")


def test_it_opens_on_a_ready_made_sheet_and_writes_nothing(panel, campaign):
    assert "HP 19 14 Constitution + 5 Hardened Vitality" in shown(panel.surface)
    assert "sm-main" in control(panel.surface, "New survivor")["class"]
    assert campaign.history() == []


def test_a_sheet_shows_extra_attack_and_the_sum_to_hit(panel):
    click(panel, "Piers")
    assert "Multiattack. Two attacks. Arming Sword. +4 to hit, 1d8+2 slashing. (2 Str + 2 trained)" in shown(
        panel.surface
    )


def test_the_six_steps_make_a_survivor(panel, campaign):
    click(panel, "New survivor", "Sellsword", "Heavy Crossbow", "Next")
    change(panel.surface, "Dexterity", "15")
    click(panel, "Next")
    change(panel.surface, "Stealth", True)
    click(panel, "Next", "Path of the Outrider", "Buy First to Draw", "Marksman", "Buy Rapid Crank")
    click(panel, "Next", "Buy Dagger", "Next")
    change(panel.surface, "Name", "Hob")
    change(panel.surface, "What drove them", "Debt.")
    click(panel, "Join the party")
    [hob] = campaign.roster
    assert (hob.name, hob.max_hp, hob.ac, hob.dr, hob.shots) == ("Hob", 14, 11, 6, 20)
    assert (hob.build.perks, hob.build.skills) == (("First to Draw", "Rapid Crank"), ("Stealth",))
    assert (hob.build.copper, hob.build.renown, hob.build.drive, panel.state.recruit) == (230, 1, "Debt.", None)


def test_a_half_made_survivor_is_there_after_a_reload(page, panel):
    click(panel, "New survivor", "Deserter", "Next", "The Hard Way")
    press(panel.surface, "Use these", scores="9, 17 12 3 11 10")
    again = page(PartyPanel)
    assert again.state.recruit.build.abilities == (9, 17, 12, 3, 11, 10)
    assert again.surface.value == panel.surface.value


def test_point_buy_offers_only_what_the_points_allow(panel):
    click(panel, "New survivor", "Next", "Point Buy", "Lower Strength", "Raise Intelligence")
    assert "1 of 27 points left" in shown(panel.surface)
    with pytest.raises(AssertionError, match="0 controls"):
        control(panel.surface, "Raise Strength")


def test_the_tree_says_why_not(panel):
    click(panel, "Corvin", "Perks", "Devout")
    assert "Absolution needs a Tier 1 Devout perk first" in shown(panel.surface)
    click(panel, "Buy Zealous Rally")
    assert "Absolution costs 2 Renown, and they have 0." in shown(panel.surface)
    click(panel, "Spur")
    assert "Not trained in Animal Handling" in shown(panel.surface)


def test_polymath_s_skills_are_chosen_on_the_tree(panel, campaign):
    click(panel, "Corvin", "Perks")
    change(panel.surface, "Renown to spend", "2")
    click(panel, "Buy Polymath")
    change(panel.surface, "Polymath’s second skill", "History")
    assert campaign.roster[0].build.skills[:2] == ("Investigation", "History")


def test_every_change_is_undone_in_turn(panel, campaign):
    def now():
        return campaign.roster, campaign.retired(), panel.state.recruit, panel.state.rest

    changes = [
        lambda: click(panel, "Wounds") or change(panel.surface, "HP", "7"),
        lambda: change(panel.surface, "Stamina", "0"),
        lambda: change(panel.surface, "Wear on the Chain Shirt", "1"),
        lambda: click(panel, "Repair Chain Shirt for 5 SP"),
        lambda: press(panel.surface, "Add injury", injury="Lost Eye"),
        lambda: click(panel, "Cure Lost Eye"),
        lambda: click(panel, "Gear", "Sell Mule for 15 SP"),
        lambda: click(panel, "Give Longsword"),
        lambda: click(panel, "Rest and rewards", "Take a short rest"),
        lambda: press(panel.surface, "Reward the party", renown="2", silver="1.5"),
        lambda: click(panel, "Roll a random survivor"),
        lambda: click(panel, "Wounds") or change(panel.surface, "Dead", True),
        lambda: click(panel, "Details", "Remove"),
        lambda: click(panel, "Retire the ready-made"),
        lambda: click(panel, "Bring back Wren"),
        lambda: click(panel, "New survivor"),
        lambda: click(panel, "Roll all six steps"),
        lambda: step(panel, "Name") or click(panel, "Join the party"),
    ]
    states = []
    for make in changes:
        states.append(now())
        make()
        assert now() != states[-1]
    for state in reversed(states):
        click(panel, "Undo")
        assert now() == state
    assert panel.saved.undoes == ""


def test_undo_never_loses_a_change_made_elsewhere(panel, campaign):
    click(panel, "Gear", "Buy Club")
    [aldith] = campaign.roster
    hurt = campaign.replace(aldith, sm.career(aldith).with_hp(2).creature)
    press(panel.surface, "Undo buying Club")
    assert "Ser Aldith has been changed elsewhere since" in shown(panel.message)
    assert (campaign.roster, panel.saved.undoes) == ([hurt], "buying Club")


def test_a_stale_page_overwrites_nothing(page, campaign):
    here, there = page(PartyPanel), page(PartyPanel)
    click(here, "Gear")
    click(there, "Gear")
    with there.desk.lock:  # which keeps it from hearing of the change
        click(here, "Buy Club")
        press(there.surface, "Buy Spear")
    assert "has changed since" in shown(there.message)
    assert campaign.roster[0].gear[-2:] == ("Dagger", "Club")


def test_a_second_click_from_the_same_page_buys_nothing_more(panel, campaign):
    click(panel, "Gear")
    message = {"act": control(panel.surface, "Buy Club")["data-act"], "values": [], "edition": panel.surface.edition}
    panel.surface.receive(message)
    panel.surface.receive(message)
    assert campaign.roster[0].gear.count("Club") == 1


def test_a_click_straight_after_typing_counts(panel, campaign):
    click(panel, "Gear")
    message = {"act": control(panel.surface, "Buy Club")["data-act"], "values": [], "edition": panel.surface.edition}
    change(panel.surface, "Purse", "3")
    panel.surface.receive(message)
    assert campaign.roster[0].build.copper == 20


def test_bad_input_is_a_sentence_and_changes_nothing(panel, campaign):
    click(panel, "Wounds")
    change(panel.surface, "HP", "20")
    assert shown(panel.message) == "HP must be a whole number from 1 to 19, not “20”."
    click(panel, "Details")
    change(panel.surface, "Arcana", True)
    assert (shown(panel.message), campaign.roster) == ("A survivor has 4 skills, not 5.", [])


def test_a_rest_takes_real_dice_and_shows_its_sums(panel, campaign):
    ann = sm.career(person("Healer's Draught")).with_hp(2).creature
    campaign.add([ann, person(name="Bob", perks=["Triage Care"])])
    click(panel, "Rest and rewards")
    press(panel.surface, "Take a short rest", drinkers=[ann.id], dice="3 4 5")
    assert shown(panel.message) == "This rest takes 2 of those 3 dice."
    press(panel.surface, "Take a short rest", drinkers=[ann.id], dice="3 4")
    assert "Bob's Triage Care +4 HP 1d6: 4, to 11 of 14 HP" in shown(panel.surface)
    assert (campaign.roster[0].hp, campaign.roster[0].gear) == (11, ())


def test_the_whole_screen_still_draws_with_everyone_retired(page):
    screen = page(Screen)
    party = screen.desk.panel(PartyPanel)
    click(party, "Retire the ready-made")
    assert "Nobody is in the party" in shown(party.surface)
    assert [again.panel(title).message.value for again in [page(Screen)] for title in screen.tabs.titles] == [""] * 12


def test_every_page_labels_its_controls_and_keeps_a_gm_s_text_as_text(panel):
    def check():
        soup = BeautifulSoup(panel.surface.value, "html.parser")
        assert not soup.select("img")
        for one in soup.select("button, input, select"):
            assert one.get("aria-label") or (one if one.name == "button" else one.find_parent("label")).text.strip()

    hostile = '"><img src=x>{0}'
    click(panel, "Details")
    change(panel.surface, "Name", hostile)
    change(panel.surface, "What drove them", hostile)
    paths = [path.name for path in PATHS if path.kind != "core"]
    for words in [*PAGES, "Perks", *paths, "Gear", *AISLES, "Rest and rewards", "New survivor"]:
        click(panel, words)
        check()
    for title in STEPS:
        step(panel, title)
        check()
    assert hostile in shown(panel.surface)


def fiddle(surface, random):
    """Work one control at random, with good or bad input."""

    def value(field):
        if field.name == "select":
            return random.choice(field.select("option"))["value"]
        if field["type"] == "checkbox":
            return [field["value"]] * random.randrange(2) if field.has_attr("name") else not field.has_attr("checked")
        return random.choice(["", "", "1", "3", "12", "300", "-1", "Odo", "9 9 9 9 9 9"])

    one = random.choice(BeautifulSoup(surface.value, "html.parser").select("[data-act]:not([disabled])"))
    if one.name == "form":
        values = [{field["name"]: value(field) for field in one.select("[name]")}]
    else:
        values = [] if one.name == "button" else [value(one)]
    surface.receive({"act": one["data-act"], "values": values})


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_clicks_reloads_alike_and_can_all_be_undone(page, panel, campaign, seed):
    random = Random(seed)
    for _ in range(80):
        fiddle(panel.surface, random)
    assert page(PartyPanel).surface.value == panel.surface.value
    while panel.saved.undoes:
        click(panel, "Undo")
    assert (campaign.roster, campaign.retired(), panel.state.recruit) == ([], {}, None)
