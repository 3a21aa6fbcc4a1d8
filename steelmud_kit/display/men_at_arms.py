"""The HTML of Men-at-arms: the drawn body, the Survival Clock, sheets and skirmishes."""

from collections import Counter
from functools import lru_cache
from math import cos, sin, tau
from typing import Any

from markupsafe import Markup

from steelmud_kit.display.pages import fill
from steelmud_kit.men_at_arms import Company, Man, Skirmish, foe, lists, save_odds
from steelmud_kit.men_at_arms.blows import BlowOdds, Fighter
from steelmud_kit.men_at_arms.field import Field
from steelmud_kit.men_at_arms.games import Game
from steelmud_kit.men_at_arms.lines import counted
from steelmud_kit.men_at_arms.lists import Item
from steelmud_kit.men_at_arms.meetings import Meeting
from steelmud_kit.men_at_arms.men import SEGMENTS
from steelmud_kit.men_at_arms.odds import SkirmishOdds
from steelmud_kit.men_at_arms.saves import Save, SaveOdds
from steelmud_kit.rules.sums import signed

LINES_TOLD = 80
LINE_LEFT, LINE_RIGHT = 40, 960
SHORTEST_LINE = 12  # paces
TOKENS_HIGH = 4


@lru_cache(maxsize=512)
def body(scores: tuple[int, ...], points: tuple[int, ...], struck: int | None = None, named: bool = False) -> Markup:
    """A whole zone is plain, a hurt one has a gash for each point lost, and an injured one is dark and crossed."""
    zones = list(zip(lists.ZONE_NAMES, scores, points, strict=True))
    return Markup(fill("men_at_arms/body", zones=zones, struck=struck, named=named))


@lru_cache(maxsize=16)
def clock(marked: int) -> Markup:
    rim = [f"{18 * sin(tau * n / SEGMENTS):.2f} {-18 * cos(tau * n / SEGMENTS):.2f}" for n in range(SEGMENTS + 1)]
    return Markup(fill("men_at_arms/clock", rim=rim, marked=marked))


def worth(item: Item) -> str:
    """What an item does."""
    facts = [
        item.damage and f"{signed(item.damage)} damage",
        item.reach > 1 and f"{'range' if item.kind == 'missile' else 'reach'} {item.reach}",
        item.reduction and f"stops {item.reduction}",
        item.pace and f"Pace {item.pace}",
        item.small and "small",
        *(f"{note}: {lists.NOTES[note].meaning}" for note in item.notes),
    ]
    return " · ".join(fact for fact in facts if isinstance(fact, str))


def _tokens(field: Field) -> list[tuple[Fighter, int, float, int]]:
    """Each standing fighter with a number, a place along the drawn line, and a height in the pile there."""
    standing = [(one, n) for n, one in enumerate(field.fighters, 1) if one.standing]
    low, high = min(one.at for one, _ in standing), max(one.at for one, _ in standing)
    scale = (LINE_RIGHT - LINE_LEFT) / max(SHORTEST_LINE, high - low)
    piles: Counter[int] = Counter()
    tokens = []
    for one, number in standing:
        x = (LINE_LEFT + LINE_RIGHT) / 2 + scale * (one.at - (low + high) / 2)
        column, height = divmod(piles[round(x / 24)], TOKENS_HIGH)
        piles[round(x / 24)] += 1
        tokens.append((one, number, round(x + column * (14 if one.side else -14), 1), height))
    return tokens


def _fill(template: str, **values: Any) -> str:
    helpers: dict[str, Any] = {one.__name__: one for one in (body, clock, counted, foe, save_odds, worth)}
    return fill(f"men_at_arms/{template}", lists=lists, **helpers, **values)


def bar(game: Game, undoes: str) -> str:
    return _fill("bar", game=game, undoes=undoes)


def board(game: Game, chosen: str, edges: dict[str, bool], then_move: bool) -> str:
    told = game.log[-LINES_TOLD:]
    if fight := game.skirmish:
        more = {"fight": fight, "tokens": _tokens(fight.field), "then_move": then_move}
        return _fill("skirmish", game=game, told=told, **more)
    men = game.company.men
    man = next((one for one in men if one.name == chosen), men[0] if men else None)
    return _fill("camp", game=game, company=game.company, man=man, edges=edges, told=told, foes=Counter(game.foes))


def skirmish_odds(odds: SkirmishOdds | None, title: str = "") -> str:
    return _fill("odds", odds=odds, title=title)


def sheet(man: Man) -> str:
    return _fill("output", man=man)


def roll(company: Company) -> str:
    return _fill("output", company=company, told=company.log[-LINES_TOLD:])


def skirmish(fight: Skirmish) -> str:
    return _fill("output", fight=fight, tokens=_tokens(fight.field), told=fight.log[-LINES_TOLD:])


def game(kept: Game) -> str:
    return skirmish(kept.skirmish) if kept.skirmish else roll(kept.company)


def result(rolled: Save | Meeting) -> str:
    return _fill("output", line=rolled.line)


def save_chances(odds: SaveOdds) -> str:
    return _fill("output", chances=odds)


def blow_chances(odds: BlowOdds) -> str:
    return _fill("output", blow=odds)
