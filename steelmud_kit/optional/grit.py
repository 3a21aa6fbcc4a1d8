"""Gritty No Magic: the Grit and Occultism skills. They are rows of a table, so all that is left is the training."""

from steelmud_kit.rules.abilities import OPTIONAL_SKILLS
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional


@optional("Grit and Occultism", DRAWN_UP)
def in_its_place(sheet: Sheet, row: OptionalRule) -> None:
    """A skill that replaces another has all that a creature had in that one."""
    for skill in OPTIONAL_SKILLS:
        if skill.rule == row.name and (old := skill.replaces):
            for tags in (sheet.trained, sheet.doubled):
                if old in tags:
                    tags.add(skill.name)
            for part in sheet.parts.get(old, ()):
                sheet.add(skill.name, *part)
            if old in sheet.edges:
                sheet.favour([skill.name], sheet.edges[old])
