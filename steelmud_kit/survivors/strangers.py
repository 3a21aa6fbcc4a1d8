"""Random survivors. Each follows a calling, so that abilities, perks, skills and gear suit one another."""

from collections.abc import Sequence
from hashlib import sha256

from attrs import field, frozen

from steelmud_kit.dice import Source, chosen_dice
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks import CORE_PATHS, PERKS
from steelmud_kit.rules.abilities import ABILITIES, KEYS, SKILLS
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import GEAR
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES, known, load
from steelmud_kit.survivors.build import core_path
from steelmud_kit.survivors.methods import ROLLING, arranged
from steelmud_kit.survivors.origins import ORIGINS
from steelmud_kit.survivors.recruits import Recruit, recruit
from steelmud_kit.survivors.shop import displaced

WHO = "A random survivor"


@frozen
class Calling:
    name: str
    path: str = field(validator=known(CORE_PATHS))
    origin: str = field(validator=known(ORIGINS))
    options: tuple[str, ...]  # the Origin's options that suit it
    abilities: tuple[str, ...] = field(validator=known(ABILITIES))  # the most needed first
    first_perk: str = field(validator=known(PERKS))
    perks: tuple[str, ...] = field(validator=known(PERKS))  # to draw from, until the Renown is spent
    skills: tuple[str, ...] = field(validator=known(SKILLS))  # the first is always taken
    shopping: tuple[str, ...] = field(validator=known(GEAR))  # bought in this order, if the purse allows


@frozen
class Life:
    """Each column is drawn from on its own."""

    given: str
    byname: str
    drive: str


CALLINGS = load("callings", Calling)
LIVES = load("names", Life)


def _one_of[T](things: Sequence[T], dice: Source, label: str) -> T:
    return things[dice.pick(len(things), label, WHO)]


def random_name(dice: Source | None = None) -> str:
    source = chosen_dice(dice)
    return f"{_one_of(LIVES, source, 'a name').given} {_one_of(LIVES, source, 'a byname').byname}"


def random_drive(dice: Source | None = None) -> str:
    return _one_of(LIVES, chosen_dice(dice), "a drive").drive


def _calling(path: str, origin: str, dice: Source) -> Calling:
    fitting = [
        row
        for row in CALLINGS
        if (not path or row.path == core_path(path)) and (not origin or ORIGINS[row.origin] is ORIGINS[origin])
    ]
    if not fitting:
        raise SteelMudError(f"No calling joins the {ORIGINS[origin].name} to the {core_path(path)}'s path.")
    return _one_of(fitting, dice, "a calling")


def _schooled(one: Recruit, calling: Calling, dice: Source) -> Recruit:
    one = one.learn(calling.first_perk).with_skill(calling.skills[0])
    while offers := [o for o in map(one.offer, calling.perks) if not (o.held or o.why_not)]:
        one = one.learn(_one_of(offers, dice, "a perk").perk.name)
    while len(one.build.skills) < min(FIGURES["skills_chosen"], len(calling.skills)):
        one = one.with_skill(_one_of([s for s in calling.skills if s not in one.build.skills], dice, "a skill"))
    return one


def _outfitted(one: Recruit, calling: Calling) -> Recruit:
    for item in calling.shopping:
        old = displaced(one.build, item)
        if not one.why_not_buy(item) and (not old or (GEAR[old].cost_sp or 0) < (GEAR[item].cost_sp or 0)):
            one = one.buy(item)
    return one


def random_recruit(
    *,
    path: str = "",
    origin: str = "",
    dice: Source | None = None,
    seed: int | None = None,
    rules: Rules | None = None,
) -> Recruit:
    """All six steps, rolled and still open to change. The scores come The Hard Way."""
    source = chosen_dice(dice, seed)
    calling = _calling(path, origin, source)
    options = _one_of(calling.options, source, "the Origin's options")
    one = recruit(random_name(source), origin=calling.origin, options=options, path=calling.path, rules=rules)
    one = one.by_method(ROLLING.name, dice=source).driven_by(random_drive(source))
    one = one.with_abilities(arranged(one.build.abilities, [-calling.abilities.index(key) for key in KEYS]))
    return _outfitted(_schooled(one, calling, source), calling)


def random_survivor(
    *,
    path: str = "",
    origin: str = "",
    dice: Source | None = None,
    seed: int | None = None,
    rules: Rules | None = None,
) -> Creature:
    """A legal new survivor, of any Core Path and Origin or of those given. One seed always gives the same person."""
    one = random_recruit(path=path, origin=origin, dice=dice, seed=seed, rules=rules)
    return one.finish().known_as(sha256(repr(one.build).encode()).hexdigest()[:32])
