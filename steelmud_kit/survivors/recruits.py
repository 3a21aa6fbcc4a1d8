"""A survivor in the making: the six steps of creation, in any order."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Self
from uuid import uuid4

from attrs import evolve, frozen

from steelmud_kit.dice import Source, chosen_dice
from steelmud_kit.entries import fold, given_name, listed, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks import CORE_PATHS, PATHS, PERKS
from steelmud_kit.perks.catalogue import Perk
from steelmud_kit.rules.abilities import ABILITIES, HIGHEST_SCORE, KEYS, Scores, scores
from steelmud_kit.rules.carried import Carried, Ware, piece_of
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.survivors.build import Survivor, core_path, place_of
from steelmud_kit.survivors.methods import ARRAY, METHODS, ROLLING, Throws, arranged, points_in
from steelmud_kit.survivors.money import SILVER
from steelmud_kit.survivors.origins import ORIGINS
from steelmud_kit.survivors.shop import holding, less_one, price_of
from steelmud_kit.survivors.subjects import Subject

FIGHTING, CIVILIAN = "Core and Martial", "Civilian"
POOLS = {FIGHTING: FIGURES["starting_renown"], CIVILIAN: FIGURES["civilian_renown"]}
FIRST_ORDER = Scores(6, 4, 5, 1, 3, 2)  # the ranks in which a new recruit's scores are placed


def pool_of(perk: Perk) -> str:
    return CIVILIAN if PATHS[perk.path].kind == "civilian" else FIGHTING


@frozen
class Recruit(Subject):
    """`creature` shows the figures so far, and `finish()` gives the survivor."""

    options: str = ""  # a letter for each of the Origin's pairs
    method: str = ARRAY.name
    throws: Throws = ()  # none, if the scores were not rolled here
    bought: tuple[str, ...] = ()

    def from_origin(self, origin: str, options: Iterable[str] = "AA") -> Self:
        """Purchases are kept, earliest first, as far as the new purse allows."""
        letters = "".join(option.letter for option in ORIGINS[origin].chosen(options))
        bare = evolve(self, options=letters)._with(origin=ORIGINS.spelling(origin))._having(())
        return reduce(lambda one, item: one if one.why_not_buy(item) else one.buy(item), self._basket, bare)

    def by_method(self, method: str, *, dice: Source | None = None, seed: int | None = None) -> Self:
        """Take new scores, the best where the best now is. The Hard Way rolls them."""
        row = METHODS[method]
        throws = row.throw(chosen_dice(dice, seed), self.build.name or "The recruit") if row is ROLLING else ()
        pool = [row.score_of(faces) for faces in throws] or ARRAY.scores
        return evolve(self, method=row.name, throws=throws)._with(abilities=arranged(pool, self.build.abilities))

    def with_abilities(self, abilities: Sequence[int], method: str = "") -> Self:
        """Set all six, Strength first, as the method allows. With The Hard Way, these are the player's own rolls."""
        row, given = METHODS[method or self.method], scores(abilities)
        row.check(given)
        same = row.name == self.method and sorted(given) == sorted(self.build.abilities)
        return evolve(self, method=row.name, throws=self.throws if same else ())._with(abilities=given)

    def with_score(self, ability: str, score: int | str) -> Self:
        """Buy one score with points or, by another method, swap it with the ability that has it."""
        row, now = ABILITIES[ability], list(self.build.abilities)
        place, wanted = KEYS.index(row.key), whole_number(score, row.name, 1, HIGHEST_SCORE)
        if not METHODS[self.method].points:
            if wanted not in now:
                raise SteelMudError(f"The scores to place are {listed(map(str, sorted(now)[::-1]))}, not {wanted}.")
            now[now.index(wanted)] = now[place]
        now[place] = wanted
        return self.with_abilities(now)

    def can_score(self, ability: str, score: int) -> bool:
        try:
            self.with_score(ability, score)
        except SteelMudError:
            return False
        return True

    @property
    def points_left(self) -> int:
        points = METHODS[self.method].points
        return points and points - points_in(self.build.abilities)

    def on_path(self, path: str) -> Self:
        """The perks of a Core Path that is left are given back."""
        name = core_path(path)
        kept = [held for held in self.build.perks if PERKS[held].path == name or not CORE_PATHS.get(PERKS[held].path)]
        return self._with(path=name, perks=tuple(kept))

    @property
    def renown_left(self) -> dict[str, int]:
        """What remains of each starting pool."""
        held = [PERKS[name] for name in self.build.perks]
        return {pool: size - sum(row.tier for row in held if pool_of(row) == pool) for pool, size in POOLS.items()}

    def _short_of(self, perk: Perk) -> str:
        pool = pool_of(perk)
        left = self.renown_left[pool]
        return f"{perk.name} costs {perk.tier} Renown, and the {pool} pool has {left}." if perk.tier > left else ""

    def _holding_perks(self, perks: tuple[str, ...], spent: int) -> Self:
        return self._with(perks=perks)

    @property
    def _basket(self) -> tuple[Carried, ...]:
        return tuple(piece_of(name, self.build.rows) for name in self.bought)

    def _returned_for(self, item: Ware) -> Carried | None:
        place = place_of(piece_of(item).row)
        return next((one for one in self._basket if place and place_of(one.row) == place), None)

    def cost_of(self, item: Ware) -> int:
        old = self._returned_for(item)
        return price_of(item, self.creature.rules) - (price_of(old, self.creature.rules) if old else 0)

    def buy(self, item: Ware) -> Self:
        """A piece for a slot that is taken replaces what is there. If that was bought, it is returned."""
        piece = self._for_sale(item)
        old = self._returned_for(piece)
        return self._having((*(less_one(self._basket, old) if old else self._basket), piece))

    def return_item(self, item: str) -> Self:
        """Take a purchase back, for its full price. Any piece of the Origin's kit that it replaced comes back."""
        alike = [one for one in self._basket if fold(str(item)) in map(fold, [one.name, *one.row.names()])]
        if not alike:
            raise SteelMudError(f"The {self.build.piece(item).name} was not bought, so it cannot be returned.")
        return self._having(less_one(self._basket, alike[-1]))

    def _having(self, basket: tuple[Carried, ...]) -> Self:
        origin, bought = ORIGINS[self.build.origin], tuple(one.name for one in basket)
        gear = [*origin.kit, *(name for option in origin.chosen(self.options) for name in option.gear), *bought]
        pieces = [piece_of(name, reversed(basket)) for name in gear]  # one row to a name: the last that was bought
        spent = sum(price_of(one, self.creature.rules) for one in basket)
        bare = evolve(self.build, gear=(), rows=(), copper=origin.silver * SILVER - spent)
        return evolve(self, bought=bought)._as(reduce(holding, pieces, bare))

    @property
    def reminders(self) -> list[str]:
        """What is still unspent. None of it stops `finish()`."""
        left, skills = self.renown_left, FIGURES["skills_chosen"] - len(self.build.skills)
        unspent = [
            (self.points_left, "Ability points unspent: {}. They will be lost."),
            (skills, "Skills still to choose: {}."),
            (left[FIGHTING], f"{FIGHTING} Renown unspent: {{}}. It will be kept for later."),
            (left[CIVILIAN], f"{CIVILIAN} Renown unspent: {{}}. It will be lost."),
        ]
        return [sentence.format(count) for count, sentence in unspent if count]

    def finish(self) -> Creature:
        """The survivor, who keeps what silver and what Core and Martial Renown is left."""
        name = given_name(self.build.name, "A survivor")
        return self.creature.rebuilt(id=uuid4().hex, name=name, renown=self.renown_left[FIGHTING])


def recruit(
    name: str = "",
    *,
    origin: str = "Hedge Knight",
    options: Iterable[str] = "AA",
    path: str = "Knight",
    rules: Rules | None = None,
) -> Recruit:
    """Begin a survivor, with the Standard Array, an Origin's kit and silver, and both pools of Renown to spend."""
    build = Survivor(id="unfinished", name="", path=core_path(path), abilities=arranged(ARRAY.scores, FIRST_ORDER))
    begun = Recruit(derive(build, chosen_rules(rules))).from_origin(origin, options)
    return begun.named(name) if name else begun
