"""Figures and attacks in a GM's words, for every kind of output."""

from collections import Counter

from steelmud_kit.entries import listed
from steelmud_kit.rules.abilities import ABILITIES, check_of, modifier, save_of, skills_under
from steelmud_kit.rules.arms import FIST
from steelmud_kit.rules.attacks import Blast, Damage, Rider, Routine
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.sums import signed
from steelmud_kit.survivors.money import coins as coins

COUNTS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def percent(share: float) -> str:
    """Never rounds a chance away, nor up to a certainty."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.0995 or 0.99 < share < 1 else f"{share:.0%}"


def miles(distance: float) -> str:
    return f"{round(distance, 1):g}"


def abilities(scores: tuple[int, ...]) -> list[tuple[str, int, str]]:
    return [(row.key.title(), score, signed(modifier(score))) for row, score in zip(ABILITIES, scores, strict=True)]


def damage(parts: tuple[Damage, ...]) -> str:
    return " plus ".join(map(str, parts))


def rider(effect: Rider) -> str:
    results = [damage(effect.damage)] if effect.damage else []
    results += [*effect.conditions, *([f"pushed {effect.push} ft"] if effect.push else [])]
    notes = {
        "half on a success": effect.half,
        f"escape DC {effect.escape_dc}": effect.escape_dc,
        "one turn" if effect.turns == 1 else f"{effect.turns} turns": effect.turns and effect.conditions,
        "saves again each turn": effect.repeat and effect.conditions,
        f"{effect.largest.title()} or smaller": effect.largest,
    }
    save = f"DC {effect.dc} {ABILITIES[effect.ability].name} save or " if effect.ability else ""
    aside = ", ".join(note for note, applies in notes.items() if applies)
    return f"{save}{listed(results)}" + (f" ({aside})" if aside else "")


def _how_often(action: Swing | Blast) -> list[str]:
    if action.recharge:
        return [f"recharge {action.recharge}–6" if action.recharge < 6 else "recharge 6"]
    return [f"{action.uses} a fight"] if action.uses else []


def attack(swing: Swing) -> str:
    """All that follows an attack's name."""
    terms = [f"{signed(swing.to_hit)} to hit", *([damage(swing.damage)] if swing.damage else [])]
    if swing.ranged:
        terms.append(
            f"range {swing.short_range}" + f"/{swing.long_range}" * (swing.long_range > swing.short_range) + " ft"
        )
    elif swing.reach > 5:
        terms.append(f"reach {swing.reach} ft")
    terms += [*_how_often(swing), *([f"only on a {swing.needs} target"] if swing.needs else [])]
    return "; ".join([", ".join(terms), *map(rider, swing.riders)]) + "."


def blast(action: Blast) -> str:
    who = "One target" if action.targets == 1 else f"Up to {action.targets} targets"
    return f"{', '.join([f'{who} within {action.feet} ft', *_how_often(action)])}; {rider(action.rider)}."


def multiattack(creature: Creature) -> str:
    """Its routines of more than one attack, or nothing."""
    names = {swing.base for swing in creature.attacks}
    return "; or ".join(dict.fromkeys(_routine(one, names) for one in creature.routines if len(one) > 1))


def _routine(routine: Routine, everything: set[str]) -> str:
    said = []
    for slot, count in Counter(routine).items():
        kind = "attacks" if len(slot) > 1 and set(slot) == everything else listed(slot, "or")
        if count > 1:
            said.append(f"{COUNTS.get(count, count)} {kind}" if kind == "attacks" else f"{kind} ×{count}")
        else:
            said.append("any one attack" if kind == "attacks" else kind)
    text = listed(said)
    return text[0].upper() + text[1:]


def lines(creature: Creature) -> list[tuple[str, str]]:
    """The labelled lines of a card, such as its saves and its gear."""
    saves = [(row.key.title(), save_of(row.key)) for row in ABILITIES if f"{row.key} saves" in creature.why]
    skills = [(row.name, check_of(row.name)) for row in skills_under(creature.rules) if row.name in creature.why]
    gear = [f"{name} ×{count}" if count > 1 else name for name, count in Counter(creature.gear).items()]
    found = {
        "Saves": [f"{name} {signed(creature.aptitudes[trial][0])}" for name, trial in saves],
        "Skills": [f"{name} {signed(creature.aptitudes[trial][0])}" for name, trial in skills],
        "Resistant": [kind for kind, defence in creature.defences.items() if defence == "resistant"],
        "Vulnerable": [kind for kind, defence in creature.defences.items() if defence == "vulnerable"],
        "Immune": [
            *(k for k, defence in creature.defences.items() if defence == "immune"),
            *sorted(creature.immunities),
        ],
        "Gear": gear,
    }
    return [(label, ", ".join(items)) for label, items in found.items() if items]


def actions(creature: Creature) -> list[tuple[str, str, tuple[str, ...]]]:
    """The name, the wording and the weapon properties of each thing that it can do with an Action."""
    swings = [swing for swing in creature.attacks if swing.weapon is not FIST] or creature.attacks
    several = [("Multiattack", f"{routines}.", ())] if (routines := multiattack(creature)) else []
    return [
        *several,
        *((swing.name, attack(swing), () if swing.name != swing.base else swing.properties) for swing in swings),
        *((one.name, blast(one), ()) for one in creature.blasts),
    ]
