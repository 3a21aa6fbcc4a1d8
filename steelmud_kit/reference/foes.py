"""Entries for the bundled foes. None is built until its figures are read."""

from collections.abc import Iterator, Mapping

from attrs import frozen

from steelmud_kit.bestiary import foe, listings
from steelmud_kit.reference.entry import Entry
from steelmud_kit.rules.house import Rules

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


def foes(rules: Rules) -> Iterator[Entry]:
    for one in listings().values():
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
