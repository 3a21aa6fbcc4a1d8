"""What the road and last night's bed have left on a survivor."""

from steelmud_kit.rules.sheet import Sheet


def add_toll(sheet: Sheet) -> None:
    sheet.afflictions += sheet.toll.stages
