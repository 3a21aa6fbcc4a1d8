"""Kept data, gauges, errands and the passing of time, under a rule that is made up for these tests."""

import pytest

import steelmud_kit as sm
from steelmud_kit.combat.fight import BEGINNING, ENDING
from steelmud_kit.dice import Scripted
from steelmud_kit.display import views
from steelmud_kit.panels import ReferencePanel
from steelmud_kit.panels.desk import Desk
from steelmud_kit.panels.other_books import OtherBooks
from steelmud_kit.rules.checks import TRIED
from steelmud_kit.rules.creature import derive
from steelmud_kit.rules.gauges import GAUGED, Gauge
from steelmud_kit.rules.kept import Kept, amount_of, carried_over, with_amount, with_more
from steelmud_kit.rules.switches import hooks_under, optional
from steelmud_kit.rules.vitality import FALLING
from steelmud_kit.survivors import resting
from steelmud_kit.survivors.errands import ERRANDS, Cost, Errand, errands, run_errand, set_gauge
from tests.kit import foe, person
from tests.optional.switching import on
from tests.reading import change, press, shown, text_of
from tests.tracker.playing import answered, staged

HOST = "Wisdom Initiative"  # whose switch the made-up rule borrows


def gloom(gauging, _row):
    fighter = gauging.fighter

    def put(amount):
        fighter.kept = with_amount(fighter.kept, "Gloom", amount)

    value = amount_of(fighter.kept, "Gloom")
    gauging.gauges += [Gauge("Gloom", value, 10, "Glum" * (value > 4), put), Gauge("Cheer", 10 - value, 10)]


def carouse(agenda, _row):
    def run(interlude, _choice):
        interlude.keep("Gloom", interlude.amount("Gloom") - (face := interlude.dice.die(4, "Carouse", "Ann")))
        interlude.note("Carouse", f"{face} less Gloom")

    errand = Errand(name="Carouse", rule=HOST, summary="Drink.", run=run, cost=Cost(copper=20), slots=1, rolls="d4")
    agenda.errands.append(errand)


@pytest.fixture
def rule(monkeypatch):
    """Adds a hook to the made-up rule."""
    rules = on(HOST)
    hooks_under(rules)
    monkeypatch.setitem(optional.defined, HOST, hooks := [(GAUGED, gloom), (ERRANDS, carouse)])
    hooks_under.cache_clear()
    derive.cache_clear()
    yield lambda moment, act: hooks.append((moment, lambda event, _row: act(event)))
    hooks_under.cache_clear()
    derive.cache_clear()


def ann(gloom=6, **build):
    return set_gauge(person("Mace", rules=on(HOST)).rebuilt(**build), "gloom", gloom)


def test_kept_data_is_sorted_and_drops_what_falls_to_nothing():
    kept = with_more(with_amount((), "b", 2, "sword"), "a", 3)
    assert kept == (Kept("a", "", 3), Kept("b", "sword", 2))
    assert with_more(kept, "b", -5, "sword") == (Kept("a", "", 3),)


def test_a_fights_changes_are_laid_on_whatever_has_changed_since():
    now, before, after = ((Kept("a", "", n), *more) for n, more in [(1, [Kept("c", "", 1)]), (4, []), (6, [])])
    assert carried_over(now, before, after) == (Kept("a", "", 3), Kept("c", "", 1))


def test_a_gauge_is_on_the_card_and_is_set_within_its_bounds(rule):
    assert "6 /10 Gloom · Glum" in text_of(views.card(ann()))
    assert ann().under(sm.Rules()).gauges == ()
    for label, value, cause in [("Gloom", 11, "from 0 to 10"), ("Cheer", 1, "follows from"), ("Glom", 1, "Gloom")]:
        with pytest.raises(sm.SteelMudError, match=cause):
            set_gauge(ann(), label, value)


def test_in_a_fight_a_gauge_is_set_by_hand_logged_and_undone(rule):
    fight = sm.fight([ann()], [foe()]).set("Ann", gloom=2)
    assert (fight.gauges("Ann")[0].value, str(fight.log[-1])) == (2, "Ann, By hand: Gloom: 2")
    assert fight.undo().gauges("Ann")[0] == Gauge("Gloom", 6, 10, "Glum")


