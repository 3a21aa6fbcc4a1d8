"""Ending a fight writes it to the party, once."""

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign import fights
from steelmud_kit.errors import StaleError
from tests.kit import MAIL, foe, person
from tests.tracker.playing import answered, staged


@pytest.fixture
def campaign(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as opened:
        yield opened


def enlisted(campaign, *gear, **more):
    campaign.add(survivor := person(*gear, **more))
    return survivor


def kept(campaign, fight):
    campaign.keep(fight)
    return campaign.roster[0]


def test_wounds_and_stamina_are_written_at_the_end_and_not_before(campaign):
    fight = staged([enlisted(campaign)], [foe()]).damage("Ann", 4).set("Ann", stamina=2)
    fight = campaign.keep(fight)
    assert campaign.roster[0].hp == 14
    ann = kept(campaign, fight.end())
    assert (ann.hp, ann.max_hp, ann.stamina) == (10, 14, 2)
    assert sm.fight([ann], [foe()])["Ann"].hp == 10


def test_the_same_end_is_written_once(campaign):
    ended = staged([enlisted(campaign)], [foe()]).damage("Ann", 4).end()
    assert [kept(campaign, ended).hp, kept(campaign, ended).hp] == [10, 10]


def test_a_second_page_cannot_end_it_again_or_overwrite_it(campaign):
    fight = campaign.keep(staged([enlisted(campaign)], [foe()]).damage("Ann", 4))
    campaign.keep(fight.end())
    with pytest.raises(StaleError, match="Another page"):
        campaign.keep(fight.damage("Ann", 1).end())
    assert campaign.roster[0].hp == 10


def test_undoing_the_end_takes_it_back_and_redoing_writes_it_again(campaign):
    ann = enlisted(campaign)
    undone = campaign.keep(campaign.keep(staged([ann], [foe()]).damage("Ann", 4).end()).undo())
    assert campaign.roster == [ann]
    assert kept(campaign, undone.redo()).hp == 10


def test_an_end_cannot_be_undone_over_a_later_change(campaign):
    ended = campaign.keep(staged([enlisted(campaign)], [foe()]).damage("Ann", 4).end())
    campaign.replace(campaign.roster[0], campaign.roster[0].rebuilt(renown=3))
    with pytest.raises(StaleError, match="Ann has changed since"):
        campaign.keep(ended.undo())
    assert campaign.read(fights.current_slot(campaign)).value.ended


def test_changes_made_during_a_fight_survive_its_end(campaign):
    ann = enlisted(campaign)
    first, second = (staged([ann], [foe()]).damage("Ann", points) for points in (4, 3))
    campaign.replace(ann, ann.rebuilt(renown=3, gear=("Mace",)))
    campaign.keep(first.end())
    ann = kept(campaign, second.end())
    assert (ann.hp, ann.build.renown, ann.gear) == (7, 3, ("Mace",))


def test_the_fallen_wake_injured_or_die(campaign):
    fight = staged([enlisted(campaign), enlisted(campaign, name="Bo")], [foe()]).damage("Ann", 99).damage("Bo", 99)
    kept(campaign, answered(fight.end(), 10, 1, 2, 10, 10, 3, 9))  # death saves, worst first; the hours, the injury
    ann, bo = campaign.roster
    assert (ann.hp, ann.max_hp, ann.injuries, bo.toll.dead) == (1, 11, ("Septic Wound",), True)
    with pytest.raises(sm.SteelMudError, match="Bo is dead"):
        sm.fight([bo], [foe()])


@pytest.mark.parametrize(("face", "dr"), [(7, 7), (8, 8)])
def test_wear_and_tear_lasts_and_dents_do_not(campaign, face, dr):
    fight = staged([enlisted(campaign, *MAIL)], [foe()]).set("Ann", dents=3)
    assert kept(campaign, answered(fight.end(), face)).dr == dr


def test_vials_and_kit_uses_are_spent(campaign):
    party = [enlisted(campaign, "Antitoxin", "Antitoxin", "Healer's Kit"), person(name="Bo")]
    fight = staged(party, [foe()]).do("Antitoxin", "Ann").set("Bo", hp=0).set("Ann", turn="now").do("Stabilise", "Bo")
    ann = kept(campaign, answered(fight.end(), 1, 20))
    assert (ann.gear, ann.toll.kit_uses) == (("Antitoxin", "Healer's Kit"), 1)


@pytest.mark.parametrize(
    ("state", "gear", "shots"), [("up", ("Sling", "Javelin", "Quiver"), 10), ("fled", ("Sling",), 0)]
)
def test_whoever_holds_the_field_gathers_what_was_thrown_and_half_what_was_shot(campaign, state, gear, shots):
    fight = answered(staged([enlisted(campaign, "Sling", "Javelin")], [foe()]).do("Javelin"), 1)
    ann = kept(campaign, fight.set("Ann", shots=0, state=state).end())
    assert (ann.gear, ann.shots) == (gear, shots)


def test_indomitable_waits_for_a_long_rest_and_rattled_nerves_for_the_next_fight(campaign):
    perks = ["Armor Mastery", "Stalwart", "Indomitable"]
    fight = staged([enlisted(campaign, perks=perks, injuries=["Rattled Nerves"])], [foe()])
    fight = answered(answered(fight.do("Unarmed Strike"), 1).damage("Ann", 99), True, 20)
    assert kept(campaign, fight.end()).toll.used == ("Indomitable",)


def test_a_ready_made_survivor_keeps_their_wounds_and_their_place(campaign):
    before = list(campaign.survivors())
    campaign.keep(staged(sm.ready_made(), [foe()]).damage("Wren", 2).end())
    assert (list(campaign.survivors()), campaign.survivors()["ready-deserter"].hp) == (before, 11)


def test_a_fight_follows_the_campaigns_house_rules(campaign):
    campaign.keep(staged([enlisted(campaign, "Mace")], [foe()]))
    campaign.set_rules(proficiency=4)
    assert campaign.read(fights.current_slot(campaign)).value.options()[0].chance == 0.9  # +7 needs a 3


def test_someone_who_retires_in_the_middle_of_a_fight_still_takes_its_wounds(campaign):
    fight = staged([ann := enlisted(campaign)], [foe()]).damage("Ann", 4)
    campaign.retire(ann)
    assert kept(campaign, fight.end()).hp == 10


def test_every_fight_is_kept(campaign):
    first, second = (campaign.keep(staged([person()], [foe()], title=title)) for title in ("The ford", "The mill"))
    campaign.keep(second.end())
    assert [(one.title, one.ended) for one in campaign.fights] == [("The ford", False), ("The mill", True)]
    assert campaign.fights[0] == first


def test_a_roll_that_new_house_rules_would_settle_is_asked_for_again(campaign):
    campaign.keep(staged([enlisted(campaign, "Mace")], [foe()]).do("Mace").answer(5))  # a hit, by +5
    campaign.set_rules(proficiency=0)
    [fight] = campaign.fights
    assert (fight.prompt.label, answered(fight, 5).log[-1].result) == ("Mace", "miss")
