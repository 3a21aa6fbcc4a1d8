"""Plotly figures as plain dicts, which are far quicker to build and send than Figure objects."""

from collections.abc import Mapping
from html import escape
from typing import Any

lazy from plotly.graph_objects import Figure as PlotlyFigure

from steelmud_kit.campaign.ledgers import Ledger
from steelmud_kit.combat.odds import AttackOdds
from steelmud_kit.dice import Distribution
from steelmud_kit.display.phrasing import percent
from steelmud_kit.entries import choices
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts import Forecast
from steelmud_kit.reference import Throw
from steelmud_kit.survivors.money import SILVER, in_gold
from steelmud_kit.town.accounts import Accounts
from steelmud_kit.travel import Journey, JourneyOdds

Figure = dict[str, Any]
Palette = Mapping[str, str]

PRINT: Palette = {
    "ink": "#26211d",
    "rule": "#ddd5c8",
    "accent": "#8b1a1a",
    "wash": "rgba(139,26,26,0.1)",
    "edge": "#9d917f",
    "hurt": "#d9a441",
    "down": "#b8442c",
    "dead": "#3a2c2c",
    "paper": "#ffffff",
}
# A panel's chart looks these up in the stylesheet, so that it follows the theme.
THEMED: Palette = {name: f"var(--sm-{name})" for name in PRINT}
LONGEST_LABEL = 22
MOST_BARS = 120
MOST_SQUARES = 15  # days of the travellers' chart
GRAVE = 3  # a stage from which it shows red
UNSEEN = 10_000  # a bar this many times shorter than the tallest


def _layout(palette: Palette, height: int, x: Figure, y: Figure, **more: Any) -> Figure:
    axis = {"gridcolor": palette["rule"], "zeroline": False, "fixedrange": True, "automargin": True}
    return {
        "height": height,
        "margin": {"l": 8, "r": 12, "t": 8, "b": 8},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "font": {"color": palette["ink"], "family": "system-ui, sans-serif", "size": 13},
        "xaxis": axis | x,
        "yaxis": axis | y,
        **more,
    }


def fates(odds: Forecast, palette: Palette) -> Figure:
    """Each fighter's chances of being Wounded, going down and dying."""
    rows = list(range(len(odds.fates)))
    names = [
        fate.name if len(fate.name) <= LONGEST_LABEL else f"{fate.name[: LONGEST_LABEL - 1]}…" for fate in odds.fates
    ]
    bars = []
    for label, field, colour in (
        ("Wounded", "wounded", "hurt"),
        ("Goes down", "down", "down"),
        ("Dies", "dead", "dead"),
    ):
        shares = [getattr(fate, field) for fate in odds.fates]
        bars.append(
            {
                "type": "bar",
                "orientation": "h",
                "name": label,
                "y": rows,
                "x": shares,
                "text": [escape(f"{percent(share)} {label.lower()}") for share in shares],
                "textposition": "outside",
                "textfont": {"size": 12},
                "constraintext": "none",
                "cliponaxis": False,
                "hoverinfo": "skip",
                "marker": {"color": palette[colour]},
            }
        )
    widest = max(0.2, *(fate.wounded for fate in odds.fates))
    x = {
        "visible": False,
        "range": [0, widest],
    }
    labels = [escape(name, quote=False) + " " for name in names]
    y = {"autorange": "reversed", "tickvals": rows, "ticktext": labels, "showgrid": False}
    return {
        "data": bars,
        "layout": _layout(
            palette, 16 + 66 * len(rows), x, y, showlegend=False, bargap=0.22, margin={"l": 8, "r": 112, "t": 4, "b": 4}
        ),
    }


def _days(last: int) -> Figure:
    span = max(7, last)
    return {
        "range": [-0.1, span + 0.3],
        "dtick": 1 + span // 12,
        "tickprefix": "Day ",
        "showtickprefix": "first",
        "ticklabelstandoff": 7,
    }


