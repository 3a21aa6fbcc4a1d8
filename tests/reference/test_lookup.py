from collections import Counter

import pytest

import steelmud_kit as sm
from steelmud_kit.display import reference
from tests.reading import text_of

# The manual's mechanical terms, as it writes them.
TERMS = """Proficiency Bonus; Armor Class; Difficulty Class; Ability Check; Passive Checks; Contests; Advantage;
Saving Throw; Initiative; Movement; Action; Bonus Action; Reaction; Opportunity Attack; Attack; Dash; Disengage; Dodge;
Help; Hide; Ready; Catch Your Breath; Use an Object; critical hit; Total DR; Half-Cover; Total Cover; Clinch; Pin;
The Execution; Static HP; Stamina; Fatigued; Wounded; Trauma Check; death saving throws; Lingering Injuries; Short Rest;
Long Rest; Natural Healing; Stabilizing; Surgeon's Fee; Prosthetics; Squalid; Silver Standard; Renown Points; Core Path;
Origin; Standard Array; Dented; Wear and Tear; Loading; Brace Check; Eyes Fixed; Á Plaisance; Á Outrance; Ransoms;
The Press; Singled Out; Pas d'Armes; Reaction Roll; Morale Checks; Goaded; Dazed"""


@pytest.mark.parametrize("term", [" ".join(term.split()) for term in TERMS.split(";")])
def test_each_term_of_the_manual_has_an_entry_of_its_own(term):
    best = sm.lookup(term)[0]
    stem = term[:-3].replace("Á", "À").replace("iz", "is").lower() or term.lower()
    assert best.kind not in {"Ruling", "Figure", "House rule"}
    assert any(name.lower().startswith(stem) for name in (best.name, *best.also))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("BÓDKIN", "Bodkin"),
        ("bodkni", "Bodkin"),
        ("mcae", "Mace"),
        ("long sword", "Longsword"),
        ("longswrod", "Longsword"),
        ("antiarmour", "Anti-Armor"),
        ("opportunty atack", "Opportunity Attack"),
        ("destrier", "Warhorse (Destrier)"),
        ("brigandine", "Mail Hauberk"),
        ("mordhau", "The Mordhau"),
        ("grapple", "Clinch"),
        ("traum", "Trauma Check"),
        ("how does morale work", "Morale"),
    ],
)
def test_the_best_match_comes_first(typed, meant):
    assert sm.lookup(typed)[0].name == meant


def test_a_word_finds_all_that_has_it():
    names = [one.name for one in sm.lookup("bodkin", kind="weapons")]
    assert names == ["Dagger / Rondel", "Rapier / Dueling Sword", "War Pick", "Shortbow", "Longbow"]


@pytest.mark.parametrize("typed", ["zzzzz", "!!!", "(["])
def test_nonsense_finds_nothing(typed):
    assert list(sm.lookup(typed)) == []


def test_the_manuals_lists_are_whole():
    kinds = Counter(one.kind for one in sm.lookup())
    printed = {"Perk": 119, "Path": 21, "Weapon": 31, "Armour": 12, "Shield": 3, "Mount": 3, "Vial": 9, "Stance": 5}
    assert {kind: kinds[kind] for kind in printed} == printed
    assert sum(one.name_supplied for one in sm.lookup(kind="perk")) == 21


def test_every_entry_says_something_and_leaves_no_figure_unfilled():
    assert [one.name for one in sm.lookup() if "{" in one.summary or not (one.summary or one.facts)] == []


def test_no_two_entries_of_a_kind_share_a_name_but_foes_from_different_sources():
    names = Counter((one.kind, one.name, one.foe and one.topic) for one in sm.lookup())
    assert [key for key, count in names.items() if count > 1] == []


def test_a_perk_gives_its_path_tier_cost_and_timing():
    bash = sm.lookup("shield bash", rules=sm.Rules(proficiency=3))[0]
    facts = {"Tier": "1", "Renown": "1", "Use": "Active", "Takes": "Bonus Action", "Stamina": "1"}
    assert (bash.topic, bash.source, bash.facts) == ("Bulwark", "printed", facts | {"Save": "Str DC 11 + Str"})


def test_figures_follow_the_house_rules():
    rules = sm.Rules(bodkin=4, anti_armor=2, press_limit=6)
    assert sm.lookup("bodkin", rules=rules)[0].summary.startswith("Ignores 4 DR")
    assert sm.lookup("war pick", rules=rules)[0].facts["Ignores"] == "6 DR"
    assert sm.lookup("room to press", rules=rules)[0].summary.startswith("6 foes")


def test_filters_by_shelf_kind_and_source():
    assert {one.kind for one in sm.lookup(kind="rulings")} == {"House rule", "Optional rule", "Ruling"}
    assert [one.name for one in sm.lookup(kind="properties", source="Supplied")] == ["Hook"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"kind": "wepon"}, "nearest is “Weapon”"),
        ({"source": "invented"}, "no source called"),
        ({"query": 7}, "Look up some words"),
        ({"query": "x" * 500}, "too long"),
    ],
)
def test_bad_input_is_a_sentence(given, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.lookup(**given)


def test_entries_display_with_their_source():
    said = text_of(reference.entry(sm.lookup("kingmaker")[0]))
    assert said.startswith("Kingmaker Perk · Little Bird name supplied printed")
    assert text_of(reference.found(sm.lookup(kind="perk"))).endswith("And 107 more.")
