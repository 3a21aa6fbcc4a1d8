"""House rules: one frozen value that every figure and every roll follows."""

from collections.abc import Callable
from typing import Any, Literal, get_args

from attrs import evolve, field, fields_dict, frozen

from steelmud_kit.entries import choices, of_kind, whole_number, yes_or_no
from steelmud_kit.rules.optional_rules import OPTIONAL_RULES, switched_on, with_needs
from steelmud_kit.rules.tables import Provenance, load


@frozen
class HouseRule:
    name: str
    label: str
    default: str
    source: Provenance
    summary: str
    low: int | None = None
    high: int | None = None


HOUSE_RULES = {row.name: row for row in load("house_rules", HouseRule)}

DentRule = Literal["every hit", "critical hits", "never"]
DrReading = Literal["armour alone", "raw AC"]
BraceRule = Literal["damage taken", "full blow"]


def _setting(name: str, convert: Callable[[Any], Any]) -> Any:
    return field(default=HOUSE_RULES[name].default, converter=convert)


def _number(name: str) -> Any:
    row = HOUSE_RULES[name]
    return _setting(name, lambda typed: whole_number(typed, f"“{row.label}”", row.low or 0, row.high or 0))


def _choice(name: str, kind: Any) -> Any:
    return _setting(name, choices(f"setting of “{HOUSE_RULES[name].label}”", get_args(kind)).spelling)


def _switch(name: str) -> Any:
    return _setting(name, lambda typed: yes_or_no(typed, f"“{HOUSE_RULES[name].label}”"))


@frozen(kw_only=True, cache_hash=True)
class Rules:
    """The rules that a GM may change. `tables/house_rules.csv` gives each one's default and bounds."""

    proficiency: int = _number("proficiency")
    anti_armor: int = _number("anti_armor")
    bodkin: int = _number("bodkin")
    forceful: int = _number("forceful")
    dents: DentRule = _choice("dents", DentRule)
    press_limit: int = _number("press_limit")
    converted_dr: DrReading = _choice("converted_dr", DrReading)
    monster_properties: bool = _switch("monster_properties")
    brace_against: BraceRule = _choice("brace_against", BraceRule)
    supply_price: int = _number("supply_price")
    optional: tuple[str, ...] = field(default=(), converter=switched_on)  # the other books' rules that are on

    def switch_on(self, *names: str) -> Rules:
        """With these optional rules on as well, and any that they need."""
        return evolve(self, optional=set(self.optional).union(*map(with_needs, names)))

    def switch_off(self, *names: str) -> Rules:
        """With these optional rules off, and any that need them."""
        off = {OPTIONAL_RULES[name].name for name in names}
        return evolve(self, optional=[name for name in self.optional if off.isdisjoint(with_needs(name))])

    @property
    def ignored_by(self) -> dict[str, int]:
        """The DR that each piercing property passes through."""
        return {"Anti-Armor": self.anti_armor, "Bodkin": self.bodkin}


STANDARD = Rules()


def chosen_rules(rules: Rules | None) -> Rules:
    """The rules that were asked for, or else the standard ones."""
    return STANDARD if rules is None else of_kind(rules, Rules, "House rules are given like Rules(bodkin=4)")


def settings_of(name: str) -> tuple[str | bool, ...]:
    """The values that a house rule can take, or none if it is a number."""
    kind = fields_dict(Rules)[name].type
    return (False, True) if kind is bool else get_args(kind)
