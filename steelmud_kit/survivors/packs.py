"""Gear on the move: from one survivor to another, and between the body and the pack."""

from attrs import define, evolve

from steelmud_kit.entries import Index, fold
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.carried import PLAIN, Carried
from steelmud_kit.rules.gear import Good, Item
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.survivors import shop
from steelmud_kit.survivors.build import MOST_ITEMS, Parcel, Survivor, own_rows, place_of


@define
class Baggage:
    build: Survivor  # a rule may put another in its place


UNPACKED: Moment[Baggage] = Moment("a survivor goes through their gear after a fight")


def spare_called(build: Survivor, name: str) -> Parcel | None:
    """By its label, which tells a worn piece from a sound one, or else by any of its names."""
    labelled = (one for one in build.spare if one.label == name)
    named = (one for one in build.spare if fold(str(name)) in map(fold, [one.piece.name, *one.piece.row.names()]))
    return next(labelled, None) or next(named, None)


def parting(build: Survivor, item: str, spare: bool = False) -> tuple[Survivor, Parcel]:
    """Without one item, and that item with all that goes with it. Of several vials, the first to spoil goes."""
    if spare:
        if not (parcel := spare_called(build, item)):
            raise SteelMudError(f"{build.name} has no spare {item}.")
        return evolve(build, spare=shop.less_one(build.spare, parcel)), parcel
    piece = build.piece(name := shop.carried(build, item))
    clock = min(shop.clocks_of(build, piece.row), key=lambda clock: clock.left, default=None)
    gone = max(0, piece.row.uses - shop.uses_left(build, piece.row)) if isinstance(piece.row, Good) else 0
    lighter = evolve(build, spoiling=shop.less_one(build.spoiling, clock)) if clock else build
    return shop.without(lighter, name), Parcel(
        piece, build.toll.worn.count(name), gone, clock, shop.share_of(build, name)
    )


def receiving(build: Survivor, parcel: Parcel) -> Survivor:
    """With one more item. It is a spare if its place is taken."""
    if shop.displaced(build, parcel.piece):
        return _packing(build, parcel)
    row, now = parcel.piece.row, shop.holding(build, parcel.piece, parcel.kept)
    if parcel.gone:
        now = evolve(now, toll=shop.counting(now, row, shop.uses_left(now, row) - parcel.gone))
    toll = evolve(now.toll, worn=(*now.toll.worn, *now.gear[-1:] * parcel.wear))
    return evolve(now, toll=toll, spoiling=(*now.spoiling, *filter(None, [parcel.clock])))


def _packing(build: Survivor, parcel: Parcel) -> Survivor:
    if len(build.spare) >= MOST_ITEMS:
        raise SteelMudError(f"A survivor can carry {MOST_ITEMS} spare pieces.")
    return evolve(build, spare=(*build.spare, parcel))


def stowing(build: Survivor, item: str) -> Survivor:
    """With a piece of armour or a shield taken off, and kept."""
    lighter, parcel = parting(build, item)
    if not place_of(parcel.piece.row):
        raise SteelMudError(f"Only armour and shields are taken off, and the {parcel.piece.name} is neither.")
    return _packing(lighter, parcel)


def wearing(build: Survivor, item: str) -> Survivor:
    """With a spare put on. What was in its place becomes a spare."""
    build, parcel = parting(build, item, spare=True)
    old = shop.displaced(build, parcel.piece)
    return receiving(stowing(build, old) if old else build, parcel)


def altered(build: Survivor, piece: Carried) -> Survivor:
    """With this in place of what is carried under its name."""
    return evolve(build, rows=own_rows([*(one for one in build.rows if one.name != piece.name), piece]))


def renewed(piece: Carried, own: Index[Item]) -> Carried:
    """With the row that a GM's tables now give for it. If they give none, it keeps the one that it has."""
    row = (evolve(piece.make, marks=()) == PLAIN and own.get(piece.name)) or own.get(piece.row.name)
    return evolve(piece, row=row) if isinstance(row, type(piece.row)) else piece


def refitted(build: Survivor, own: Index[Item]) -> Survivor:
    """With every item renewed. A piece whose new row moves it to a place that is taken becomes a spare."""
    build = evolve(build, spare=tuple(evolve(one, piece=renewed(one.piece, own)) for one in build.spare))
    for name in dict.fromkeys(build.gear):
        if (new := renewed(old := build.piece(name), own)) != old:
            taken = place_of(new.row) != place_of(old.row) and shop.displaced(build, new)
            build = altered(build, new)
            build = stowing(build, name) if taken else build
    return build
