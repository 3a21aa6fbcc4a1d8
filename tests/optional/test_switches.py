import pickle
import re
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

import steelmud_kit as sm
from steelmud_kit.forecasts.switching import optional_odds
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.optional_rules import CONFLICTS, OPTIONAL_RULES, playable, with_needs
from steelmud_kit.rules.switches import hooks_under, optional
from tests.kit import foe, person
from tests.optional.switching import master, on
from tests.tracker.playing import staged

PACKAGE = Path(sm.__file__).parent
CORE = ["rules", "combat", "perks", "survivors", "forecasts", "tracker"]


def test_names_are_spelled_sorted_and_told_once():
    assert sm.Rules(optional=["sever", "FRENZY-die", "Sever"]).optional == ("Frenzy Die", "Sever")
    assert sm.Rules(optional="sever") == on("Sever") != sm.Rules()
    assert on("Sever").switch_off("sever") == sm.Rules()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Severe"], "nearest is “Sever”"),
        ([7], "no optional rule called “7”"),
        (["Give Ground"], "needs Facing"),
        (["Hit Point Burn", "Health and Stamina"], "cannot both be on: each has its own rests"),
    ],
)
def test_a_set_that_cannot_be_on_is_refused_with_the_reason(names, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.Rules(optional=names)


def test_a_rule_comes_on_with_what_it_needs_and_goes_off_with_it():
    assert on("Give Ground", "Sever").optional == ("Facing", "Give Ground", "Sever")
    assert on("Give Ground", "Sever").switch_off("Facing").optional == ("Sever",)


def test_the_table_names_only_its_own_rows_and_gives_each_conflict_a_reason():
    names = {row.name for row in OPTIONAL_RULES}
    assert all(pair <= names and why for pair, why in CONFLICTS.items())
    assert all(set(row.needs) <= names for row in OPTIONAL_RULES)


@pytest.mark.parametrize("row", playable(), ids=lambda row: row.module)
def test_each_rule_files_hooks_under_its_own_name(row):
    assert len(hooks_under(on(row.name))) == sum(len(optional.defined[name]) for name in with_needs(row.name))
    assert optional.defined[row.name]
    assert set(optional.defined) <= {row.name for row in OPTIONAL_RULES}


def test_the_core_names_no_optional_rule_nor_any_of_their_conditions():
    names = [*(row.name for row in OPTIONAL_RULES), *(row.name for row in CONDITIONS if row.rule)]
    named = re.compile("|".join([*(f'"{name}"' for name in names), r"(from|import) steelmud_kit\.optional"]))
    files = [file for layer in CORE for file in (PACKAGE / layer).rglob("*.py")]
    assert len(files) > 50
    assert [file.name for file in files if named.search(file.read_text(encoding="utf-8"))] == []


def test_a_rule_that_has_been_loaded_does_nothing_while_it_is_off():
    hooks_under(on("Weapon Masteries"))
    ann = person("Greatsword")
    plain, learned = (sm.forecast([one], [foe()], fights=30, seed=1) for one in (ann, master(ann, "Graze")))
    assert (plain.win, plain.lengths) == (learned.win, learned.lengths)


def test_a_fresh_process_loads_the_rules_for_itself():
    matchup = sm.forecast([person("Mace")], [foe()], fights=1, seed=3, rules=on("Frenzy Die")).matchup
    assert pickle.loads(pickle.dumps(matchup)) == matchup
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(matchup.play, range(20)).result() == matchup.play(range(20))


def test_each_rule_of_combat_is_weighed_from_off_to_on_whichever_way_it_stands():
    sides, how = ([person("Mace")], [foe(hp=20)]), {"fights": 120, "seed": 2}
    plain, frenzied = (sm.forecast(*sides, **how, rules=rules) for rules in (None, on("Frenzy Die")))
    for odds in (plain, frenzied):
        shifts = optional_odds(odds)
        assert (shifts["frenzy die"].off, shifts["frenzy die"].on) == (plain, frenzied)
        assert not shifts["Frenzy Die"].idle
        assert shifts["Readied Shields"].idle  # nobody has one
        assert not shifts["Readied Shields"].is_clear("win")
    assert shifts.table().loc["Frenzy Die off", "win"] == plain.win


def test_the_lookup_finds_a_rule_with_its_book_and_its_setting():
    entry = sm.lookup("give ground", rules=on("Give Ground"))[0]
    assert (entry.kind, entry.topic) == ("Optional rule", "Gritty No Magic")
    assert entry.facts == {"Now": "on", "Needs": "Facing"}


def test_a_waiting_order_is_dropped_if_its_rule_is_switched_off(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.rules = on("Sever")
        fight = staged([person("Longsword")], [foe()], rules=campaign.rules).set("Lout", hp=9)
        assert campaign.keep(fight.do("Sever a hand with Longsword")).prompt
        campaign.rules = sm.Rules()
        [fight] = campaign.fights
        assert (fight.prompt, fight["Lout"].hp) == (None, 9)
        assert str(fight.do("Longsword").prompt) == "Ann: Longsword (1d20)"
