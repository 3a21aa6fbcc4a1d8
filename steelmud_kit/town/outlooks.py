"""When each survivor will be fit, and what waiting for it will cost. It plays the days to find out."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve, frozen

from random import Random
from steelmud_kit.dice import Source
from steelmud_kit.entries import of_kind
from steelmud_kit.survivors import career
from steelmud_kit.town.mending import is_fit
from steelmud_kit.town.stays import Town

FUTURES = 100
HORIZON = 90  # days, after which someone is taken not to be mending
NEVER = HORIZON + 1


@frozen
class Wait:
    """A number of days from today. Where dice bear on it, four futures in five fall between `soon` and `late`."""

    days: int | None  # the median; None if it is beyond the horizon
    soon: int | None
    late: int | None

    @staticmethod
    def of(days: Counter[int]) -> Wait:
        ranked = sorted(days.elements())
        return Wait(*(n if (n := ranked[len(ranked) * tenth // 10]) < NEVER else None for tenth in (5, 1, 9)))


@frozen
class Outlook:
    town: Town
    fit: dict[str, Wait]  # by id
    all_fit: Wait
    copper: int  # that the party is the poorer by on that day, on average
    in_want: float  # the chance that a bill has gone unpaid by then

    def day_of(self, wait: Wait) -> int | None:
        return None if wait.days is None else self.town.date.day + wait.days


class _Even(Source):
    """Dice for futures that have been alike until today. Their first die is dealt evenly among them, to cut noise."""

    def __init__(self) -> None:
        self._random, self._share, self.rolled = Random(0).random, 0.0, False

    def begin(self, future: int, among: int) -> None:
        self._share, self.rolled = (future + self._random()) / among, False

    def die(self, sides: int, label: str, who: str) -> int:
        share, self.rolled = self._random() if self.rolled else self._share, True
        return int(share * sides) + 1

    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        return True


def purse_of(town: Town) -> int:
    return sum(career(one).build.copper for one in town.party)


def looking_ahead(town: Town, futures: int = FUTURES) -> Iterator[Outlook | None]:
    """Yields between days, and the outlook at last. Futures that are alike are played once, until a die parts them."""
    dice, alive = _Even(), Counter({(evolve(town, days=()), False): futures})
    fit: dict[str, Counter[int]] = {one.id: Counter() for one in town.party}
    all_fit: Counter[int] = Counter()
    done: Counter[str] = Counter()
    purses = wanting = 0
    for days in range(NEVER + 1):
        ahead: Counter[tuple[Town, bool]] = Counter()
        well = done.copy()
        for (stay, want), weight in alive.items():
            ready = [one.id for one in stay.party if is_fit(one) or days == NEVER]
            well.update(dict.fromkeys(ready, weight))
            if len(ready) == len(stay.party):
                done.update(dict.fromkeys(ready, weight))
                all_fit[days] += weight
                purses, wanting = purses + weight * purse_of(stay), wanting + weight * want
                continue
            left = weight
            while left:
                dice.begin(weight - left, weight)
                after = stay.pass_days(dice=dice)
                short = want or any(entry.topic == "Want" for entry in after.journal)
                ahead[evolve(after, days=()), short] += (share := 1 if dice.rolled else left)
                left -= share
                yield None
        for who, waits in fit.items():
            waits[days] = max(0, well[who] - waits.total())
        if not (alive := ahead):
            break
    spent = purse_of(town) - round(purses / futures)
    yield Outlook(town, {who: Wait.of(days) for who, days in fit.items()}, Wait.of(all_fit), spent, wanting / futures)


def sharpening(town: Town) -> Iterator[Outlook | None]:
    """The best outlook so far, between days. The first rests on one future."""
    best = None
    for futures in (1, FUTURES // 10, FUTURES):
        for found in looking_ahead(town, futures):
            yield (best := found or best)


def outlook(town: Town) -> Outlook:
    """When each of the party will be fit under their present orders."""
    *_, found = looking_ahead(of_kind(town, Town, "Give what in_town() returned, or campaign.town"))
    assert found
    return found
