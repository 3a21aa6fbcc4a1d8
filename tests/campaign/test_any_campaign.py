"""Whatever is done to a campaign, in whatever order, its journal accounts for every coin and point of Renown."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign import calendar, party
from steelmud_kit.campaign.ledgers import LEDGERS
from tests.kit import foe
from tests.tourney.riding import entered, won
from tests.town.kit import folk
from tests.tracker.playing import staged

STEPS = 60


class Table:
    """A GM who does anything. Each public method is one thing that they might do."""

    def __init__(self, campaign, seed):
        self.campaign, self.random, self.events = campaign, Random(seed), []

    def _pick(self, among):
        if not (among := list(among)):
            raise sm.SteelMudError
        return self.random.choice(among)

    def _anyone(self):
        return self._pick(self.campaign.party().values())

    def _undo(self, slot):
        saved = self.campaign.read(slot)
        with self.campaign.edit(f"undo {saved.undoes}") as edit:
            edit.undo_whole(saved)

    def _on_the_party_tab(self, old, new):
        seen = self.campaign.read(party.PARTY)
        party.record(self.campaign, seen, "the sheet", seen.value or party.PartyBook(), party.Deed(), [(old, new)])

    def join(self):
        self._on_the_party_tab(None, folk(self._pick(["Ann", "Bo"]), hp=5, silver=self._pick([0, 3, 400])))

    def shop(self):
        one = self._anyone()
        self._on_the_party_tab(one, sm.career(one).buy("Dagger").creature)

    def award(self):
        one = self._anyone()
        self._on_the_party_tab(one, sm.career(one).award(silver=2, renown=1).creature)

    def undo_on_the_party_tab(self):
        party.take_back(self.campaign, self.campaign.read(party.PARTY))

    def die(self):
        self.campaign.replace(one := self._anyone(), sm.career(one).with_death().creature)

    def retire(self):
        self.campaign.retire(self._anyone())

    def recall(self):
        self.campaign.recall(self._pick(self.campaign.retired().values()))

    def remove(self):
        self.campaign.remove(self._anyone())

    def restore(self):
        self.campaign.restore(self._pick(self.campaign.removed()))

    def order(self):
        town, one = self.campaign.town, self._anyone()
        option = self._pick(town.options(one))
        self.campaign.town = town.order(one, option.activity, option.what).lodge(one, surgeon=True)

    def pass_days(self):
        self.campaign.pass_days(self._pick([1, 1, 4]))

    def undo_in_town(self):
        self._undo(calendar.TOWN)

    def pay(self):
        self.campaign.ledger.pay(self._anyone(), self._pick([-1, 5]), renown=self._pick([0, 1]))

    def owe(self):
        self.campaign.ledger.owe("The Church", "debt", self._pick([-2, 3]))

    def settle(self):
        self.campaign.ledger.settle(self._pick(self.campaign.ledger.held.claims))

    def hold(self):
        self.campaign.ledger.hold("The Mill", self._anyone(), self._pick([-30, 4]))

    def undo_in_the_ledger(self):
        self._undo(LEDGERS)

    def travel(self):
        self.campaign.travel(self._pick([1, 2]))

    def buy(self):
        self.campaign.road.buy(self._pick(["Supply", "Mule"]))

    def halt(self):
        self.campaign.road.halt()

    def abandon(self):
        self.campaign.road.abandon()

    def undo_on_the_road(self):
        self.campaign.road.undo()

    def fight(self):
        self.campaign.keep(staged([self._anyone()], [foe()]).damage(0, 2).end())

    def undo_a_fight(self):
        self.campaign.keep(self._pick(self.campaign.fights).undo())

    def ride(self):
        riders = [self._anyone(), folk("Hob")]
        self.events.append(event := won(entered(riders), self._pick(riders).name))
        self.campaign.settle(event)

    def unsettle(self):
        self.campaign.unsettle(self._pick(self.events[-1:]))

    def go_back(self):
        self.campaign.go_back(self._pick(self.campaign.earlier_days()))

    def go_back_before(self):
        self.campaign.go_back_before(self._pick(self.campaign.history()[-6:]))

    def undo_going_back(self):
        self.campaign.undo_going_back()


DEEDS = [name for name in vars(Table) if not name.startswith("_")]


def wealth(survivors):
    return {(one.id, what): getattr(one.build, what) for one in survivors for what in ("copper", "renown")}


def unexplained(campaign):
    gap = Counter(wealth((campaign.survivors() | campaign.retired()).values()))
    gap.subtract(wealth(sm.ready_made()))
    for entry in campaign.ledger.journal:
        gap.subtract({(entry.who, "copper"): entry.copper, (entry.who, "renown"): entry.renown})
    return {key: amount for key, amount in gap.items() if amount}


def state(campaign):
    held = campaign.today, campaign.survivors(), campaign.retired(), campaign.ledger.held, campaign.ledger.journal
    return (*held, campaign.earlier_days(), campaign.road.seen.value)


@pytest.mark.parametrize("seed", range(4))
def test_the_journal_accounts_for_everything_and_an_export_loses_none_of_it(folder, tmp_path, seed):
    with folder.open(folder.create("Played")) as campaign:
        table, done = Table(campaign, seed), []
        for _ in range(STEPS):
            with suppress(sm.SteelMudError):
                getattr(table, deed := table.random.choice(DEEDS))()
                done.append(deed)
            assert not unexplained(campaign), done
            assert all(entry.day <= campaign.today.day for entry in campaign.ledger.journal), done
        assert len(done) > STEPS / 4
        campaign.export(tmp_path / "played.json")
        with folder.open(folder.import_json(tmp_path / "played.json")) as imported:
            assert state(imported) == state(campaign)