def supply(journey: Journey, palette: Palette, odds: JourneyOdds | None = None) -> Figure:
    """Supply after each day, with whatever was bought since. With `odds`, where it is likely to go from here."""
    amounts = [*(day.supply_before for day in journey.days), journey.supply]
    line = {
        "type": "scatter",
        "mode": "lines+markers",
        "x": list(range(len(amounts))),
        "y": amounts,
        "line": {"color": palette["accent"], "width": 2.5},
        "fill": "tozeroy",
        "fillcolor": palette["wash"],
        "cliponaxis": False,
        "hovertemplate": "Day %{x}: %{y} Supply<extra></extra>",
    }
    ahead = {len(journey.days): (journey.supply,) * 3, **(odds.supply_ahead() if odds else {})}
    low, middle, high = zip(*ahead.values(), strict=True)
    edge = {"type": "scatter", "mode": "lines", "x": list(ahead), "line": {"width": 0}, "hoverinfo": "skip"}
    likely = {"line": {"color": palette["ink"], "width": 1.5, "dash": "dot"}, "hoverinfo": None}
    fan = [
        edge | {"y": low},
        edge | {"y": high, "fill": "tonexty", "fillcolor": "rgba(157,145,127,0.25)"},
        edge | likely | {"y": middle, "hovertemplate": "Day %{x}: likely %{y} Supply<extra></extra>"},
    ]
    x, y = _days(max(ahead)) | {"showgrid": False}, {"ticksuffix": " ", "range": [0, max(10, *amounts, *high) * 1.15]}
    return {"data": [line, *(fan if odds else [])], "layout": _layout(palette, 190, x, y, showlegend=False)}


