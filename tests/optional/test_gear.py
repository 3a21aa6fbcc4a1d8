"""Item Conditions, Scuff and Splinter, and Craftsmanship."""

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.optional.item_conditions import repair_bill
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.blow import FOLLOWED, HITTING, Blow
from steelmud_kit.rules.gear import GEAR
from steelmud_kit.rules.injuries import INJURIES, roll_injury
from steelmud_kit.rules.tables import row_for
from steelmud_kit.survivors import makes
from steelmud_kit.survivors.errands import errands, run_errand, set_gauge
from steelmud_kit.survivors.shop import price_of
from steelmud_kit.tourney.stakes import ransom_of
from steelmud_kit.tracker import tolls
from tests.deeds import attacked, do, offers, turn_of
from tests.kit import MAIL, foe, person, rolling, swing
from tests.optional.switching import bout, on

WEAR, SCUFF, CRAFT = on("Item Conditions"), on("Scuff and Splinter"), on("Craftsmanship")


def damaged(*gear, steps=1, **more):
    one = person(*gear, rules=WEAR, **more).rebuilt(copper=5000)
    return set_gauge(one, f"{gear[0]} damage", steps)


def states(one):
    return {gauge.label: gauge.state for gauge in one.gauges if gauge.state}


def home(fight, fighter):
    return tolls.after(fight, fighter, fighter.creature, fighter.creature)


def made(name, make):
    return makes(name, CRAFT)[make]


def test_a_natural_1_damages_a_weapon_and_a_second_breaks_it():
    fight, ann, _ = bout(WEAR, person("Arming Sword"), foe(ac=12))
    do(fight, "Arming Sword", 2)
    assert not ann.kept
    attacked(fight, ann, 1, using="Arming Sword")
    assert attacked(fight, ann, 7, using="Arming Sword") == 0  # 7 + 5 − 1
    assert attacked(fight, ann, 8, 6, using="Arming Sword") == 6 + 3 - 1
    attacked(fight, ann, 1, using="Arming Sword")
    turn_of(fight, ann)
    with pytest.raises((KeyError, sm.SteelMudError), match="Arming Sword"):
        do(fight, "Arming Sword")
    assert not offers(fight, "Take up")
    assert [one.name for one in home(fight, ann).attacks] == ["Unarmed Strike"]


def test_a_fist_does_not_break():
    fight, ann, _ = bout(WEAR, person())
    do(fight, "Unarmed Strike", 1)
    assert not ann.kept


def test_the_sheet_and_the_odds_follow_damage_once():
    ann = damaged("Arming Sword")
    assert (swing(ann).to_hit, str(swing(ann).damage[0].dice)) == (4, "1d8+2")
    assert sm.attack_odds(ann, "Arming Sword", foe(ac=12)).hit == pytest.approx(13 / 20)
    fight, *_ = bout(WEAR, ann, foe(ac=12))
    assert do(fight, "Arming Sword", 8, 6) == 8
    assert [damaged("Plate Breastplate", steps=steps).dr for steps in range(3)] == [3, 2, 0]
    assert [damaged("Heater Shield", steps=steps).ac for steps in range(3)] == [13, 13, 11]


def test_of_two_daggers_one_breaks_and_is_set_apart():
    fight, ann, _ = bout(WEAR, person("Dagger", "Dagger"))
    do(fight, "Dagger", 1)
    attacked(fight, ann, 1, using="Dagger")
    assert attacked(fight, ann, 10, 4, using="Dagger") == 4 + 3
    after = home(fight, ann)
    assert (after.gear, states(after)) == (("Dagger", "Dagger (2)"), {"Dagger (2) damage": "Broken"})


def test_a_critical_hit_damages_light_armour_and_not_mail():
    for suit, dr in ("Gambeson", 0), ("Mail Hauberk", 2):
        fight, ann, lout = bout(WEAR, person(suit))
        attacked(fight, lout, 20, 1, 1)
        assert ann.creature.dr + ann.dr_shift == home(fight, ann).dr == dr


@pytest.mark.parametrize(("price", "supply"), [(15, 3), (75, 13)])
def test_the_books_longsword_and_chainmail(price, supply):
    assert repair_bill(evolve(GEAR["Longsword"], cost_sp=price), WEAR) == (supply, price * 5)


