"""JSON and YAML as plain data, with every number left as the text that it was written as."""

import json
import re
from functools import cache
from typing import Any

lazy import yaml

from steelmud_kit.errors import SteelMudError

DEEPEST = 40
MOST_REPEATED = 200_000  # values that YAML's aliases may stand for
BETWEEN = re.compile(r"[\s,\ufeff\x1a]*")
ASIDES = re.compile(r"""("(?:\\.|[^"\\])*+"?)|//.*|/\*(?s:.*?)(?:\*/|\Z)|,(?=\s*[]}])""")
CONTROLS = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def json_in(text: str) -> list[Any]:
    """Each value, for there may be one to a line."""
    try:
        return _values(text)
    except SteelMudError:  # one that was edited by hand may have comments, or a comma after a last item
        return _values(ASIDES.sub(lambda found: found[1] or re.sub(".", " ", found[0]), text))


def _values(text: str) -> list[Any]:
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    values, place = [], 0
    try:
        while (gap := BETWEEN.match(text, place)) and gap.end() < len(text):
            value, place = decoder.raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        raise SteelMudError(f"Its JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}.") from None
    return values


def yaml_in(text: str, first_line: int = 1) -> list[Any]:
    """Each document. Notes often hold a Windows dash as a control character, which YAML forbids."""
    text = CONTROLS.sub(lambda found: found[0].encode("latin-1", "ignore").decode("cp1252", "ignore"), text)
    text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), CONTROLS.sub("", text).replace("\xa0", " "))
    try:
        _hold_to_limits(text)
        return list(yaml.load_all(text, _loader()))
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:  # the rest come of tags such as !!int
        mark = getattr(error, "problem_mark", None)
        place = f" at line {mark.line + first_line}: {getattr(error, 'problem', '')}" if mark else ""
        raise SteelMudError(f"Its YAML is broken{place}.") from None


@cache
def _loader() -> Any:
    """One that does not take a name such as No for false, or 010 for 8."""
    loader: Any = type("Loader", (getattr(yaml, "CSafeLoader", yaml.SafeLoader),), {"yaml_implicit_resolvers": {}})
    for tag, pattern in {"null": "~|null|", "bool": "true|false", "merge": "<<"}.items():
        loader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"(?i)(?:{pattern})$"), [*"~nNtTfF<", ""])
    return loader


def _hold_to_limits(text: str) -> None:
    """Deep nesting would overflow the loader's stack, and aliases of aliases multiply."""
    repeated = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for count, event in enumerate(yaml.parse(text, _loader())):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count + repeated))
            sizes[event.anchor] = MOST_REPEATED + 1  # until it closes, an alias of it would be endless
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = count + repeated - start
        elif isinstance(event, yaml.AliasEvent):
            repeated += sizes.get(event.anchor, 1)
        if len(opened) > DEEPEST or repeated > MOST_REPEATED:
            raise SteelMudError("Its YAML nests or repeats itself far more than a stat block could.")
