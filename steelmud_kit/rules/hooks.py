"""Named moments. Perks, traits and injuries hook into them, and the rules name none of those."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from attrs import frozen


@frozen(eq=False)
class Moment[E]:
    """A point in a rule at which hooks are handed an `E` to read or change."""

    name: str


@frozen
class Hook:
    moment: Moment[Any]
    act: Callable[[Any], None]


Hooks = Mapping[Moment[Any], tuple[Callable[[Any], None], ...]]


def gather(hooks: Iterable[Hook]) -> Hooks:
    """One creature's hooks, by moment, in the order given."""
    gathered: dict[Moment[Any], tuple[Callable[[Any], None], ...]] = {}
    for hook in hooks:
        gathered[hook.moment] = (*gathered.get(hook.moment, ()), hook.act)
    return gathered


class Behaviours[R]:
    """A decorator that files a behaviour under a name. It is handed the moment's event and its own row."""

    def __init__(self) -> None:
        self.defined: defaultdict[str, list[tuple[Moment[Any], Callable[[Any, R], None]]]] = defaultdict(list)

    def __call__[E](self, name: str, moment: Moment[E]) -> Callable[[Callable[[E, R], None]], Callable[[E, R], None]]:
        def file(act: Callable[[E, R], None]) -> Callable[[E, R], None]:
            self.defined[name].append((moment, act))
            return act

        return file

    def hooks(self, name: str, row: R) -> list[Hook]:
        return [Hook(moment, _bound(act, row)) for moment, act in self.defined.get(name, ())]


def _bound[E, R](act: Callable[[E, R], None], row: R) -> Callable[[E], None]:
    return lambda event: act(event, row)
