"""Fills the HTML templates. Every value is escaped, so a GM's text stays text."""

import json
import re
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from steelmud_kit.display import odds_words, phrasing
from steelmud_kit.display.glossary import glossary
from steelmud_kit.rules.house import STANDARD, Rules
from steelmud_kit.rules.sums import signed, written

# The terms that are marked wherever they turn up in running text.
IN_TEXT = re.compile(
    r"\b(Advantage|Disadvantage|Prone|Restrained|Grappled|Stunned|Paralyzed|Poisoned|Frightened|Blinded|Dazed"
    r"|Wounded|Trauma Check|Brace Check|Dents?)\b"
)
TERM = Markup('<span class="sm-term" tabindex="0">{}<span class="sm-tip" role="tooltip">{}</span></span>')


def term(name: str, shown: object = None, rules: Rules = STANDARD, more: str = "") -> Markup:
    """A rule term that shows its rule on hover or focus."""
    shown = name if shown is None else shown
    if not (entry := glossary(rules).get(name)):
        return escape(shown)
    tip = Markup("{}{} <i>{}</i>").format(Markup("<b>{}</b>").format(more) if more else "", entry.summary, entry.source)
    return TERM.format(shown, tip)


@pass_context
def _term(context: Context, name: str, shown: object = None, more: str = "") -> Markup:
    return term(name, shown, context["rules"], more)


def _act(*words: object) -> Markup:
    """The attribute by which a control on a `Surface` names its handler and that handler's first arguments."""
    return Markup('data-act="{}"').format(json.dumps(words))


def _marked(text: str) -> Markup:
    pieces = IN_TEXT.split(text)
    return Markup("").join(term(piece) if place % 2 else piece for place, piece in enumerate(pieces))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(marked=_marked, signed=signed, written=written, percent=phrasing.percent)
    environment.globals.update(term=_term, say=phrasing, tell=odds_words, zip=zip, act=_act)
    return environment


def fill(template: str, rules: Rules = STANDARD, **values: Any) -> str:
    return _environment().get_template(f"{template}.html").render(rules=rules, **values)


@cache
def stylesheet() -> str:
    """Every file in `styles/`, in the order of their names."""
    sheets = sorted(files(__package__).joinpath("styles").iterdir(), key=lambda sheet: sheet.name)
    return f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in sheets)}</style>"
