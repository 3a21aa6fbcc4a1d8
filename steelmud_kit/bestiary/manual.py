"""The manual's own beasts, with their printed figures."""

from attrs import field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.entries import listed
from steelmud_kit.perks import add_injuries, add_trait
from steelmud_kit.rules.abilities import ABILITIES, scores
from steelmud_kit.rules.attacks import DAMAGE_TYPES, Attack, Damage, Remark, Rider, Trait
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.creature import SIZES, Creature, Defence, Part, derive
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.rules.sheet import Sheet
from steelmud_kit.rules.tables import Named, catalogue, known, load


@frozen(kw_only=True)
class BeastRow(Named):
    id: str
    size: str = field(validator=known(SIZES))
    type: str
    morale: int
    hp: int
    ac: int
    dr: int
    speed: int
    other_speed: str = ""
    other_feet: int = 0
    abilities: tuple[int, ...]
    multiattack: tuple[str, ...] = ()
    resistant: tuple[str, ...] = field(default=(), validator=known(DAMAGE_TYPES))
    vulnerable: tuple[str, ...] = field(default=(), validator=known(DAMAGE_TYPES))
    supplied: tuple[str, ...]  # what its book does not print
    book: str = ""  # if it is not the manual

    def names(self) -> list[str]:
        return [*Named.names(self), self.name.partition("(")[2].rstrip(")") or self.name]


@frozen(kw_only=True)
class RiderRow:
    beast: str
    name: str
    save: str = field(default="", validator=known(ABILITIES))
    dc: int = 0
    rider_dice: Dice | None = None
    rider_type: str = field(default="", validator=known(DAMAGE_TYPES))
    condition: tuple[str, ...] = field(default=(), validator=known(CONDITIONS))
    escape_dc: int = 0
    push: int = 0

    def rider(self) -> Rider | None:
        if not self.save:
            return None
        return Rider(
            ability=self.save,
            dc=self.dc,
            damage=(Damage(self.rider_dice, self.rider_type),) if self.rider_dice else (),
            conditions=self.condition,
            escape_dc=self.escape_dc,
            push=self.push,
        )


@frozen(kw_only=True)
class AttackRow(RiderRow):
    to_hit: int
    dice: Dice
    type: str = field(validator=known(DAMAGE_TYPES))
    reach: int
    needs: str = field(default="", validator=known(CONDITIONS))

    def attack(self) -> Attack:
        rider = self.rider()
        return Attack(
            name=self.name,
            to_hit=self.to_hit,
            damage=(Damage(self.dice, self.type),),
            reach=self.reach,
            riders=(rider,) if rider else (),
            needs=self.needs,
        )


@frozen(kw_only=True)
class TraitRow(RiderRow):
    effect: str
    summary: str
    attacks: tuple[str, ...] = ()
    amount: int = 0
    dice: Dice | None = None
    follow_up: str = ""
    tags: tuple[str, ...] = ()

    def trait(self) -> Trait:
        return Trait(
            name=self.name,
            effect=self.effect,
            attacks=self.attacks,
            amount=self.amount,
            damage=(Damage(self.dice),) if self.dice else (),
            rider=self.rider(),
            follow_up=self.follow_up,
            tags=self.tags,
        )


BEASTS = catalogue("beast", "beasts", BeastRow)
ATTACKS = load("beast_attacks", AttackRow)
TRAITS = load("beast_traits", TraitRow)


@frozen
class Beast:
    id: str
    row: str  # the id of its row in the bestiary

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        [row] = [row for row in BEASTS if row.id == self.row]
        defences: dict[str, Defence] = dict.fromkeys(row.resistant, "resistant")
        defences.update(dict.fromkeys(row.vulnerable, "vulnerable"))
        sheet = Sheet(
            build=self,
            rules=rules,
            name=row.short_name,
            kind=f"{row.size.title()} {row.type}",
            size=row.size,
            humanoid=False,
            morale=row.morale,
            named=False,
            abilities=scores(row.abilities),
            given={tag: Part(getattr(row, tag), "in the bestiary") for tag in ("hp", "ac", "dr", "speed")},
            other_speeds=[(row.other_speed, row.other_feet)] if row.other_speed else [],
            attacks=[attack.attack() for attack in ATTACKS if attack.beast == self.row],
            routines=[tuple((name,) for name in row.multiattack)] if row.multiattack else [],
            defences=defences,
        )
        for trait in (trait for trait in TRAITS if trait.beast == self.row):
            add_trait(sheet, trait.trait())
            sheet.remarks.append(Remark(trait.name, trait.summary, applied=True))
        sheet.remarks.append(
            Remark("Supplied", f"Not from {row.book or 'the manual'}: {listed(row.supplied)}.", applied=True)
        )
        add_injuries(sheet, injuries)
        return sheet.finish(injuries)


def beast(name: str, *, rules: Rules | None = None) -> Creature:
    """One of the manual's beasts, by name."""
    return derive(Beast(BEASTS[name].id, BEASTS[name].id), chosen_rules(rules))


def beasts(*, rules: Rules | None = None) -> list[Creature]:
    """All of the manual's beasts, and the two bears of Gritty No Magic."""
    return [derive(Beast(row.id, row.id), chosen_rules(rules)) for row in BEASTS]
