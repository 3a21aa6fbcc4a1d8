"""Entries for the rules themselves: terms, conditions, perks, figures and rulings."""

from collections.abc import Iterator

from attrs import frozen

from steelmud_kit.entries import listed
from steelmud_kit.perks import PATHS, PERKS
from steelmud_kit.perks.catalogue import Path, Perk
from steelmud_kit.perks.merrymaker import WELCOMES
from steelmud_kit.reference.entry import Entry, facts, figures_under
from steelmud_kit.rules.abilities import ABILITIES, OPTIONAL_SKILLS, skills_under
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.gear import COVERS
from steelmud_kit.rules.house import HOUSE_RULES, Rules
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.optional_rules import CONFLICTS, playable
from steelmud_kit.rules.reactions import DISPOSITIONS
from steelmud_kit.rules.sums import signed
from steelmud_kit.rules.tables import FIGURES, Figure, Named, Provenance, Ranged, load
from steelmud_kit.rules.talents import DIFFICULTIES
from steelmud_kit.survivors.origins import ORIGINS
from steelmud_kit.tourney.tilt import STANCES, Stance
from steelmud_kit.travel.land import NEEDS, ROLES


@frozen(kw_only=True)
class Term(Named):
    source: Provenance
    summary: str  # may name figures and house rules in braces
    topic: str = ""


@frozen(kw_only=True)
class OptionalTerm(Term):
    rule: str


@frozen
class Ruling:
    topic: str
    name: str
    source: Provenance
    text: str  # may name figures and house rules in braces


TERMS = load("terms", Term)
OPTIONAL_TERMS = load("optional_terms", OptionalTerm)
RULINGS = load("rulings", Ruling)
FIGURE_ROWS = load("figures", Figure)
TIMES = {"attack": "One attack", "free": "No action"}
ACRONYMS = {"ac", "dc", "dr", "hp"}


def stance_effect(stance: Stance) -> str:
    effects = [(stance.attack, "to hit"), (stance.ac, "AC"), (stance.brace, "Brace")]
    said = [f"{signed(amount)} {what}" for amount, what in effects if amount]
    return ", ".join([*said, *(["risks the eyes"] if stance.risks_eyes else [])])


def _faces(row: Ranged) -> str:
    return f"{row.low}–{row.high}" if row.high > row.low else str(row.low)


def _term(name: str, source: Provenance, topic: str, summary: str, figures: dict[str, str] | None = None) -> Entry:
    return Entry(name=name, kind="Term", source=source, topic=topic, summary=summary, facts=figures or {})


def terms(rules: Rules) -> Iterator[Entry]:
    for row in TERMS:
        yield Entry(name=row.name, kind="Term", source=row.source, topic=row.topic, summary=row.summary, also=row.also)
    yield from _tables()
    yield from _borrowed(rules)
    for ability in ABILITIES:
        skills = listed(skill.name for skill in skills_under(rules) if skill.ability == ability.key)
        yield _term(
            ability.name, "inferred", "Abilities", f"Its skills are {skills}." if skills else "It has no skills."
        )
    for origin in ORIGINS:
        yield _term(origin.name, "printed", "Origins", f"An Origin. It starts a survivor with {origin.silver} SP.")
    yield from (_term(role.name, "printed", "The road", role.summary) for role in ROLES)
    yield from (_term(need.name, "inferred", "The road", need.summary) for need in NEEDS)
    for cover in COVERS:
        helps = f"{signed(cover.bonus)} to AC and to Dexterity saves." if cover.bonus else "No help to AC or to saves."
        summary = "Nothing can be aimed at someone behind it." if cover.total else helps
        yield Entry(name=cover.name, kind="Cover", source="printed", summary=summary)
    for stance in STANCES:
        summary = f"{stance_effect(stance)}."
        yield Entry(name=stance.name, kind="Stance", source="printed", topic="The tilt", summary=summary)


def _borrowed(rules: Rules) -> Iterator[Entry]:
    """The skills and terms of the optional rules that are on."""
    for skill in OPTIONAL_SKILLS:
        if skill.rule in rules.optional:
            yield _term(skill.name, "printed", skill.rule, skill.summary)
    yield from (
        _term(row.name, row.source, row.rule, row.summary) for row in OPTIONAL_TERMS if row.rule in rules.optional
    )