def test_a_broken_weapon_is_mended_in_two_steps_and_only_the_second_is_paid_for():
    def repaired(one, face):
        return run_errand(one, "Repair an item", "Longsword", dice=sm.Scripted([face])).survivor

    ann = damaged("Longsword", steps=2)
    assert repaired(ann, 8) == ann  # 8 + 3 against DC 12
    ann = repaired(ann, 9)
    assert (states(ann), ann.build.copper) == ({"Longsword damage": "Damaged"}, 5000)
    assert repaired(ann, 8) == ann
    assert errands(ann.rebuilt(copper=149))[0].barred == "It costs 15 SP, and the purse holds 14 SP 9 CP."
    ann = repaired(ann, 9)
    assert (states(ann), ann.build.copper, errands(ann)) == ({}, 4850, ())


def test_heavy_armour_takes_two_checks_and_each_step_is_paid_for():
    ann = damaged("Plate Breastplate", steps=2)
    assert run_errand(ann, "Repair an item", "Plate Breastplate", dice=sm.Scripted([12, 11])).survivor == ann
    ann = run_errand(ann, "Repair an item", "Plate Breastplate", dice=sm.Scripted([12, 12])).survivor
    assert (ann.dr, ann.build.copper) == (2, 5000 - 1250)


def test_a_smith_of_its_tier_adds_proficiency():
    ann = damaged("Mace", perks=["Field Craft"])
    assert not states(run_errand(ann, "Repair an item", "Mace", dice=sm.Scripted([5])).survivor)


def test_damage_goes_with_the_item():
    ann, bea = sm.hand_over(damaged("Mace"), person("Mace", name="Bea", rules=WEAR), "Mace")
    assert (ann.toll.kept, states(bea)) == ((), {"Mace (2) damage": "Damaged"})
    assert sm.career(bea).sell("Mace (2)").creature.build.copper == 0
    mail = sm.career(damaged("Mail Hauberk"))
    assert mail.stow("Mail Hauberk").wear("Mail Hauberk").creature.dr == 1
    assert mail.buy("Mail Hauberk").creature.dr == 2


def test_scuff_turns_two_critical_hits_and_splinter_a_third():
    fight, ann, lout = bout(SCUFF, person("Mail Hauberk", "Heater Shield", "Mace", abilities=(16, 12, 30, 10, 10, 10)))
    assert attacked(fight, lout, 20, True, 4) == 4 + 2 - 2
    ann.dents = 0
    assert attacked(fight, lout, 20, True, 4) == 4 + 2 - 1
    assert attacked(fight, lout, 20, True, 1) == 1 + 2
    assert attacked(fight, lout, 20, 1, 1) == 1 + 1 + 2
    attacked(fight, ann, 2, using="Mace")
    assert (ann.ac, ann.has_shield) == (11, False)
    assert (home(fight, ann).ac, home(fight, ann).dr) == (11, 0)


def test_both_can_be_declined_and_light_armour_cannot_be_scuffed():
    fight, ann, lout = bout(SCUFF, person("Mail Hauberk", "Buckler"))
    assert (attacked(fight, lout, 20, False, False, 2, 2), ann.kept) == (4, ())
    fight, ann, lout = bout(SCUFF, person("Gambeson"))
    assert attacked(fight, lout, 20, 2, 2) == 5


def test_exact_odds_count_the_scuff():
    crits = [sm.attack_odds(foe(), "Club", person("Mail Hauberk"), rules=rules).crit for rules in (WEAR, SCUFF)]
    assert crits == [1 / 20, 0]


def test_a_fight_at_the_table_asks_and_can_undo():
    fight = sm.fight([person("Mace", rules=WEAR)], [foe()], distance=10, typed=[0, 1], seed=1).begin()
    while fight.prompt:
        fight = fight.answer(20 if fight.prompt.who == "Ann" else 1)
    fumbled = fight.do("Mace", "Lout").answer(1)
    assert [(gauge.label, gauge.state) for gauge in fumbled.gauges("Ann")] == [("Mace damage", "Damaged")]
    assert fumbled.undo().gauges("Ann")[0].value == 0


