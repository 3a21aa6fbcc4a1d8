"""A coat of arms for each survivor, drawn from their name."""

from zlib import crc32

from markupsafe import Markup

COLOURS = ("#9c2a25", "#2f5f8f", "#35683f", "#5f3d73", "#4b5157", "#9a5520")
METALS = ("#e3bf62", "#ece6d8")
CHARGES = (
    "M0 31 20 12 40 31V42L20 23 0 42Z",  # chevron
    "M0 0H7L40 37V48L0 6Z",  # bend
    "M16 0h8v15h16v8H24v25h-8V23H0v-8h16Z",  # cross
    "M0 15h40v12H0Z",  # fess
    "M20 0h20v22H0v26h20Z",  # quarterly
    "M20 6 32 22 20 38 8 22Z",  # lozenge
    "M0 0h40v11l-7 6-6.5-6-6.5 6-6.5-6L7 17 0 11Z",  # chief indented
    "M8 0h7v48H8ZM25 0h7v48h-7Z",  # pallets
    "M6 0h28L20 38Z",  # pile
    "M0 0h5L20 15 35 0h5v5L25 20 40 36v9L20 25 0 45v-9L15 20 0 5Z",  # saltire
)
SHIELD = Markup(
    '<svg class="sm-pt-crest" viewBox="0 0 40 48" aria-hidden="true">'
    '<path d="M0 0h40v48H0Z" fill="{}"/><path d="{}" fill="{}"/></svg>'
)


def arms_of(name: str) -> tuple[str, str, str]:
    """The field's colour, the charge's outline and its metal."""
    rest, charge = divmod(crc32(name.encode()), len(CHARGES))
    rest, colour = divmod(rest, len(COLOURS))
    return COLOURS[colour], CHARGES[charge], METALS[rest % len(METALS)]


def crest(name: str) -> Markup:
    return SHIELD.format(*arms_of(name)) if name else SHIELD.format("#9d917f", "", "none")
