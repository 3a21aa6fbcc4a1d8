"""Reads an action's wording as an attack or a blast. No other place parses it."""

import re
from collections.abc import Sequence
from itertools import takewhile
from math import ceil

from attrs import Factory, define, evolve, frozen

from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.attacks import Attack, Blast, Damage, Trait
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.statblocks.entry import Entry
from steelmud_kit.statblocks.phrases import (
    DAMAGE,
    SAVE,
    UNTYPED,
    damage_of,
    hold_to_limit,
    mend_numbers,
    read_riders,
    sentences,
)
from steelmud_kit.statblocks.trait_wording import RUN_UP, read_charge

ATTACK = re.compile(
    r"(?P<kind>Melee(?: Weapon| Spell)?(?: or | ?/ ?)Ranged|Melee|Ranged)"
    r"(?: ?(?:Weapon|Spell|Magic(?:al)?|Power|or))* ?Attack(?: Roll)?\b",
    re.I,
)
VAGUE = re.compile(r"(?:(?:melee|ranged|(?:weapon |spell )?attack(?: roll)?): ?)?(?=[+-] ?\d{1,2}(?: to hit|,))", re.I)
TO_HIT = re.compile(r"[:.]? ?\(?(?P<bonus>[+-]? ?\d{1,2})(?!\d| ?ft| ?d\d)")
HIT = re.compile(r"(?<!to )\bHit\b(?! Point)[:.]? ?|(?i:\bh ?i ?t:) ?")
UNMARKED_HIT = re.compile(
    r"\bhit(?= \d)|\bDamage: ?|(?:[.,]|target|creature) (?=\d+ ?\(\d+d|\d[\dd +-]{0,12} \w+ damage)"
)
REACH = re.compile(r"reach:? ?(\d{1,3})", re.I)
RANGE = re.compile(r"ranged?:? ?(\d{1,4})(?: ?ft\.?)?(?: ?[/J] ?(\d{1,4}))?", re.I)  # a scan turns / into J
CARRIES_ON = re.compile(r"(?i)\btarget\b|\bDC ?\d|\bsav(?:e|ing throw)\b|\bdamage\b|\bthis attack\b")
JOINER = re.compile(r",? ?-{0,2} ?(?P<word>plus|and|or|\+) (?:an (?:extra|additional) )?", re.I)
PROVISO = re.compile(
    r",? (?:if|when|while|once|with|in|against|to an?|on a)\b(?:(?!-+ ?plus| (?:plus|\+) \d+ \()[^,.])*", re.I
)
# Each is written out in full, if the text has its mark.
SHORTHAND = [
    ("(d", re.compile(r"\(d(?=\d)"), "(1d"),
    (") ", re.compile(r"(\(\d{1,2}d\d{1,2})\) ([+-] ?\d{1,2})(?= [a-z]+ damage)"), r"\1 \2)"),
    ("'", re.compile(r"(?<=\d)'(?!\w)"), " feet"),
    (" half)", re.compile(r": ([^.:]{1,80}) \((DC \d+ \w+) half\)"), r" makes a \2 save, taking \1, or half as much"),
]


@frozen(kw_only=True)
class Area(Named):
    feet_per_target: int


AREAS = catalogue("area", "areas", Area)
AREA = re.compile(rf"(\d{{1,3}})[- ]+(?:foot|feet|ft\.?)[- ]+({'|'.join(n for a in AREAS for n in a.names())})", re.I)


@define
class Reading:
    attack: Attack
    traits: list[Trait] = Factory(list)  # damage and riders that come only sometimes
    left: list[str] = Factory(list)  # wording that the engine cannot apply


def limits(title: str) -> dict[str, int]:
    """How often an action can be used, from the note in its title."""
    if recharge := re.search(r"(?i)recharges? ([1-6])", title):
        return {"recharge": int(recharge[1])}
    if daily := re.search(r"(?i)(\d) ?/ ?day|recharges? after", title):
        return {"uses": int(daily[1] or 1)}
    return {}


def _wording(entry: Entry) -> str:
    """Its first paragraph and those that carry it on. In a book, lore often follows the last action."""
    first, *rest = mend_numbers(entry.text).split("\n")
    text = " ".join([first, *takewhile(CARRIES_ON.search, rest)])
    for mark, shorthand, in_full in SHORTHAND:
        text = shorthand.sub(in_full, text) if mark in text else text
    return text


def _kinds(aim: str) -> str:
    marks = {"Melee": r"(?i)\bmelee\b|\breach\b", "Ranged": r"(?i)\branged?\b"}
    return " or ".join(kind for kind, mark in marks.items() if re.search(mark, aim))


