import pytest

import steelmud_kit as sm

# Size, Morale, HP, AC, DR and speed, then each attack, as the manual prints them.
PRINTED = {
    "Brown Bear": ("large 8 12 10 1 40", "Bite 6 1d8+4", "Claws 6 2d6+4"),
    "Wild Boar": ("medium 8 6 11 1 40", "Tusk 3 1d6+1"),
    "Wild Bull": ("large 7 14 10 1 50", "Gore 7 2d6+5"),
    "Hart": ("large 6 7 13 0 50", "Antlers 4 1d8+3"),
    "Lynx": ("small 5 4 14 0 40", "Claws 4 1d4+3", "Bite 4 1d4+3"),
    "Adder": ("small 4 3 13 0 20", "Bite 5 1"),
    "Hunting Falcon": ("tiny 6 3 14 0 10", "Talons 5 1d4+3"),
    "Plague Rats": ("medium 8 12 12 0 30",),
    "Thorn Horror": ("large 8 20 12 2 20", "Thorned Limb 6 2d6+4"),
}


@pytest.mark.parametrize(("name", "printed"), PRINTED.items())
def test_printed_figures(name, printed):
    one = sm.beast(name)
    assert f"{one.size} {one.morale} {one.max_hp} {one.ac} {one.dr} {one.speed}" == printed[0]
    assert set(printed[1:]) <= {f"{attack.name} {attack.to_hit} {attack.damage[0].dice}" for attack in one.attacks}


def test_each_beast_says_what_was_supplied():
    assert len(sm.beasts()) == 12
    assert sm.beast("Cave Bear").remarks[-1].text == "Not from Gritty No Magic: Morale, DR and Claws."
    assert all(
        "ability scores" in one.remarks[-1].text or "every figure" in one.remarks[-1].text for one in sm.beasts()[:10]
    )


def test_an_unknown_beast():
    with pytest.raises(sm.SteelMudError, match="nearest is “Dire Wolf”"):
        sm.beast("wolf")
