"""A campaign: its creatures and its house rules, in a file that several pages can share."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from attrs import frozen

from steelmud_kit.bestiary.own_tables import Tables
from steelmud_kit.campaign import calendar, companions, events, fights, journal, own_tables, road, tourneys
from steelmud_kit.campaign.archive import Archive
from steelmud_kit.campaign.encounters import ENCOUNTER, Encounter, InHand
from steelmud_kit.campaign.foes import Foes
from steelmud_kit.campaign.keeper import RULES, Edit
from steelmud_kit.campaign.ledgers import Ledger
from steelmud_kit.campaign.road import Road
from steelmud_kit.campaign.slots import Saved, Slot
from steelmud_kit.campaign.store import Change, Store
from steelmud_kit.dice import Source
from steelmud_kit.entries import choices, file_path, given_name, of_kind, revised, several
from steelmud_kit.errors import StaleError, SteelMudError
from steelmud_kit.forecasts import Forecast
from steelmud_kit.rules.creature import Creature, agreed
from steelmud_kit.rules.house import STANDARD, Rules, chosen_rules
from steelmud_kit.survivors import Survivor, career, ready_made
from steelmud_kit.tourney.events import Butts, Fray
from steelmud_kit.town import Town
from steelmud_kit.town.dates import Date
from steelmud_kit.tracker import Tracker
from steelmud_kit.travel import Journey
lazy from steelmud_kit.campaign import men_at_arms
lazy from steelmud_kit.men_at_arms import Company, Skirmish

CREATURES = "creature/"


@frozen
class Retired:
    ids: tuple[str, ...] = ()


RETIRED = Slot("retired", Retired, "the list of retired survivors")


def creature_slot(creature_id: str) -> Slot[Creature]:
    return Slot(f"{CREATURES}{creature_id}", Creature, "one of its creatures")


class Campaign(Archive):
    def __init__(self, path: str | PathLike[str]) -> None:
        super().__init__(Store(file_path(path)))
        self._rules_seen: Saved[Rules] | None = None

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Campaign:
        """Open a campaign file, creating it if it is missing."""
        campaign = cls(path)
        with suppress(SteelMudError):  # one that is damaged or cannot be written still opens
            campaign.take_up_tables()
        return campaign

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Campaign:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Campaign {self.path.name}>"

    @property
    def path(self) -> Path:
        return self.store.path

    def history(self) -> list[Change]:
        """Every change, oldest first: its number, its time in UTC and its label."""
        return self.store.changes()

    @property
    def rules(self) -> Rules:
        """Setting them is refused if another page has changed them since they were last read here."""
        self._rules_seen = self.read(RULES)
        return self._rules_seen.value or STANDARD

    @rules.setter
    def rules(self, rules: Rules) -> None:
        with self.edit("house rules") as edit:
            for creature in self.roster:
                creature.under(chosen_rules(rules))  # refuses rules under which it would have no figures
            edit.put(self._rules_seen or self.read(RULES), chosen_rules(rules))
            saved = self.read(RULES)
        self._rules_seen = saved

    def set_rules(self, **changes: Any) -> None:
        """Change some house rules, and keep the others as they are now."""
        with self.edit("house rules"):
            self.rules = revised(self.rules, "house rule", changes)

    def switch_on(self, *names: str) -> None:
        """Switch optional rules on, with any that they need."""
        with self.edit("house rules"):
            self.rules = self.rules.switch_on(*names)

    def switch_off(self, *names: str) -> None:
        """Switch optional rules off, with any that need them. What they have recorded is kept."""
        with self.edit("house rules"):
            self.rules = self.rules.switch_off(*names)

    @property
    def roster(self) -> list[Creature]:
        """Every creature that has been added, in that order, under the campaign's rules."""
        return [saved.value for saved in self.read_all(CREATURES, creature_slot) if saved.value]

    def survivors(self) -> dict[str, Creature]:
        """By id: the campaign's own survivors, and then the ready-made ones as play has left them. None is retired."""
        return self._survivors(retired=False)

    def retired(self) -> dict[str, Creature]:
        """By id: the survivors who are kept off the lists."""
        return self._survivors(retired=True)

    def every_survivor(self) -> dict[str, Creature]:
        """By id, retired or not."""
        return self.survivors() | self.retired()

    def _survivors(self, retired: bool) -> dict[str, Creature]:
        away = (self.read(RETIRED).value or Retired()).ids
        stored = {one.id: one for one in self.roster if isinstance(one.build, Survivor)}
        ready = {one.id: stored.pop(one.id, one) for one in self._examples()}
        return {key: one for key, one in (stored | ready).items() if (key in away) == retired}

    def closing(self, edit: Edit) -> None:
        companions.follow_keepers(self, edit)
        journal.write_up(self, edit)

    @property
    def today(self) -> Date:
        return journal.today(self)

    def set_season(self, season: str) -> None:
        """Make today the first day of another season."""
        calendar.set_season(self, season)

    @property
    def town(self) -> Town:
        """The party in its lodgings, with its standing orders. Setting it saves those."""
        return calendar.town(self, road.on_the_road(self))

    @town.setter
    def town(self, town: Town) -> None:
        calendar.keep(self, town)

    def pass_days(self, days: int | str = 1, *, dice: Source | None = None) -> None:
        """Spend days in town."""
        calendar.pass_days(self, days, dice)

    def rest_until_fit(self) -> int:
        """Spend days in town until all are fit, or a bill goes unpaid. Returns how many."""
        return calendar.rest_until_fit(self)

    @property
    def ledger(self) -> Ledger:
        """The journal, and the accounts of coin, Renown, favours and holdings."""
        return Ledger(self)

    def _examples(self) -> list[Creature]:
        return list(map(self.tables.fitted, ready_made(rules=self.rules_now())))

    def companions(self) -> dict[str, Creature]:
        """By id: the animals of the survivors who are not retired."""
        return companions.companions_of(self)

    @property
    def tables(self) -> Tables:
        """The GM's own weapons, armour and foes, as the files in the campaign's folder now have them."""
        return own_tables.tables_of(self)

    def take_up_tables(self) -> Tables:
        """Give the campaign's survivors and foes the rows that those files now hold. Opening it does this too."""
        return own_tables.take_up(self)

    @property
    def road(self) -> Road:
        """The journey in hand, and all that can be done with it."""
        return Road(self)

    def travel(self, days: int = 1, *, in_camp: bool = False, dice: Source | None = None) -> Journey:
        """Spend days on the road, or up to the journey's end."""
        return self.road.travel(days, in_camp=in_camp, dice=dice)

    def party(self) -> dict[str, Creature]:
        """By id: the living survivors for whom days pass. Once the GM has their own, untouched examples drop out."""
        survivors, stored = self.survivors(), {one.id for one in self.roster}
        only_examples = survivors.keys() <= {one.id for one in ready_made()}
        return {key: one for key, one in survivors.items() if not one.toll.dead and (only_examples or key in stored)}

    def retire(self, survivors: Creature | Iterable[Creature]) -> None:
        """Keep survivors off every list, ready-made ones included, until they are recalled."""
        with self.edit("retire survivors") as edit:
            self.set_retired(edit, [career(one).build.id for one in several(survivors)], True)

    def recall(self, survivors: Creature | Iterable[Creature]) -> None:
        """Bring retired survivors back, as they were."""
        with self.edit("recall survivors") as edit:
            self.set_retired(edit, [career(one).build.id for one in several(survivors)], False)

    def set_retired(self, edit: Edit, ids: Collection[str], retired: bool) -> None:
        """Retire or recall, as part of a larger edit."""
        if retired and not set(ids) <= {*self.survivors(), *self.retired()}:
            raise SteelMudError("Only a survivor who is in this campaign can retire from it.")
        saved = self.read(RETIRED)
        away = set((saved.value or Retired()).ids)
        now = sorted(away.union(ids) if retired else away.difference(ids))
        edit.put(saved, Retired(tuple(now)) if now else None)

    def foes(self) -> Foes:
        """By id: saved conversions, and then the bundled foes."""
        return Foes(
            {one.id: one for one in self.roster if not isinstance(one.build, Survivor)}, self.rules_now(), self.tables
        )

    @property
    def encounters(self) -> list[str]:
        """The names of the saved encounters."""
        return list(self._encounters())

    def encounter(self, name: str) -> dict[str, Any]:
        """A saved encounter, as the keywords of `forecast` and `fight`."""
        saved = self._encounters()
        chosen = saved.get(name) or saved[choices("encounter", saved)[name]]
        return chosen.keywords(self.survivors() | self.foes()) | {"rules": self.rules_now()}

    def _encounters(self) -> dict[str, Encounter]:
        if not (in_hand := self.read(ENCOUNTER).value):
            return {}
        titles = in_hand.titles(self.foes())
        return {titles[one.id]: one for one in in_hand.every if one.foes or one.name}

    def prepare(self, name: str, odds: Forecast) -> None:
        """Save the encounter that a forecast played, and open it in the panel. Its creatures are added if need be."""
        matchup = of_kind(odds, Forecast, "Give what forecast() returned, or a proposal's odds").matchup
        with self.edit("the new encounter") as edit:
            known, saved = self.survivors() | self.foes(), self.read(ENCOUNTER)
            if new := [one for one in dict.fromkeys((*matchup.party, *matchup.foes)) if one.id not in known]:
                self.add(new)
            details = {"name": given_name(name, "An encounter"), "party": tuple(one.id for one in matchup.party)}
            edit.put(saved, (saved.value or InHand((), ())).taking(matchup, **details))

    @property
    def fights(self) -> list[Tracker]:
        """Every fight, paused or ended, in the order in which they were started."""
        return [saved.value for saved in self.read_all(fights.FIGHTS, fights.fight_slot) if saved.value]

    def keep(self, fight: Tracker) -> Tracker:
        """Save a fight, and write it to the party if it has ended. Go on from the one that is returned."""
        if isinstance(fight, Fray):
            raise SteelMudError(f"A {fight.title} is saved with hold(), and written to the party with settle().")
        return fights.keep(self, fight)

    def hold(self, event: Fray | Butts) -> None:
        """Save a Grand Melee, a Pas d'Armes, an Archery or a Cast, and show it in the events panel."""
        events.keep(self, event)

    def settle(self, event: tourneys.Event) -> tourneys.Settlement:
        """Write a finished joust's wounds, or another event's wounds and stakes, to the party. It is done once."""
        return tourneys.settle(self, event)

    def unsettle(self, event: tourneys.Event) -> None:
        """Take that back."""
        tourneys.unsettle(self, event)

    @property
    def company(self) -> Company | None:
        """The company of Men-at-arms, as it stood before any skirmish in progress."""
        return game.company if (game := men_at_arms.kept(self)) else None

    @property
    def skirmish(self) -> Skirmish | None:
        """The skirmish of Men-at-arms that is in progress."""
        return game.skirmish if (game := men_at_arms.kept(self)) else None

    def keep_company(self, company: Company, skirmish: Skirmish | None = None) -> None:
        """Save a company of Men-at-arms, and any skirmish that it is in, in place of the last."""
        men_at_arms.keep(self, company, skirmish)

    def add(self, creatures: Creature | Iterable[Creature]) -> None:
        """Add one creature or several, all or none. Adding one that is already there changes nothing."""
        added, _ = agreed(several(creatures), self.rules_now())
        with self.edit(f"add {added[0].name if len(added) == 1 else f'{len(added)} creatures'}") as edit:
            for creature in agreed(added, self.rules_now())[0]:
                saved = self.read(creature_slot(creature.id))
                if saved.value not in {None, creature}:
                    raise StaleError(f"{creature.name} is already in the campaign, and differs. Use replace().")
                edit.put(saved, creature)

    def replace(self, old: Creature, new: Creature) -> Creature:
        """Put `new` in the place of `old`, unless that has changed since it was read. Returns it as stored.

        A ready-made survivor joins the roster when first changed.
        """
        (old, new), _ = agreed([old, new], self.rules_now())
        new = new.known_as(old.id)
        with self.edit(f"change {old.name}") as edit:
            edit.put(self.holding(old), new)
        return new

    def replace_all(self, old: Iterable[Creature], new: Iterable[Creature]) -> None:
        """Replace several, each with the one in the same place in `new`, all or none."""
        before, after = several(old), several(new)
        if len(before) != len(after):
            raise SteelMudError(f"{len(before)} creatures cannot be replaced with {len(after)}.")
        with self.edit("change several"):
            for pair in zip(before, after, strict=True):
                self.replace(*pair)

    def remove(self, creature: Creature) -> None:
        """Take a creature off the roster. Its past versions stay in the file."""
        [creature], _ = agreed([creature], self.rules_now())
        with self.edit(f"remove {creature.name}") as edit:
            edit.put(self.holding(creature), None)

    def holding(self, creature: Creature) -> Saved[Creature]:
        """The slot of a creature that has not changed since it was read, to write over in an edit."""
        saved = self.read(creature_slot(creature.id))
        held = saved.value or next((one for one in self._examples() if one.id == creature.id), None)
        if not held:
            raise SteelMudError(f"{creature.name} is not in this campaign.")
        if held != creature.under(held.rules):
            raise StaleError(f"{creature.name} has changed since. Take them from the roster again.")
        return saved
