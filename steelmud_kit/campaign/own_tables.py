"""Brings a campaign into line with the tables in its folder. It keeps copies, so it opens whole without them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from steelmud_kit.bestiary import listings
from steelmud_kit.bestiary.own_foes import OwnFoe
from steelmud_kit.bestiary.own_tables import NO_TABLES, Tables, tables_in, write_examples
from steelmud_kit.campaign.slots import Slot
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature, derive

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign


@frozen
class InUse:
    """Marks a campaign that has taken up tables. The others need not be searched for rows that have gone."""


IN_USE = Slot("own tables", InUse, "the record of your own tables")


def tables_of(campaign: Campaign) -> Tables:
    """A folder that cannot be listed has none."""
    with suppress(SteelMudError):
        return tables_in(campaign.path.parent)
    return NO_TABLES


def take_up(campaign: Campaign) -> Tables:
    """As one change, give everyone the rows that the files now hold. Nothing is written if nothing differs."""
    tables = tables_of(campaign)
    wanted, was = InUse() if tables.files else None, campaign.read(IN_USE).value
    if wanted != was or (wanted and any(_differences(campaign, tables))):
        with campaign.edit("your own tables") as edit:
            edit.put(campaign.read(IN_USE), wanted)
            for old, new in list(_differences(campaign, tables)):
                if old and new:
                    campaign.replace(old, new)
                elif old:
                    campaign.remove(old)
                elif new:
                    campaign.add(new)
    return tables


def _differences(campaign: Campaign, tables: Tables) -> Iterator[tuple[Creature | None, Creature | None]]:
    foes = {row.id: derive(row, campaign.rules_now()) for row in tables.foes}
    for old in campaign.roster:
        new: Creature | None
        if old.id in foes:
            new = foes.pop(old.id)
        elif isinstance(old.build, OwnFoe) and not tables.problems:
            new = None if old.id in listings() else old.rebuilt(withdrawn=True)
        else:
            new = tables.fitted(old)
        if new != old:
            yield old, new
    yield from ((None, new) for new in foes.values())


def start_tables(campaign: Campaign) -> list[Path]:
    """Write the example files that the campaign's folder lacks, and take them up."""
    written = write_examples(campaign.path.parent)
    take_up(campaign)
    return written
