"""Entries for a GM's own foes and the bundled ones. None of those is built until its figures are read."""

from collections.abc import Iterator, Mapping

from attrs import frozen

from steelmud_kit.bestiary import foe, listings
from steelmud_kit.bestiary.listing import YOURS
from steelmud_kit.bestiary.own_tables import Tables
from steelmud_kit.reference.entry import Entry
from steelmud_kit.rules.creature import derive
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.sums import signed

FIELDS = {"HP": "max_hp", "AC": "ac", "DR": "dr", "Morale": "morale", "Speed": "movement"}


@frozen
class Figures(Mapping[str, str]):
    id: str
    rules: Rules

    def __getitem__(self, label: str) -> str:
        return str(getattr(foe(self.id, rules=self.rules), FIELDS[label]))

    def __iter__(self) -> Iterator[str]:
        return iter(FIELDS)

    def __len__(self) -> int:
        return len(FIELDS)


def foes(rules: Rules, tables: Tables) -> Iterator[Entry]:
    own = {row.id: derive(row, rules) for row in tables.foes}
    for creature in own.values():
        attacks = (f"{swing.name} {signed(swing.to_hit)}, {swing.damage[0]}." for swing in creature.attacks)
        yield Entry(
            name=creature.name,
            kind="Foe",
            source="supplied",
            summary=" ".join([*attacks, *(remark.text for remark in creature.remarks)]),
            topic=f"{creature.kind} · {YOURS}",
            facts={label: str(getattr(creature, name)) for label, name in FIELDS.items()},
        )
    for one in (one for one in listings().values() if one.id not in own):
        yield Entry(
            name=one.name,
            kind="Foe",
            source="printed" if one.printed else "supplied",
            summary=one.note,
            topic=f"{one.kind} · {one.source}",
            facts=Figures(one.id, rules),
            also=tuple(name for name in dict.fromkeys(one.also) if name != one.name),
            foe=one.id,
        )
