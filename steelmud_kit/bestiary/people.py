"""Human foes, each built as a survivor is, with a Morale rating."""

from attrs import evolve, field, frozen

from steelmud_kit.perks import CORE_PATHS, PERKS
from steelmud_kit.rules.abilities import SKILLS, scores
from steelmud_kit.rules.attacks import Remark
from steelmud_kit.rules.carried import Carried
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.rules.gear import GEAR
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.rules.tables import Named, known, load
from steelmud_kit.survivors.build import Survivor, check_build

SIZE, TYPE = "medium", "humanoid"


@frozen(kw_only=True)
class HumanRow(Named):
    id: str
    morale: int
    named: bool  # makes death saves
    path: str = field(validator=known(CORE_PATHS))
    abilities: tuple[int, ...]
    perks: tuple[str, ...] = field(default=(), validator=known(PERKS))
    skills: tuple[str, ...] = field(validator=known(SKILLS))
    gear: tuple[str, ...] = field(validator=known(GEAR))
    purpose: str

    def survivor(self) -> Survivor:
        chosen = {name: getattr(self, name) for name in ("id", "name", "path", "perks", "skills", "gear")}
        build = Survivor(abilities=scores(self.abilities), **chosen)
        check_build(build)
        return build


HUMANS = {row.id: row for row in load("humans", HumanRow)}


@frozen
class Human:
    """A build of its own, so that nothing which looks for a `Survivor` takes one for the party's."""

    id: str
    row: str  # the id of its row in the bestiary
    rows: tuple[Carried, ...] = ()  # a GM's own, for what it carries

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        row = HUMANS[self.row]
        person = evolve(row.survivor(), rows=self.rows).creature(rules, injuries)
        end = "Makes death saves at 0 HP." if row.named else "Dies at 0 HP."
        return evolve(
            person,
            build=self,
            kind=f"{SIZE.title()} {TYPE} · {person.kind}",
            morale=row.morale,
            named=row.named,
            remarks=(*person.remarks, Remark("At the table", f"{row.purpose} {end}", applied=True)),
        )


def humans(*, rules: Rules | None = None) -> list[Creature]:
    """All the human foes, roughly from the weakest to the strongest."""
    return [derive(Human(key, key), chosen_rules(rules)) for key in HUMANS]