def test_a_campaign_keeps_a_rules_data_while_it_is_off(rule, tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.rules = on(HOST)
        campaign.add(ann())
        campaign.set_rules(optional=[])
        [plain] = campaign.roster
        assert plain.gauges == ()
        campaign.replace(plain, sm.long_rest([sm.career(plain).with_hp(3).creature]).party[0])
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.set_rules(optional=[HOST])
        assert (campaign.roster[0].hp, campaign.roster[0].gauges[0].value) == (3, 6)


def test_an_errand_is_paid_for_and_rolls_the_dice_given(rule):
    done = run_errand(ann(copper=25), "carouse", dice=Scripted([4]))
    assert (done.survivor.build.copper, done.survivor.gauges[0].value, done.slots) == (5, 2, 1)
    assert list(map(str, done.notes)) == ["Ann, Carouse: 4 less Gloom"]
    assert errands(done.survivor)[0].barred == "It costs 2 SP, and the purse holds 5 CP."
    for survivor, more, cause in [(done.survivor, [], "It costs 2 SP"), (ann(copper=25), ["ale"], "takes no choice")]:
        with pytest.raises(sm.SteelMudError, match=cause):
            run_errand(survivor, "Carouse", *more)
    assert errands(sm.career(ann()).with_death().creature) == ()


@pytest.mark.parametrize(
    ("moment", "passing"),
    [
        (resting.RESTED, lambda party: sm.short_rest(party).party),
        (resting.RESTED, lambda party: sm.long_rest(party).party),
        (resting.DAY_PASSED, lambda party: resting.day_passes(party, Scripted())[0]),
        (resting.WEEK_RESTED, lambda party: resting.week_passes(party, Scripted())[0]),
    ],
)
def test_time_passes_once_for_each_of_the_living(rule, moment, passing):
    rule(moment, lambda camp: [one.keep("Gloom", one.amount("Gloom") - 1) for one in camp.each()])
    party = [ann(), ann(3), sm.career(ann()).with_death().creature]
    assert [amount_of(one.toll.kept, "Gloom") for one in passing(party)] == [5, 2, 6]


def test_a_rule_with_rests_of_its_own_can_keep_stamina_from_returning(rule):
    rule(resting.RESTING, lambda camp: setattr(camp, "breathes", camp.length == "long"))
    tired = [sm.career(ann()).with_stamina(1).creature]
    assert (sm.short_rest(tired).party[0].stamina, sm.long_rest(tired).party[0].stamina) == (1, 5)


def test_a_rule_hears_a_fight_begin_and_end_and_can_turn_a_check_or_a_fall(rule):
    heard = []
    rule(BEGINNING, lambda _: heard.append("begins"))
    rule(ENDING, lambda _: heard.append("ends"))
    rule(TRIED, lambda result: setattr(result, "passed", result.margin >= -1))
    rule(FALLING, lambda fall: setattr(fall, "state", "dead" if fall.overflow >= 14 else fall.state))
    sm.fight([ann()], [foe()], seed=1).begin().end()
    assert heard == ["begins", "ends"]
    fight = staged([ann()], [foe()])
    assert [fight.damage(0, amount)[0].state for amount in (27, 28)] == ["dying", "dead"]
    stunned = ["Stunned" in answered(fight.damage(0, 7), face)[0].status.names for face in range(1, 21)]
    plain = staged([person("Mace")], [foe()])
    assert sum(stunned) + 1 == sum(
        "Stunned" in answered(plain.damage(0, 7), face)[0].status.names for face in range(1, 21)
    )


def test_the_section_sets_a_gauge_and_runs_an_errand_with_real_dice(rule, tmp_path):
    desk = Desk(tmp_path / "campaign.sqlite")
    desk.front = desk  # as if another tab were open, so that no odds are worked out
    campaign, panel = desk.campaign, desk.panel(ReferencePanel)
    section = OtherBooks(panel, lambda _label, old, new: campaign.replace(old, new))
    campaign.add(ann(copper=30, name="<i>Ann</i>"))
    section.draw(campaign.roster[0])
    assert section.widget.layout.display == "none"
    campaign.rules = on(HOST)
    desk.listeners.append(lambda: section.draw(campaign.roster[0]))
    desk.refresh()
    assert "2 SP · 1 activity slot" in shown(section.surface)
    change(section.surface, "Gloom", "9")
    press(section.surface, "Carouse", dice="5")
    assert "from 1 to 4" in shown(panel.message)
    press(section.surface, "Carouse", dice="3")
    assert (campaign.roster[0].gauges[0].value, campaign.roster[0].build.copper) == (6, 10)
    assert "<i>Ann</i> Carouse 3 less Gloom" in shown(section.surface)
    assert "the purse holds 1 SP" in shown(section.surface)
    desk.close()


def test_what_a_fight_does_to_kept_data_goes_home(rule, tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on(HOST)
        campaign.add(ann())
        campaign.keep(sm.fight(campaign.roster, [foe()]).set("Ann", gloom=9).end())
        assert campaign.roster[0].gauges[0].value == 9
