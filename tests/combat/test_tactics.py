from hypothesis import given
from hypothesis import strategies as st

import steelmud_kit as sm
from steelmud_kit.combat.muster import Muster
from steelmud_kit.combat.tactics import take_turn
from steelmud_kit.dice import Seeded
from steelmud_kit.perks import PERKS
from steelmud_kit.rules import vitality
from steelmud_kit.rules.gear import ARMOUR, SHIELDS, WEAPONS
from steelmud_kit.rules.injuries import INJURIES
from tests.kit import arena, foe, maud, person, rolling


def turn(fight, *dice):
    del fight.log[:]
    with rolling(*dice, on=fight):
        take_turn(fight)
    return [note.result if note.what in {"Move", "Action", "Condition"} else note.what for note in fight.log]


def test_it_takes_the_weapon_that_suits_the_armour():
    both = person("Greatsword", "War Pick")
    assert turn(arena([both], [foe()], engaged=True), 1) == ["Greatsword at Lout"]
    assert turn(arena([both], [maud()], engaged=True), 1) == ["War Pick at Ser Maud"]


def test_a_fist_is_a_last_resort():
    """Against plate, both deal 1, and this brute's fist is likelier to hit than his club."""
    brute = foe(scores=(20, 10, 10, 10, 10, 10))
    assert turn(arena([brute], [maud()], engaged=True), 1) == ["Club at Ser Maud"]
    assert turn(arena([person()], [maud()], engaged=True), 1) == ["Unarmed Strike at Ser Maud"]


def test_an_archer_shoots_from_afar_and_draws_steel_up_close():
    archer = person("Longbow", "Shortsword", abilities=(10, 16, 10, 10, 10, 10))
    assert turn(arena([archer], [foe()], distance=100), 1) == ["Longbow at Lout"]
    assert turn(arena([archer], [foe()], engaged=True), 1) == ["Shortsword at Lout"]


def test_a_swordsman_who_cannot_reach_dashes():
    assert turn(arena([person("Falchion")], [foe()], distance=60)) == [
        "30 feet toward Lout",
        "Dash",
        "25 feet toward Lout",
    ]


def test_it_throws_a_spare_and_never_its_only_weapon():
    assert turn(arena([person("Falchion", "Javelin")], [foe()], distance=50), 1)[-1] == "Javelin at Lout"
    assert "Dash" in turn(arena([person("Spear")], [foe()], distance=50))


def test_a_second_attack_goes_on_to_the_next_foe():
    fight = arena([person("Falchion", perks=["Armor Mastery", "Extra Attack"])], [foe(hp=1), foe(hp=1)], engaged=True)
    turn(fight, 15, 1, 15, 1)
    assert fight.winner == 0


def test_a_free_hand_tends_a_comrade_who_is_slipping():
    fight = arena([person("Falchion"), person()], [foe()])
    vitality.hurt(fight, fight.fighters[1], 99)
    fight.fighters[1].saves_failed = 1
    turn(fight, 12)
    assert fight.fighters[1].state == "stable"


@st.composite
def survivors(draw):
    path = draw(st.sampled_from(["Knight", "Outrider", "Scholar"]))
    perks = [row.name for row in PERKS if row.path == path]
    armour = draw(st.lists(st.sampled_from(list(ARMOUR)), unique_by=lambda piece: piece.slot, max_size=4))
    arms = draw(st.lists(st.sampled_from(list(WEAPONS)), max_size=3)) + draw(
        st.lists(st.sampled_from(list(SHIELDS)), max_size=1)
    )
    return person(
        *(item.name for item in armour + arms),
        path=path,
        abilities=draw(st.tuples(*[st.integers(3, 18)] * 6)),
        perks=perks[: draw(st.integers(0, len(perks)))],
        injuries=draw(st.lists(st.sampled_from([row.name for row in INJURIES]), max_size=2)),
    )


SIDES = st.lists(survivors() | st.sampled_from(sm.beasts()), min_size=1, max_size=6)


@given(SIDES, SIDES, st.sampled_from([10, 30, 75, 300]), st.integers(0, 10**6))
def test_any_fight_ends_with_every_figure_in_bounds(party, foes, distance, seed):
    fight = Muster([party, foes], sm.Rules(), distance).fight(Seeded(seed), []).begin()
    while not fight.over:
        take_turn(fight)
        assert fight.movement >= 0
        for one in fight.fighters:
            assert 0 <= one.hp <= one.max_hp
            assert 0 <= one.stamina <= one.creature.max_stamina
            assert 0 <= one.dents <= one.creature.worn_dr
            assert (one.hp > 0) == (one.state in {"up", "fled"})
            assert all(one.index in fight.fighters[other].contacts for other in one.contacts)
            assert one.state == "up" or not one.contacts
        if not fight.over:
            fight.next_turn()
    assert fight.winner is not None
