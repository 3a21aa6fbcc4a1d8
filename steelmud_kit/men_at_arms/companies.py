"""A company between skirmishes: its men, the passing of turns and watches, rests, saves and hiring."""

from collections.abc import Callable, Iterable

from attrs import evolve, frozen

from steelmud_kit.dice import Seeded, Source, chosen_dice, chosen_seed
from steelmud_kit.dice.sources import SEEDS
from steelmud_kit.entries import listed, of_kind, several, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.men_at_arms import making, saves
from steelmud_kit.men_at_arms.blows import COMPANY
from steelmud_kit.men_at_arms.lines import D6, PLAYERS, Line, counted
from steelmud_kit.men_at_arms.lists import FIGURES, HIRELINGS, ITEMS, SETTLEMENTS, ZONES
from steelmud_kit.men_at_arms.meetings import Meeting, meeting
from steelmud_kit.men_at_arms.men import Man
from steelmud_kit.men_at_arms.skirmishes import MOST_A_SIDE, USUAL_DISTANCE, Skirmish, named, skirmish
from steelmud_kit.men_at_arms.wounds import wound
from steelmud_kit.rules.tables import row_for
from steelmud_kit.survivors.strangers import random_name

WATCH = FIGURES["watch_hours"] * 60 // FIGURES["turn_minutes"]  # in turns
DAY = WATCH * 24 // FIGURES["watch_hours"]
MOST_DAMAGE = 99


