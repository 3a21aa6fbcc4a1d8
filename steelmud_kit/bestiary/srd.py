"""The SRD 5.1 monsters. Each is read and converted exactly as a pasted block is."""

from functools import cache

from steelmud_kit.bestiary.srd_rows import entries, monsters
from steelmud_kit.bestiary.srd_wording import block_text
from steelmud_kit.statblocks import Conversion, read_statblocks

PREFIX = "srd-"


@cache
def conversion(creature_id: str) -> Conversion:
    row = monsters()[creature_id.removeprefix(PREFIX)]
    [block] = read_statblocks(block_text(row, entries()[row.id]))
    return Conversion(creature_id, block)