def _tables() -> Iterator[Entry]:
    """The terms that are a table apiece."""
    difficulties = {row.name: f"DC {row.dc}" for row in DIFFICULTIES}
    yield _term("Difficulties", "printed", "Rolls", "The manual's six steps for setting a DC.", difficulties)
    reactions = {_faces(row): row.name for row in DISPOSITIONS}
    yield _term("Reaction Roll", "printed", "Rolls", "2d6 for how a stranger takes to the party.", reactions)
    welcomes = {f"{row.low} or more" if row is WELCOMES[-1] else _faces(row): row.name for row in WELCOMES}
    yield _term("Diplomacy results", "supplied", "Rolls", "The welcome that a Merrymaker's d6 wins.", welcomes)


def afflictions() -> Iterator[Entry]:
    for row in CONDITIONS:
        yield Entry(
            name=row.name, kind="Condition", source=row.source, topic=row.rule, summary=row.summary, also=row.also
        )
    for injury in INJURIES:
        yield Entry(
            name=injury.name,
            kind="Injury",
            source=injury.source,
            topic=injury.group,
            summary=injury.summary,
            facts=facts(("d20", injury.low and _faces(injury)), ("Recovery", injury.recovery)),
            also=injury.also,
        )


def perks(rules: Rules) -> Iterator[Entry]:
    for path in PATHS:
        yield _path(path)
        yield from (_perk(row, rules) for row in PERKS if row.path == path.name)


def _path(path: Path) -> Entry:
    tiers: dict[str, list[str]] = {}
    for row in PERKS:
        if row.path == path.name:
            tiers.setdefault(f"Tier {row.tier}", []).append(row.name)
    return Entry(
        name=f"Path of the {path.name}",
        kind="Path",
        source="printed",
        topic=path.kind.title(),
        facts={tier: ", ".join(names) for tier, names in tiers.items()},
        also=(path.name,),
    )


def _perk(row: Perk, rules: Rules) -> Entry:
    dc = row.dc or (row.by and f"{FIGURES['perk_dc'] + rules.proficiency} + {row.by.title()}")
    return Entry(
        name=row.name,
        kind="Perk",
        source="printed",
        topic=row.path,
        summary=row.summary,
        facts=facts(
            ("Tier", row.tier),
            ("Renown", row.tier),
            ("Use", row.kind),
            ("Takes", TIMES.get(row.time, row.time)),
            ("Stamina", row.stamina),
            ("Save", row.save and f"{row.save.title()} DC {dc}"),
        ),
        also=(row.name.removeprefix("The "),) if row.name.startswith("The ") else (),
        name_supplied=row.name_supplied,
    )


def figures(rules: Rules) -> Iterator[Entry]:
    for row in FIGURE_ROWS:
        name = " ".join(word.upper() if word in ACRONYMS else word for word in row.name.split("_"))
        value = {"Value": figures_under(rules)[row.name]}
        yield Entry(name=name[0].upper() + name[1:], kind="Figure", source=row.source, summary=row.meaning, facts=value)


def rulings(rules: Rules) -> Iterator[Entry]:
    for rule in HOUSE_RULES.values():
        settings = {"Now": figures_under(rules)[rule.name], "Default": rule.default, "In Python": rule.name}
        yield Entry(name=rule.label, kind="House rule", source=rule.source, summary=rule.summary, facts=settings)
    for other in playable():
        rivals = sorted(name for pair in CONFLICTS if other.name in pair for name in pair - {other.name})
        said = facts(
            ("Now", "on" if other.name in rules.optional else "off"),
            ("Needs", listed(other.needs)),
            ("Conflicts with", listed(rivals)),
        )
        yield Entry(
            name=other.name, kind="Optional rule", source="printed", topic=other.book, summary=other.summary, facts=said
        )
    for row in RULINGS:
        yield Entry(name=row.name, kind="Ruling", source=row.source, topic=row.topic, summary=row.text)
