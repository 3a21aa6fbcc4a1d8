"""Conditions, and what any set of them comes to."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Literal

from attrs import field, frozen

from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.entries import Index
from steelmud_kit.rules.abilities import TAGS, Trial
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.optional_rules import OPTIONAL_RULES
from steelmud_kit.rules.tables import Named, Provenance, known, load

Distance = Literal["near", "far"]  # the attacker is within 5 feet, or is not
Flag = Literal[
    "helpless",  # takes no actions or Reactions
    "rooted",  # speed is 0
    "slowed",  # speed is halved
    "mount slowed",  # and so is a mount's
    "limp",  # any hit from 5 feet is critical
    "at mercy",  # open to a Mercy weapon
    "dazed",  # no Active perks or Reactions
    "drained",  # the HP maximum is halved
    "fatal",
    "hampered",  # some attacks cannot be made
    "winded",  # may move or act
    "veiled",  # can neither aim nor be aimed at
    "unseen",
    "blind",
    "secret",  # the players cannot see it on a foe
    "immovable",
    "ground",  # comes of where its bearer stands, so a whole side can start in it
    "hard to reach",  # the ground before it is difficult
    "local",  # ends when its bearer moves, or whoever holds it for them
    "held",  # ends when its bearer and holder are parted
]


@frozen(kw_only=True)
class Condition(Named):
    source: Provenance
    summary: str
    advantage: tuple[str, ...] = field(default=(), validator=known(TAGS))
    disadvantage: tuple[str, ...] = field(default=(), validator=known(TAGS))
    fails: tuple[str, ...] = field(default=(), validator=known(TAGS))
    exposed: tuple[Distance, ...] = ()
    shielded: tuple[Distance, ...] = ()
    flags: tuple[Flag, ...] = ()
    speed_lost: int = 0
    turns: int | None = None  # of the bearer's, through which it lasts where nothing says otherwise
    cover: int = 0
    immune: tuple[str, ...] = ()  # to other conditions
    rule: str = field(default="", validator=known(OPTIONAL_RULES))  # the optional rule that it belongs to

    def edge(self, tags: Iterable[str]) -> int:
        """What it does to its bearer's own roll."""
        wanted = set(tags)
        return _edge(wanted.intersection(self.advantage), wanted.intersection(self.disadvantage))


def _tables() -> list[str]:
    """The game's own, and then each of the optional rules'."""
    names = (file.name.removesuffix(".csv") for file in files("steelmud_kit.tables").iterdir())
    return ["conditions", *sorted(name for name in names if name.startswith("optional_conditions_"))]


CONDITIONS = Index("condition", (row for table in _tables() for row in load(table, Condition)), Condition.names)


def is_in_play(condition: str, rules: Rules) -> bool:
    """False if it belongs to an optional rule that is off."""
    return CONDITIONS[condition].rule in {"", *rules.optional}


@frozen(eq=False)
class Status:
    """A set of conditions, folded once into what the rules ask of it."""

    names: frozenset[str]
    melee_edge: int  # of the bearer's attacks
    ranged_edge: int
    near_edge: int  # of attacks on the bearer
    far_edge: int
    helpless: bool
    rooted: bool
    halvings: int  # of speed
    mount_halvings: int
    speed_lost: int
    limp: bool
    at_mercy: bool
    dazed: bool
    drained: bool
    fatal: bool
    hampered: bool
    winded: bool
    veiled: bool
    unseen: bool
    blind: bool
    immovable: bool
    hard_to_reach: bool
    local: frozenset[str]
    held: frozenset[str]
    cover: int
    immunities: frozenset[str]


def _edge(advantage: object, disadvantage: object) -> int:
    return (ADVANTAGE if advantage else 0) | (DISADVANTAGE if disadvantage else 0)


def _joined(edges: Iterable[int]) -> int:
    joined = 0
    for edge in edges:
        joined |= edge
    return joined


@cache
def status_of(names: frozenset[str]) -> Status:
    rows = [CONDITIONS[name] for name in names]
    flags = [flag for row in rows for flag in row.flags]
    return Status(
        names,
        melee_edge=_joined(row.edge(("attacks", "melee attacks")) for row in rows),
        ranged_edge=_joined(row.edge(("attacks", "ranged attacks")) for row in rows),
        near_edge=_joined(_edge("near" in row.exposed, "near" in row.shielded) for row in rows),
        far_edge=_joined(_edge("far" in row.exposed, "far" in row.shielded) for row in rows),
        helpless="helpless" in flags,
        rooted="rooted" in flags,
        halvings=flags.count("slowed"),
        mount_halvings=flags.count("mount slowed"),
        speed_lost=sum(row.speed_lost for row in rows),
        limp="limp" in flags,
        at_mercy="at mercy" in flags,
        dazed="dazed" in flags,
        drained="drained" in flags,
        fatal="fatal" in flags,
        hampered="hampered" in flags,
        winded="winded" in flags,
        veiled="veiled" in flags,
        unseen="unseen" in flags,
        blind="blind" in flags,
        immovable="immovable" in flags,
        hard_to_reach="hard to reach" in flags,
        local=frozenset(row.name for row in rows if "local" in row.flags),
        held=frozenset(row.name for row in rows if "held" in row.flags),
        cover=max((row.cover for row in rows), default=0),
        immunities=frozenset(name for row in rows for name in row.immune),
    )


FIT = status_of(frozenset())


@cache
def strained(status: Status, wounded: bool, fatigued: bool) -> Status:
    """The status with the two conditions that follow from HP and Stamina."""
    earned = {name for name, has in (("Wounded", wounded), ("Fatigued", fatigued)) if has}
    return status_of(status.names | earned)


@cache
def bearing(status: Status, trial: Trial) -> tuple[int, bool]:
    """The edge that a status gives a check or save, and whether it fails outright."""
    rows = [CONDITIONS[name] for name in status.names]
    return _joined(row.edge(trial.tags) for row in rows), any(set(row.fails) & set(trial.tags) for row in rows)
