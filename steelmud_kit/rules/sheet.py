"""The sheet on which a creature is drawn up. Constant bonuses are folded in here, once."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from attrs import Factory, define, field, frozen

from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.rules.abilities import KEYS, TAGS, Scores, modifier
from steelmud_kit.rules.arms import Hands, Keenness, routines_of
from steelmud_kit.rules.attacks import Attack, Blast, Remark, Routine
from steelmud_kit.rules.carried import GEAR_FIGURES, item_under, piece_of, rows_of
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.creature import NO_TOLL, SIZES, TRAINED, Build, Creature, Defence, Knack, Part, Toll
from steelmud_kit.rules.gear import COVERS, QUIVER, SLOTS, TIERS, Armour, Item, Mount, Shield, Weapon, uses_of
from steelmud_kit.rules.hooks import Hook, Moment, gather
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.switches import hooks_under
from steelmud_kit.rules.tables import FIGURES, Named, known


@frozen(kw_only=True)
class Feature(Named):
    """A perk or an injury. These columns of its row take effect with no code of its own."""

    summary: str
    amount: int = 0
    adds_to: tuple[str, ...] = field(default=(), validator=known(TAGS))
    advantage: tuple[str, ...] = field(default=(), validator=known(TAGS))
    disadvantage: tuple[str, ...] = field(default=(), validator=known(TAGS))
    trains: tuple[str, ...] = field(default=(), validator=known(TAGS))
    doubles: tuple[str, ...] = field(default=(), validator=known(TAGS))  # the Proficiency Bonus, where it applies
    knacks: tuple[Knack, ...] = ()
    immune: tuple[str, ...] = field(default=(), validator=known(CONDITIONS))
    condition: tuple[str, ...] = field(default=(), validator=known(CONDITIONS))


@define(kw_only=True)
class Sheet:
    build: Build
    rules: Rules
    name: str
    kind: str
    abilities: Scores
    size: str = "medium"
    humanoid: bool = True
    morale: int | None = None
    named: bool = True
    toll: Toll = NO_TOLL

    # A foe's figures come ready made. Any that is not here follows a survivor's formula.
    given: dict[str, Part] = Factory(dict)
    worn_dr: int = 0
    shield_ac: int = 0
    other_speeds: Sequence[tuple[str, int]] = ()
    attacks: Sequence[Attack] = ()
    routines: Sequence[Routine] = ()
    blasts: Sequence[Blast] = ()
    defences: dict[str, Defence] = Factory(dict)

    gear: Sequence[str] = ()
    trained: set[str] = Factory(set)  # the tags of the rolls that add the Proficiency Bonus
    doubled: set[str] = Factory(set)  # those of them that add it twice
    favoured: Sequence[str] = ()  # skills, the player's first choice first
    base_ac: Part = Part(FIGURES["base_ac"], "base")
    parts: dict[str, list[Part]] = Factory(dict)
    edges: dict[str, int] = Factory(dict)
    knacks: set[Knack] = Factory(set)
    immunities: set[str] = Factory(set)
    afflictions: list[str] = Factory(list)
    remarks: list[Remark] = Factory(list)
    hooks: list[Hook] = Factory(list)
    keenness: list[Keenness] = Factory(list)
    muffled: bool = False  # its harness gives no Disadvantage

    @cached_property
    def items(self) -> list[tuple[str, Item]]:
        """What is in use. A hook may take something out."""
        rows = rows_of(self.build)
        return [(name, item_under(piece_of(name, rows), self.rules)) for name in self.gear]

    @property
    def armour(self) -> list[Armour]:
        return [item for _, item in self.items if isinstance(item, Armour)]

    @property
    def lightly_armoured(self) -> bool:
        return all(piece.tier == min(TIERS) for piece in self.armour)

    def score(self, key: str) -> int:
        """With what has been added to it so far."""
        return max(1, self.abilities[KEYS.index(key)] + self._sum(key))

    def add(self, tag: str, amount: int, reason: str) -> None:
        self.parts.setdefault(tag, []).append(Part(amount, reason))

    def favour(self, tags: Iterable[str], edge: int) -> None:
        for tag in tags:
            self.edges[tag] = self.edges.get(tag, 0) | edge

    def offer_base_ac(self, base: int, reason: str) -> None:
        self.base_ac = max(self.base_ac, Part(base, reason))

    def take(self, feature: Feature, hooks: Iterable[Hook]) -> None:
        for tag in feature.adds_to:
            self.add(tag, feature.amount, feature.name)
        self.favour(feature.advantage, ADVANTAGE)
        self.favour(feature.disadvantage, DISADVANTAGE)
        self.trained.update(feature.trains)
        self.doubled.update(feature.doubles)
        self.knacks.update(feature.knacks)
        self.immunities.update(feature.immune)
        self.afflictions += feature.condition
        self.remarks.append(Remark(feature.name, feature.summary, applied=True))
        self.hooks += hooks

    def finish(self, injuries: tuple[str, ...]) -> Creature:
        hooks = gather((*self.hooks, *hooks_under(self.rules)))
        for hook in hooks.get(DRAWN_UP, ()):
            hook(self)
        abilities = Scores(*map(self.score, KEYS))
        modifiers = {key: modifier(score) for key, score in zip(KEYS, abilities, strict=True)}
        items = self.items
        one_handed = "one-handed" in self.knacks
        shields = [] if one_handed or "no shield" in self.knacks else [i for _, i in items if isinstance(i, Shield)]
        shield = next(iter(shields), None)
        self._fill_in(abilities, modifiers, shield)

        hands = Hands(
            self.rules,
            modifiers,
            self.edges,
            hooks,
            shield,
            one_handed,
            SIZES[self.size].slight,
            abilities.strength,
            self.keenness,
        )
        weapons = [(name, item) for name, item in items if isinstance(item, Weapon)]
        swings = [swing for attack in self.attacks for swing in hands.natural(attack)]
        swings += hands.armed(weapons, bare=self.humanoid or not self.attacks)
        speed = max(0, self._sum("speed"))
        written: list[Attack | Blast] = [*self.attacks, *self.blasts]
        mounts = [item for _, item in items if isinstance(item, Mount)]
        max_hp, max_stamina, toll = max(1, self._sum("hp")), max(1, self._sum("stamina")), self.toll
        return Creature(
            build=self.build,
            rules=self.rules,
            injuries=injuries,
            toll=toll,
            name=self.name,
            kind=self.kind,
            size=self.size,
            humanoid=self.humanoid,
            abilities=abilities,
            modifiers=modifiers,
            max_hp=max_hp,
            max_stamina=max_stamina,
            hp=0 if toll.dead else max(1, max_hp - toll.hp_lost),
            stamina=max(0, max_stamina - toll.stamina_lost),
            shots=max(0, uses_of(QUIVER, self.gear) - toll.shots),
            ac=self._sum("ac"),
            dr=self._sum("dr"),
            worn_dr=self.worn_dr,
            speed=speed,
            stride=max([speed, *(feet for _, feet in self.other_speeds)]),
            movement=", ".join([f"{speed} ft", *(f"{way} {feet}" for way, feet in self.other_speeds)]),
            morale=self.morale,
            named=self.named,
            why={tag: tuple(parts) for tag, parts in self.parts.items()},
            edges=self.edges,
            attacks=tuple(swings),
            off_hands=hands.off_hands(weapons),
            routines=routines_of(self.routines, swings, 1 + self._sum("swings")),
            blasts=tuple(self.blasts),
            recharges=tuple((one.name, one.recharge) for one in written if one.recharge),
            shield_ac=self.shield_ac,
            slung_ac=self.shield_ac + (self._sum("shield") if shield else 0),
            plates=self._plates(),
            braced_cover=COVERS[shield.braced_cover].bonus if shield and shield.braced_cover else 0,
            mount=max(mounts, key=lambda mount: mount.handling, default=None),
            gear=tuple(self.gear),
            defences=self.defences,
            immunities=frozenset(self.immunities),
            afflictions=tuple(self.afflictions),
            knacks=frozenset(self.knacks),
            remarks=tuple(self.remarks),
            hooks=hooks,
        )

    def _sum(self, tag: str) -> int:
        return sum(part.amount for part in self.parts.get(tag, ()))

    def _fill_in(self, abilities: Scores, modifiers: dict[str, int], shield: Shield | None) -> None:
        """Put each figure's own terms ahead of the bonuses to it."""
        stamina = max(1, FIGURES["base_stamina"] + modifiers["con"]) - FIGURES["base_stamina"]
        worn = [(name, item) for name, item in self.items if isinstance(item, Armour)]
        formulas = {
            "hp": [Part(abilities.constitution, "Constitution")],
            "stamina": [Part(FIGURES["base_stamina"], "base"), Part(stamina, "Con")],
            "ac": [self.base_ac, Part(modifiers["dex"], "Dex"), *self._weight()],
            "dr": [Part(piece.dr, name) for name, piece in worn],
            "speed": [Part(FIGURES["base_speed"], "base")],
        }
        for name, piece in worn:
            if lost := min(piece.dr, self.toll.worn.count(name)):
                formulas["dr"].append(Part(-lost, f"wear on the {name}"))
        if heavy := next((name for name, piece in worn if piece.strength > abilities.strength), ""):
            self.add("speed", -GEAR_FIGURES["overburdened_feet"], f"too weak for the {heavy}")
        self.worn_dr += sum(part.amount for part in formulas["dr"])
        if shield:
            self.shield_ac = shield.ac
            formulas["ac"] += [Part(shield.ac, "shield"), *self.parts.get("shield", ())]
        for tag, formula in formulas.items():
            self.parts[tag] = ([self.given[tag]] if tag in self.given else formula) + self.parts.get(tag, [])
        for tag in self.trained:
            bonus = self.rules.proficiency * (2 if tag in self.doubled else 1)
            self.parts.setdefault(tag, []).insert(0, Part(bonus, TRAINED))

    def _plates(self) -> int:
        if "dr" in self.given:
            return min(len(SLOTS), max(0, self.worn_dr - FIGURES["unplated_dr"]))
        return sum(piece.tier == max(TIERS) for piece in self.armour)

    def _weight(self) -> list[Part]:
        """Only the worse of the two weight penalties applies."""
        tiers = [piece.tier for piece in self.armour]
        earned = [row for row in TIERS.values() if tiers.count(row.tier) >= FIGURES["pieces_for_penalty"]]
        worst = min(earned, key=lambda row: row.ac, default=None)
        if not worst or not worst.ac:
            return []
        self.favour(() if self.muffled else worst.disadvantage, DISADVANTAGE)
        return [Part(worst.ac, f"{worst.name.lower()} armour")]


DRAWN_UP: Moment[Sheet] = Moment("a creature is drawn up")
