"""Times the town and the ledgers, in a new campaign and after three years."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import steelmud_kit as sm
from steelmud_kit.panels.desk import Desk
from steelmud_kit.panels.ledger import LedgerPanel
from steelmud_kit.panels.town import TownPanel
from steelmud_kit.town.outlooks import sharpening
from tests.reading import control


def timed(name, call, times=5):
    taken = []
    for _ in range(times):
        start = process_time()
        call()
        taken.append(process_time() - start)
    print(f"  {name}: {1000 * median(taken):,.0f} ms")


def wound(campaign):
    for one, injury in zip(campaign.party().values(), ["Shattered Bone", "Septic Wound", "Concussion"], strict=False):
        campaign.replace(one, sm.career(one).injure(injury).with_hp(2).creature)


def measure(path, survivors, years):
    print(f"{survivors} survivors, {years} years in")
    with sm.Campaign.open(path) as campaign:
        campaign.add(sm.career(sm.random_survivor(seed=n)).with_purse(500).creature for n in range(survivors))
        for _ in range(years):
            campaign.pass_days(365)
        wound(campaign)
        stay = campaign.town
        timed("the first outlook", lambda: next(filter(None, sharpening(stay))), 1)
        timed("the whole outlook", lambda: sm.outlook(stay), 1)
        timed("rest or march", lambda: sm.rest_or_march(stay, campaign.road.journey, rests=[0, 7, 30]), 1)
        timed("the silver ledger as CSV", lambda: sm.ledger_csv(campaign), 1)
    desk = Desk(path)
    with desk.lock:  # which holds back the work in the background
        town = desk.panel(TownPanel)
        for name in ("Pass a day", "Pass a week"):
            message = {"act": control(town.bar, name)["data-act"], "values": []}
            timed(name, lambda message=message: town.bar.receive(message))
        timed("open the Ledger tab", lambda: desk.panel(LedgerPanel), 1)
        desk.front = ledger = desk.panel(LedgerPanel)
        timed("write a note", lambda: ledger.journal.receive({"act": '["note"]', "values": [{"text": "A comet"}]}))
        desk.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        measure(Path(folder) / "new.sqlite", 4, 0)
        measure(Path(folder) / "old.sqlite", 12, 3)
