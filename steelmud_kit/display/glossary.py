"""Every rule term, with its rule and where that comes from."""

from functools import lru_cache

from attrs import asdict, frozen

from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.gear import PROPERTIES
from steelmud_kit.rules.house import HOUSE_RULES, Rules
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.sums import signed
from steelmud_kit.rules.tables import Named, Provenance, load
from steelmud_kit.tourney.tilt import STANCES, Stance
from steelmud_kit.travel.land import NEEDS, ROLES


@frozen(kw_only=True)
class Term(Named):
    source: Provenance
    summary: str


TERMS = load("terms", Term)


def stance_effect(stance: Stance) -> str:
    effects = [(stance.attack, "to hit"), (stance.ac, "AC"), (stance.brace, "Brace")]
    said = [f"{signed(amount)} {what}" for amount, what in effects if amount]
    return ", ".join([*said, *(["risks the eyes"] if stance.risks_eyes else [])])


@lru_cache(maxsize=8)
def glossary(rules: Rules) -> dict[str, Term]:
    figures = asdict(rules)
    terms = [
        *TERMS,
        *(Term(name=r.name, source=r.source, summary=r.summary.format(**figures)) for r in PROPERTIES),
        *(Term(name=row.name, source=row.source, summary=row.summary) for row in CONDITIONS),
        *(Term(name=r.name, source=r.source, summary=f"{r.summary} Recovery: {r.recovery}.") for r in INJURIES),
        *(Term(name=row.name, source="printed", summary=f"{stance_effect(row)}.") for row in STANCES),
        *(Term(name=row.name, source="printed", summary=row.summary) for row in ROLES),
        *(Term(name=row.name, source="inferred", summary=row.summary) for row in NEEDS),
        *(Term(name=row.label, source=row.source, summary=row.summary) for row in HOUSE_RULES.values()),
    ]
    return {name: term for term in terms for name in (term.name, *term.also)}