def read_attack(entry: Entry, names: Sequence[str]) -> Reading | None:
    """None if the entry is no attack. Raises SteelMudError if it is one that cannot be read."""
    text = _wording(entry)
    if (vague := VAGUE.match(text)) and (kinds := _kinds(text[:100].partition("Hit")[0])):
        text = f"{kinds} Attack: {text[vague.end() :]}"
    opening = ATTACK.search(text[:80])
    if not opening or not (opening.start() == 0 or re.match(r": ?[+-]", text[opening.end() :])):
        if re.search(r"[+-] ?\d+ to hit", text[:60]):
            raise SteelMudError("It does not say whether it is a melee or a ranged attack.")
        return None
    bonus = TO_HIT.match(text, opening.end())
    if not bonus:
        raise SteelMudError("Its bonus to hit is missing.")
    hit = HIT.search(text, bonus.end()) or UNMARKED_HIT.search(text, bonus.end() + 5)
    if not hit:
        raise SteelMudError("It does not say what a hit does.")
    aim, kind = text[bonus.end() : hit.start()], opening["kind"].lower()
    flight = RANGE.search(aim)
    if flight and kind == "melee" and not flight[2] and not REACH.search(aim):
        flight = None  # its reach has been called a range
    reach = REACH.search(aim) or (None if flight else re.search(r"(\d{1,3}) ?f(?:ee)?t", aim))
    if kind == "ranged" and not (flight := flight or re.search(r"(\d{1,4})(?: ?/ ?(\d{1,4}))? ?f", aim)):
        raise SteelMudError("Its range is missing.")
    needs = re.search(r"(?i)one (?:\w+ ){0,4}?(prone) |(?:that is|creature|target|one) (grappled)", aim)
    often = limits(entry.title)
    reading = Reading(
        Attack(
            name=entry.name,
            to_hit=int(bonus["bonus"].replace(" ", "")),
            reach=max(5, int(reach[1]) if reach else 0) if kind != "ranged" else 0,
            short_range=int(flight[1]) if flight else 0,
            long_range=int(flight[2] or flight[1]) if flight else 0,
            needs=(needs[1] or needs[2]).title() if needs else "",
            recharge=often.get("recharge", 0),
            uses=often.get("uses", 0),
        )
    )
    if re.search(r"(?i)advantage if the target doesn't have all", aim):
        reading.traits.append(Trait(name="Blood Frenzy", effect="blood frenzy"))
    elif proviso := re.search(r"\(([^()]*(?:if|with) [^()]*)\)", aim):
        reading.left.append(f"To hit: {proviso[1]}.")
    tail = _read_damage(reading, text[hit.end() :].lstrip())
    said = sentences(tail.lstrip(" ,.;"))
    for sentence in [one for one in said if RUN_UP.search(one)]:
        if charge := read_charge("Charge", sentence, names, attack=entry.name):
            reading.traits.append(charge)
            said.remove(sentence)
    riders, left = read_riders(said)
    reading.attack = evolve(reading.attack, riders=tuple(riders))
    reading.left += left
    hold_to_limit([*reading.attack.damage, *(part for rider in riders for part in rider.damage)])
    if not reading.attack.damage and re.match(r"\W*\d", tail):
        raise SteelMudError("Its damage cannot be made out.")
    return reading


def _read_damage(reading: Reading, text: str) -> str:
    """Take the damage that follows "Hit", and return what comes after it."""
    found = DAMAGE.match(text := re.sub(r"(?i)^(?:the \w+|it) takes ", "", text))
    if not found:
        return text
    first = damage_of(found)
    damage, place, name = [Damage(first.dice, first.type or "bludgeoning")], found.end(), reading.attack.name
    reading.left += _choice(found)
    if not first.type:
        reading.left.append(UNTYPED)
    place += len(aside[0]) if (aside := re.match(r" \([^()]*\)", text[place:])) else 0
    while (joiner := JOINER.match(text, place)) and (found := DAMAGE.match(text, joiner.end())):
        proviso = PROVISO.match(text, found.end())
        place = proviso.end() if proviso else found.end()
        part, when = damage_of(found), proviso[0].lower() if proviso else ""
        instead = joiner["word"].lower() == "or"
        if not instead and not when:
            damage.append(part)
            reading.left += _choice(found)
        elif instead and re.search(r"half of its hit points|is bloodied|half the", when) and "target" not in when:
            reading.traits.append(Trait(name="Swarm", effect="thinned", attacks=(name,), damage=(part,)))
        elif not instead and "had advantage" in when:
            edge = Trait(name="Advantage", effect="opening", attacks=(name,), damage=(part,), tags=("advantage",))
            reading.traits.append(edge)
        else:
            reading.left.append(text[joiner.start("word") : place].capitalize() + ".")
    reading.attack = evolve(reading.attack, damage=tuple(damage))
    return text[place:]


def _choice(damage: re.Match[str]) -> list[str]:
    """Of "fire or cold damage" the engine deals the first."""
    return [f"The damage is {damage['type']}{damage['choice']}."] if damage["choice"] else []


def read_blast(entry: Entry, often: dict[str, int]) -> Blast | None:
    """An action that deals damage on a failed save, to those within some distance."""
    text = _wording(entry)
    save = SAVE.search(text)
    if not save or re.search(r"(?i)grappl|swallow|engulf|space", text[: save.end() + 90]):
        return None
    riders, left = read_riders(sentences(text))
    rider = next((one for one in riders if one.damage and UNTYPED not in left), None)
    area = AREA.search(text)
    aim = text[: save.start()] + sentences(text[save.start() :])[0] if area else text
    within = re.search(r"(?i)within (\d{1,3}) ?f", aim)
    if not rider or not (area or within):
        return None
    across = int(area[1]) if area else 0
    return Blast(
        name=entry.name,
        rider=rider,
        feet=max(5, across, int(within[1]) if within else 0),
        targets=max(1, ceil(across / AREAS[area[2]].feet_per_target)) if area else 1,
        recharge=often.get("recharge", 0),
        uses=often.get("uses", 0),
    )