def travellers(journey: Journey, palette: Palette) -> Figure:
    """A row for each traveller and a square for each day, with their HP in it and their worst stage beneath."""
    states = [*(day.morning for day in journey.days), journey.health][-MOST_SQUARES:]
    first = len(journey.days) + 1 - len(states)
    names = list(dict.fromkeys(one.name for state in states for one in state))
    cells = [(first + day, one) for day, state in enumerate(states) for one in state]
    worst = [max(one.stages.items(), key=lambda stage: stage[1], default=("", 0)) for _, one in cells]
    tones = [
        "dead" if not one.hp else "down" if stage >= GRAVE else "hurt" if stage else "rule"
        for (_, one), (_, stage) in zip(cells, worst, strict=True)
    ]
    inks = {"rule": palette["ink"], "hurt": PRINT["ink"]}
    places = {"type": "scatter", "x": [day for day, _ in cells], "cliponaxis": False}
    rows = [names.index(one.name) for _, one in cells]
    squares = places | {
        "mode": "markers+text",
        "y": rows,
        "text": [str(one.hp or "†") for _, one in cells],
        "textfont": {"size": 11, "color": [inks.get(tone, palette["paper"]) for tone in tones]},
        "marker": {"symbol": "square", "size": 20, "color": [palette[tone] for tone in tones]},
        "hovertext": [
            ", ".join([f"Day {day}: {one.hp} HP", *(f"{name} {stage}" for name, stage in one.stages.items())])
            for day, one in cells
        ],
        "hoverinfo": "text",
    }
    stages = places | {
        "mode": "text",
        "y": [row + 0.43 for row in rows],
        "text": [
            f"{name[0]}{stage}" if stage and one.hp else ""
            for (_, one), (name, stage) in zip(cells, worst, strict=True)
        ],
        "textfont": {"size": 10},
        "hoverinfo": "skip",
    }
    x = _days(len(journey.days)) | {"showgrid": False, "dtick": 1 + len(states) // 9, "tick0": first}
    x["range"] = [first - 0.6, first + max(7, len(states) - 1) + 0.6]
    labels = [escape(name if len(name) <= 16 else f"{name[:15]}…", quote=False) + " " for name in names]
    y = {"range": [len(names) - 0.3, -0.5], "tickvals": list(range(len(names))), "ticktext": labels, "showgrid": False}
    return {"data": [squares, stages], "layout": _layout(palette, 40 + 38 * len(names), x, y, showlegend=False)}


def purse(accounts: Accounts, palette: Palette) -> Figure:
    """The party's coin at the end of each day."""
    held = accounts.purse
    line = {
        "type": "scatter",
        "mode": "lines+markers" if len(held) < 40 else "lines",
        "x": list(held),
        "y": [copper / SILVER for copper in held.values()],
        "text": [in_gold(copper) for copper in held.values()],
        "line": {"color": palette["accent"], "width": 2.5, "shape": "hv"},
        "fill": "tozeroy",
        "fillcolor": palette["wash"],
        "cliponaxis": False,
        "hovertemplate": "Day %{x}: %{text}<extra></extra>",
    }
    span = max(7, *held)
    x = {"title": {"text": "Day"}, "range": [0, span * 1.02], "dtick": 1 + span // 12, "showgrid": False}
    y = {"ticksuffix": " SP ", "range": [0, max(10 * SILVER, *held.values()) * 1.15 / SILVER]}
    return {"data": [line], "layout": _layout(palette, 270, x, y, showlegend=False)}


def totals(spread: Distribution[int], palette: Palette) -> Figure:
    outcomes, chances = zip(*sorted(spread), strict=True)
    bars = {"type": "bar", "x": outcomes, "y": chances, "marker": {"color": palette["accent"]}}
    return {"data": [bars], "layout": _layout(palette, 260, {"showgrid": False}, {"tickformat": ".0%"})}


def _in_sight(spread: Distribution[int]) -> list[int]:
    """Totals to draw. Of very many, those in the flat tails are left out, and the rest are evenly sampled."""
    every = sorted(spread.weights)
    least = max(spread.weights.values()) // UNSEEN if len(every) > MOST_BARS else 0
    seen = [total for total in every if spread.weights[total] >= least]
    return seen[:: 1 + (len(seen) - 1) // MOST_BARS]


def throw(rolled: Throw, palette: Palette) -> Figure:
    """Each total's chance. Those that reach the target stand out, and the mean and the roll are marked."""
    spread, target = rolled.distribution, rolled.target
    shown = _in_sight(spread)
    chances = [spread.weights[total] / spread.ways for total in shown]
    bars = {
        "type": "bar",
        "x": shown,
        "y": chances,
        "marker": {"color": [palette["accent" if target is None or total >= target else "edge"] for total in shown]},
        "hovertemplate": "%{x}: %{y:.2%}<extra></extra>",
    }
    mean = {"type": "line", "x0": rolled.mean, "x1": rolled.mean, "y0": 0, "y1": 1, "yref": "paper"}
    marks = [{"x": rolled.mean, "y": 1, "yref": "paper", "yanchor": "bottom", "text": "mean", "showarrow": False}]
    if rolled.faces:
        place = {"x": rolled.total, "y": spread.weights[rolled.total] / spread.ways, "ax": 0, "ay": -19}
        marks.append(place | {"text": "<b>rolled</b>", "arrowhead": 2, "arrowcolor": palette["ink"]})
    x = {"showgrid": False, "tickformat": "d", **({"dtick": 1} if len(shown) <= 20 else {})}
    y = {"tickformat": ".2~%", "nticks": 4, "range": [0, max(chances) * 1.32]}
    shapes = [mean | {"line": {"color": palette["ink"], "width": 1, "dash": "dot"}}]
    margin = {"l": 8, "r": 8, "t": 20, "b": 8}
    return {"data": [bars], "layout": _layout(palette, 164, x, y, shapes=shapes, annotations=marks, margin=margin)}


def chart(
    value: Forecast | Journey | JourneyOdds | AttackOdds | Distribution[int] | Throw | Ledger, of: str = "Supply"
) -> Any:
    """A plotly Figure of a forecast, a journey or its odds, an attack's damage, a distribution, a roll or a purse.

    A journey's is `of` its "Supply" or its "travellers".
    """
    match value:
        case Forecast():
            figure = fates(value, PRINT)
        case Journey():
            drawn = choices("chart of a journey", ["Supply", "travellers"])[of]
            figure = supply(value, PRINT) if drawn == "Supply" else travellers(value, PRINT)
        case JourneyOdds():
            figure = supply(value.journey, PRINT, value)
        case AttackOdds():
            figure = totals(value.damage, PRINT)
        case Distribution():
            figure = totals(value, PRINT)
        case Throw():
            figure = throw(value, PRINT)
        case Ledger():
            figure = purse(value.accounts(), PRINT)
        case _:
            raise SteelMudError("chart() draws a forecast, a journey, attack odds, a distribution, a roll or a ledger.")
    return PlotlyFigure(figure).update_layout(paper_bgcolor="white")
