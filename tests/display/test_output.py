import csv
import io
import json

import pytest

import steelmud_kit as sm
from steelmud_kit.display import (
    books,
    charts,
    encounters,
    exports,
    originals,
    phrasing,
    road,
    tilts,
    tourneys,
    tuning,
    views,
)
from steelmud_kit.display.pages import term
from steelmud_kit.travel import journey_odds
from tests.kit import CLUB, foe, maud, person
from tests.reading import text_of

HOSTILE = "<img src=x onerror=alert(1)>"


def test_a_card_shows_the_figures_and_the_attacks():
    shown = text_of(views.card(maud()))
    assert "HP 19 Stamina 5 AC 12 DR 12" in shown
    assert "Longsword. +5 to hit, 1d8+3 slashing. Precise , Forceful , Versatile" in shown
    assert "Thorned Limb ×2" in text_of(views.card(sm.beast("Thorn Horror")))


def test_a_term_gives_its_rule_under_the_house_rules_and_its_source():
    assert "Ignores 4 DR. <i>inferred</i>" in term("Anti-Armor", rules=sm.Rules(anti_armor=4))


def test_a_gms_text_stays_text_in_every_view():
    rogue = person(name=HOSTILE)
    monster = sm.convert(foe(more=f"Trick. It writes &lt;{HOSTILE[1:]}.").build.block, name=HOSTILE)
    hostile = sm.mend(monster.build.block, name=HOSTILE)
    odds = sm.forecast([rogue], [monster], fights=5)
    journey = sm.journey([rogue], [sm.Leg(HOSTILE, 60)], supply=1).play_day()
    joust = sm.joust(rogue, monster).ride("Aggressive", "Aggressive")
    pages = [
        views.card(monster),
        originals.original(monster.build.block),
        encounters.forecast(odds),
        tilts.joust(joust),
    ]
    pages += [
        road.journey(journey),
        road.odds(journey_odds(journey, journeys=2)),
        tilts.advice(sm.tilt_advice(sm.joust(rogue, monster))),
        exports.as_html([monster]),
    ]
    pages += [views.attack_odds(sm.attack_odds(monster, "Club", rogue)), books.summary(sm.convert_book(hostile))]
    pages += [tuning.weapons(sm.weapon_odds([rogue], monster, drs=[0]))]
    pages += [tuning.fares(sm.dr_odds([rogue], monster, drs=[0], fights=5))]
    event = sm.tournament([rogue, monster], name=HOSTILE)
    pages += [tourneys.bracket(event), tourneys.title_chances(sm.title_chances(event, runs=2))]
    for page in [*pages, json.dumps(charts.fates(odds, charts.PRINT))]:
        assert "<img" not in page
        assert "&lt;img" in page


def test_a_formula_stays_text_in_a_spreadsheet():
    [row] = csv.DictReader(io.StringIO(exports.as_csv([sm.convert(foe().build.block, name="=1+1")])))
    assert (row["name"], row["hp"], row["attacks"]) == ("'=1+1", "10", "Club: +4 to hit, 1d6+2 bludgeoning.")


def test_json_holds_the_card():
    [card] = json.loads(exports.as_json([foe(dr=3, actions=f"{CLUB}\nWhistle. It calls the dogs.")]))
    assert (card["dr"], card["gm_runs"]) == (3, [{"name": "Whistle", "text": "It calls the dogs."}])


@pytest.mark.parametrize(
    ("share", "shown"),
    [(0, "0%"), (0.0004, "<0.1%"), (0.031, "3.1%"), (0.5, "50%"), (0.996, "99.6%"), (0.9999, ">99.9%"), (1, "100%")],
)
def test_a_small_risk_is_never_rounded_away(share, shown):
    assert phrasing.percent(share) == shown


def test_charts_are_valid_plotly_figures_of_the_values():
    odds = sm.forecast(sm.ready_made(), [sm.beast("Aurochs")], fights=50, seed=1)
    assert list(sm.chart(odds).data[1].x) == [fate.down for fate in odds.fates]
    journey = sm.journey([maud()], [sm.Leg("York", 90)], supply=5, seed=1).play_day()
    assert list(sm.chart(journey).data[0].y) == [5, journey.supply]
    assert list(sm.chart(sm.distribution("1d4")).data[0].y) == [0.25] * 4
