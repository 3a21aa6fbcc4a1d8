"""What is written down: a line of the journal, and something owed or known."""

from typing import Literal

from attrs import frozen

from steelmud_kit.rules.scene import Note

Kind = Literal["favour", "debt", "secret", "plot"]


@frozen
class Entry:
    topic: str
    text: str
    who: str = ""  # a survivor's id
    copper: int = 0  # into their purse
    renown: int = 0
    name: str = ""  # theirs, at the time
    notes: tuple[Note, ...] = ()  # the rolls behind it
    day: int = 0


@frozen(kw_only=True)
class Claim:
    """What stands between the party and a faction. Above zero it is in the party's favour."""

    faction: str
    kind: Kind
    amount: int  # favours; copper, for a debt; a secret's worth in favours; or a plot's tier
    about: str = ""
    who: str = ""  # the id of the survivor whose it is, if it is not the whole party's
    id: str = ""
    day: int = 0
    closed: int = 0  # the day on which it was settled or spent