@frozen(kw_only=True)
class Company:
    """Each step gives a new company. Its men are known by name."""

    men: tuple[Man, ...] = ()
    turns: int = 0  # since the first dawn
    offers: tuple[Man, ...] = ()  # mercenaries who can be hired
    last_save: saves.Save | None = None  # while Luck can still be spent on it
    met: Meeting | None = None
    seed: int = 0
    step: int = 0
    log: tuple[Line, ...] = ()

    def __getitem__(self, name: str) -> Man:
        return named(self.men, name, "man-at-arms")

    @property
    def time(self) -> tuple[int, int, int]:
        """The day, the watch of that day and the turn of that watch, each from 1. A day starts at dawn."""
        return self.turns // DAY + 1, self.turns % DAY // WATCH + 1, self.turns % WATCH + 1

    def _dice(self, dice: Source | None) -> Source:
        return chosen_dice(dice, self.seed, self.step)

    def _fresh_seed(self) -> int:
        """For what has dice of its own, such as a skirmish."""
        return Seeded(self.seed, self.step).die(SEEDS // 2**16, "", "")

    def _with(self, men: Iterable[Man] = (), *lines: Line) -> Company:
        new = {man.name: man for man in men}
        men = tuple(new.get(man.name, man) for man in self.men)
        return evolve(self, men=men, last_save=None, step=self.step + 1, log=(*self.log, *lines))

    def _pass(self, turns: int, dice: Source) -> Company:
        later = evolve(self, turns=self.turns + turns)
        for day in range(self.time[0] + 1, later.time[0] + 1):
            men = [man.at_dawn(dice) for man in later.men]
            luck = [
                f"{new.name} +{new.luck - old.luck} Luck" for old, new in zip(later.men, men, strict=True) if new != old
            ]
            later = later._with(men, Line(f"Day {day} dawns.", ", ".join(luck), "heading"))
        return later

    def enlist(self, *men: Man) -> Company:
        """One whose name is taken is given a number."""
        if len(self.men) + len(men) > MOST_A_SIDE:
            raise IllegalActionError(f"A company has room for {MOST_A_SIDE}. Strike someone off first.")
        for man in men:
            of_kind(man, Man, "A company is made of men-at-arms")
        joined = making.told_apart(men, [man.name for man in self.men])
        return evolve(self._with((), *(Line(f"{man.name} joins.") for man in joined)), men=(*self.men, *joined))

    def recruit(
        self, name: str | None = None, scores: tuple[int, ...] | None = None, *, dice: Source | None = None
    ) -> Company:
        return self.enlist(making.recruit(name, scores, dice=dice, seed=self._fresh_seed()))

    def strike_off(self, who: str) -> Company:
        gone = self[who]
        left = tuple(man for man in self.men if man is not gone)
        return evolve(self._with((), Line(f"{gone.name} is struck off the roll.")), men=left)

    def _change(self, man: Man, deed: str) -> Company:
        return self._with([man], Line(f"{man.name} {deed}."))

    def buy(self, who: str, item: str) -> Company:
        return self._change(self[who].buy(item), f"buys the {ITEMS[item].name}")

    def take(self, who: str, item: str) -> Company:
        return self._change(self[who].take(item), f"finds the {ITEMS[item].name}")

    def sell(self, who: str, item: str) -> Company:
        return self._change(self[who].sell(item), f"parts with the {ITEMS[item].name}")

    def wield(self, who: str, weapon: str) -> Company:
        return self._change(self[who].wield(weapon), f"takes up the {ITEMS[weapon].name}")

    def outfit(self, who: str) -> Company:
        man, armed = self[who], self[who].outfitted()
        if armed == man:
            raise IllegalActionError(f"Of the usual kit, there is nothing more that {man.name} can pay for and carry.")
        return self._change(armed, f"buys the {listed(armed.gear[len(man.gear) :])}")

    def set_coin(self, who: str, coin: int) -> Company:
        man = self[who].with_coin(coin)
        return self._change(man, f"now has {man.coin} Coin")

    def advance(self, who: str, zone: str, *, dice: Source | None = None) -> Company:
        return self._change(self[who].advance(zone, dice=self._dice(dice)), f"gains a point of {ZONES[zone].name}")

    def hurt(self, who: str, zone: str, damage: int, *, dice: Source | None = None) -> Company:
        """Damage away from a skirmish, as from a fall. Armour takes nothing off it."""
        man, damage = self[who].living(), whole_number(damage, "The damage", 1, MOST_DAMAGE)
        hurt = wound(man, ZONES[zone].face - 1, damage, self._dice(dice))
        return self._with([hurt.man], Line(f"{damage} damage to {man.name}'s {ZONES[zone].name}."), *hurt.lines())

    def save(
        self, who: str, kind: str, upper_hand: bool = False, drawback: bool = False, *, dice: Source | None = None
    ) -> Company:
        """The result is `last_save`."""
        made = saves.save(self[who], kind, upper_hand=upper_hand, drawback=drawback, dice=self._dice(dice))
        return evolve(self._with((), made.line), last_save=made)

    def spend_luck(self) -> Company:
        """Pass the save that has just been rolled."""
        if not self.last_save:
            raise IllegalActionError("Luck is spent straight after a save.")
        made = self.last_save.with_luck()
        return evolve(self._with([made.man], made.line), last_save=made)

    def _rest(
        self, who: Iterable[str], rest: Callable[[Man], Man], needs: Callable[[Man], object], deed: str
    ) -> Company:
        resting = [self[name] for name in who] or [man for man in self.men if needs(man) and man.clock and not man.dead]
        if not resting:
            raise IllegalActionError("Nobody who needs that rest has a segment of the Survival Clock to erase.")
        return self._with([rest(man) for man in resting], *(Line(f"{man.name} {deed}.") for man in resting))

    def short_rest(self, *who: str, dice: Source | None = None) -> Company:
        """A turn passes. With no names, all rest who need to and can."""
        rested = self._rest(who, Man.short_rest, lambda man: man.injuries, "rests, and overcomes an injury")
        return rested._pass(1, self._dice(dice))

    def long_rest(self, *who: str, dice: Source | None = None) -> Company:
        """A watch passes. With no names, all rest who need to and can."""
        deed = "sleeps, and recovers a point in each zone"
        return self._rest(who, Man.long_rest, lambda man: man.points != man.scores, deed)._pass(WATCH, self._dice(dice))

    def explore(self, *, dice: Source | None = None) -> Company:
        """A turn passes within walls, with its encounter check."""
        source = self._dice(dice)
        face = source.die(FIGURES["encounter_die"], "the encounter check", PLAYERS)
        found = "Something stirs." if face == 1 else "A turn passes quietly."
        later = evolve(self._with((), Line(found, f"rolled {face}")), met=None)._pass(1, source)
        return later.meet(True, dice=source) if face == 1 else later

    def travel(self, difficult: bool = False, *, dice: Source | None = None) -> Company:
        """Cross one hex."""
        watches = FIGURES["watches_per_difficult_hex" if yes_or_no(difficult, "Difficult") else "watches_per_hex"]
        line = Line(f"The company crosses a hex in {counted(watches, 'watch', 'watches')}.")
        return evolve(self._with((), line), offers=(), met=None)._pass(watches * WATCH, self._dice(dice))

    def await_dawn(self, *, dice: Source | None = None) -> Company:
        return self._pass(DAY - self.turns % DAY, self._dice(dice))

    def meet(self, within_walls: bool = False, *, dice: Source | None = None) -> Company:
        """The distance and the reaction are in `met`."""
        met = meeting(within_walls, dice=self._dice(dice))
        return evolve(self._with((), met.line), met=met)

    def seek_hirelings(self, settlement: str, *, dice: Source | None = None) -> Company:
        """Search a Village, a Town or a City for four watches. Those who are found are in `offers`."""
        source, where, names = self._dice(dice), SETTLEMENTS[settlement], Seeded(self._fresh_seed())
        rows = [row for row in HIRELINGS if row.settlement == where]
        count = source.die(FIGURES["hireling_die"], "the number of mercenaries", PLAYERS)
        callings = [row_for(rows, source.die(D6, f"mercenary {n + 1}", PLAYERS)).name for n in range(count)]
        offers = making.told_apart([making.hireling(calling, random_name(names)) for calling in callings])
        line = Line(f"A search of the {where.lower()} finds {counted(count, 'mercenary', 'mercenaries')}.")
        return evolve(self._with((), line), offers=tuple(offers))._pass(FIGURES["hiring_watches"] * WATCH, source)

    def hire(self, who: str) -> Company:
        """The fee comes from the fullest purses first."""
        hired = named(self.offers, who, "mercenary on offer")
        fee = owed = HIRELINGS[hired.calling].fee
        purses = sorted((man for man in self.men if not man.dead), key=lambda man: -man.coin)
        if (coin := sum(man.coin for man in purses)) < fee:
            raise IllegalActionError(f"{hired.name} asks {fee} Coin, and the company has {coin}.")
        paid = []
        for man in purses:
            paid.append(man.pay(share := min(owed, man.coin), "The fee"))
            owed -= share
        offers = tuple(one for one in self.offers if one is not hired)
        return evolve(self._with(paid, Line(f"The company pays {fee} Coin.")), offers=offers).enlist(hired)

    def skirmish(self, foes: str | Man | Iterable[str | Man], distance: int | None = None) -> Skirmish:
        """By default, at the distance of the last meeting."""
        if distance is None:
            distance = self.met.distance if self.met else USUAL_DISTANCE
        return skirmish(self.men, foes, distance, seed=self._fresh_seed())

    def after(self, fought: Skirmish) -> Company:
        """Keep the wounds, and mark each survivor's clock. A dropped weapon is found again if the field was held."""
        men = []
        for one in of_kind(fought, Skirmish, "Give the skirmish that was fought").field.fighters:
            if one.side == COMPANY:
                if one.name not in {man.name for man in self.men}:
                    raise SteelMudError(f"{one.name} fought in that skirmish, and is not of this company.")
                found = (one.dropped,) if one.dropped and fought.won else ()
                men.append(evolve(one.man, gear=(*found, *one.man.gear)).survived())
        living = [man.name for man in men if not man.dead]
        line = Line(f"The Survival Clock is marked for {listed(living)}." if living else "Nobody has survived.")
        return evolve(self._with(men, line), met=None)


def company(men: Man | Iterable[Man] = (), *, seed: int | None = None) -> Company:
    return Company(seed=chosen_seed(seed)).enlist(*several(men))
