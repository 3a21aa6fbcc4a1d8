from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import steelmud_kit as sm
from steelmud_kit.bestiary import bundled, listing, listings, search
from tests.kit import foe, person


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("owlbear", "srd-owlbear"),
        (" OWL BEARS ", "srd-owlbear"),
        ("owlb", "srd-owlbear"),
        ("wolves", "srd-wolf"),
        ("harpies", "srd-harpy"),
        ("crossbowmen", "human-crossbowman"),
        ("sergeant", "human-serjeant"),
        ("will o wisp", "srd-will-o-wisp"),
        ("dragon red young", "srd-young-red-dragon"),
        ("lynx", "beast-wildcat"),
    ],
)
def test_the_best_match_is_first(typed, first):
    assert (search(typed)[0].id, search(typed)[0].near) == (first, False)


def test_namesakes_show_their_source_and_your_own_come_first():
    found = search("brown bear", [foe(name="Brown Bear")])
    assert [one.source for one in found] == ["Yours", "Field Manual", "SRD 5.1", "Gritty No Magic"]


def test_a_size_and_a_type():
    assert {one.name for one in search("large undead")} == {"Minotaur Skeleton", "Ogre Zombie", "Warhorse Skeleton"}


def test_a_near_miss_is_marked_and_nonsense_finds_nothing():
    assert [(one.name, one.near) for one in search("owlber")] == [("Owlbear", True)]
    assert search("zzzz") == search("???") == []


def test_the_limit():
    assert [len(search("", limit=limit)) for limit in (3, None)] == [3, len(listings())]


@given(st.text(max_size=130))
def test_any_text_gives_finds_or_a_refusal(typed):
    with suppress(sm.SteelMudError):
        assert all(one.id in listings() for one in search(typed))


def test_a_repeated_name_means_the_manual_then_the_humans():
    assert [sm.foe(name).id for name in ("brown bear", "bandit")] == ["beast-brown-bear", "human-bandit"]
    assert sm.foe("bandit", "srd") == sm.foe("srd-bandit") == bundled("srd-bandit")
    assert bundled("srd-tarasque") is bundled("owlbear") is None


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: sm.foe("owlber"), "nearest is “Owlbear”"),
        (lambda: sm.foe("owlbear", "manual"), "is in SRD 5.1, not in Field Manual"),
        (lambda: sm.foe("owlbear", "Volo"), "source of foes"),
        (lambda: sm.foe(None), "by its name"),
        (lambda: search("a" * 10_000), "too long"),
        (lambda: search("bear", limit=0), "The limit"),
        (lambda: search("bear", ["Ann"]), "A foe is a creature"),
    ],
)
def test_refusals(call, said):
    with pytest.raises(sm.SteelMudError, match=said):
        call()


def test_the_table():
    assert list(sm.foe_table("ogre").loc["srd-ogre", ["source", "hp", "ac", "dr"]]) == ["SRD 5.1", 20, 9, 2]
    assert sm.foe_table("zzzz").empty


def test_the_reference_finds_foes():
    assert (sm.lookup("owlbear")[0].kind, sm.lookup("owlbear")[0].facts["HP"]) == ("Foe", "20")
    assert sm.lookup("wolves")[0].name == "Wolf"
    assert [one.topic for one in sm.lookup("brown bear")] == [
        "Large beast · Field Manual",
        "Large beast · SRD 5.1",
        "Large beast · Gritty No Magic",
    ]


def test_the_games_own_entry_comes_before_a_foe_of_that_name():
    assert [sm.lookup(name)[0].kind for name in ("warhorse", "mule", "knight")] == ["Mount", "Mount", "Path"]


def test_a_campaign_builds_only_the_foes_that_are_taken(tmp_path, monkeypatch):
    built, build_of = [], listing.build_of
    monkeypatch.setattr(listing, "build_of", lambda key: built.append(key) or build_of(key))
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.add(ann := person())
        campaign.add(own := foe(name="Owlbear"))
        foes = campaign.foes()
        everyone = campaign.survivors() | foes
    assert (ann.id in foes, ann.id in everyone, "srd-troll" in foes) == (False, True, True)
    assert [foes.labels()[key] for key in (own.id, "srd-owlbear")] == ["Owlbear (Yours)", "Owlbear (SRD 5.1)"]
    assert built == []
    assert [creature.max_hp for _, creature in foes.finds("owlbear").shown] == [40, 20]
    assert built == ["srd-owlbear"]
