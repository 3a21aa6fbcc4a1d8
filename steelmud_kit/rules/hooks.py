"""Named moments. Perks, traits and injuries hook into them, and the rules name none of those."""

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