@pytest.mark.parametrize(
    ("make", "silver", "to_hit", "damage"),
    [
        ("Poorcraft −1", 15, 4, "1d8+2"),
        ("Poorcraft −3", 5, 2, "1d8"),
        ("Finecraft +1 to hit", 40, 6, "1d8+3"),
        ("Finecraft +3 damage", 80, 5, "1d8+6"),
        ("Mastercraft +1", 60, 6, "1d8+4"),
        ("Mastercraft +3", 140, 8, "1d8+6"),
    ],
)
def test_a_swords_make_sets_its_price_and_its_rolls(make, silver, to_hit, damage):
    ann = sm.career(person(rules=CRAFT)).with_purse(200).buy(made("Arming Sword", make))
    assert ann.build.copper == 2000 - 10 * silver
    assert (swing(ann.creature).to_hit, str(swing(ann.creature).damage[0].dice)) == (to_hit, damage)
    assert ann.sell("Arming Sword").build.copper == 2000 - 5 * silver


def test_a_harness_has_one_make_which_is_its_torsos():
    grades = ["Poorcraft −3", "Poorcraft −1", "Finecraft +2", "Mastercraft +2"]
    assert [person(made("Mail Hauberk", make), rules=CRAFT).dr for make in grades] == [0, 1, 4, 5]
    assert makes("Mail Bracers", CRAFT) == makes("Buckler", CRAFT) == makes("Mail Hauberk", WEAR) == {}
    rich = person(*MAIL[:1], made("Mail Hauberk", "Mastercraft +3"), rules=CRAFT)
    assert ransom_of(rich) > ransom_of(rich.under(WEAR))


def test_only_the_best_mastercraft_adds_to_charisma_checks():
    ann = person(made("Mace", "Mastercraft +1"), made("Gambeson", "Mastercraft +2"), rules=CRAFT)
    assert ann.aptitudes[check_of("Persuasion")][0] == 2


def test_a_mastercraft_blow_leaves_a_worse_injury():

    fight, ann, lout = bout(CRAFT, person(made("Mace", "Mastercraft +1")))
    blow, face = Blow(fight, ann, swing(ann), lout), next(row.low for row in INJURIES if row.low > 1)
    for moment, rolled in (HITTING, face - 1), (FOLLOWED, face):
        fight.fire(ann, moment, blow)
        with rolling(face, on=fight):
            assert roll_injury(fight, lout) == row_for(INJURIES, rolled)


def test_a_make_is_not_sold_while_its_rule_is_off():
    sword = made("Arming Sword", "Mastercraft +3")
    assert price_of(sword) == 200
    with pytest.raises(sm.SteelMudError, match="only while Craftsmanship is switched on"):
        sm.career(person()).with_purse(999).buy(sword)


def test_a_recruit_pays_for_the_make_and_gets_it_all_back():
    new = sm.recruit(rules=CRAFT)
    bought = new.buy(made("Dagger", "Finecraft +1 damage"))
    assert new.build.copper - bought.build.copper == 40
    assert bought.return_item("Dagger").build == new.build


def test_a_campaign_keeps_marks_while_their_rules_are_off(tmp_path):
    names = "Item Conditions", "Craftsmanship", "Armour Modifications"
    ann = person(made("Mace", "Mastercraft +2"), "Mail Hauberk", rules=on(*names)).rebuilt(copper=9000)
    ann = set_gauge(ann, "Mace (Mastercraft +2) damage", 1)
    for work in "Pneumatic", "Thief's Oil":
        ann = run_errand(ann, "Modify the Mail Hauberk", work).survivor
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on(*names)
        campaign.add([ann])
        campaign.switch_off(*names)
        plain = campaign.survivors()[ann.id]
        assert (swing(plain).to_hit, plain.dr, plain.gauges) == (5, 2, ())
        campaign.replace(plain, sm.career(plain).stow("Mail Hauberk").wear("Mail Hauberk").creature)
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on(*names)
        again = campaign.survivors()[ann.id]
    assert (swing(again).to_hit, again.dr, again) == (6, 3, ann)
