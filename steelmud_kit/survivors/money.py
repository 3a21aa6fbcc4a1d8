"""Money, which is counted in copper and spoken of in silver."""

import re

from steelmud_kit.entries import MINUS_SIGNS, as_text, quoted
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.tables import figures_in

TRADE = figures_in("trade")
SILVER = TRADE["copper_in_silver"]
COINS = {"gp": SILVER * TRADE["silver_in_gold"], "sp": SILVER, "cp": 1}
SUM = re.compile(r"(\d{1,9}(?:\.\d)?) ?(gp|sp|cp|$) ?")


def coins(copper: int) -> str:
    silver, copper = divmod(copper, SILVER)
    return " ".join(f"{count} {coin}" for count, coin in ((silver, "SP"), (copper, "CP")) if count) or "nothing"


def in_gold(copper: int) -> str:
    """A sum in the largest coins, as a ledger gives it."""
    gold, rest = divmod(abs(copper), COINS["gp"])
    parts = [f"{gold:,} GP"] * bool(gold) + [coins(rest)] * bool(rest)
    return "−" * (copper < 0) + (" ".join(parts) or "0 SP")


def copper_in(typed: object, what: str) -> int:
    """The copper in a sum such as 12, 12.5, −3 or "1 GP 4 CP". A bare number is silver."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", " ".join(as_text(typed).translate(MINUS_SIGNS).lower().split()))
    unsigned = text[1:].lstrip() if text.startswith(("+", "-")) else text
    amounts = [round(float(count) * COINS[coin or "sp"], 1) for count, coin in SUM.findall(unsigned)]
    if not amounts or SUM.sub("", unsigned) or any(amount % 1 for amount in amounts):
        given = quoted(typed) if text else "a blank"
        raise SteelMudError(f"{what} must be a sum such as 12, 12.5 or 12 SP 5 CP, not {given}.")
    return int(sum(amounts)) * (-1 if text.startswith("-") else 1)
