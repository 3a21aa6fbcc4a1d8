"""Path of the Devout. Iron Faith needs only its row in `tables/perks.csv`."""

from steelmud_kit.combat.deeds import OFFERED, Doing, Menu, require
from steelmud_kit.combat.fight import Fight
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.perks.using import offer, takes_up
from steelmud_kit.rules.effects import PRONE, inflict, relieve
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.vitality import ALLY_DROPPING, Harm, heal, regain_stamina

TRIAGED: Moment[Fighter] = Moment("a patient has had Battlefield Triage")


@perk("Battlefield Triage", OFFERED)
def battlefield_triage(menu: Menu, row: Perk) -> None:
    def play(doing: Doing) -> None:
        fight, patient = doing.fight, doing.target
        heal(fight, patient, max(1, fight.rules.proficiency))
        fight.note(patient, row.name, f"back to {patient.hp} HP")
        fight.fire(doing.doer, TRIAGED, patient)

    offer(menu, row, play, "ally", vet=lambda d: require(d.target.hp < d.target.max_hp, f"{d.target.name} is unhurt."))


@perk("Medicus Mastery", TRIAGED)
def medicus_mastery(patient: Fighter, row: Perk) -> None:
    regain_stamina(patient, row.amount)


@perk("Zealous Rally", OFFERED)
def zealous_rally(menu: Menu, row: Perk) -> None:
    def vet(doing: Doing) -> None:
        ally = doing.target
        require(ally.state == UP and ally.stamina < ally.creature.max_stamina, f"{ally.name} needs no Stamina.")

    def play(doing: Doing) -> None:
        ally = doing.target
        regain_stamina(ally, row.amount)
        doing.fight.note(ally, row.name, f"back to {ally.stamina} Stamina")

    offer(menu, row, play, "ally", vet=vet)


@perk("Absolution", OFFERED)
def absolution(menu: Menu, row: Perk) -> None:
    def vet(doing: Doing) -> None:
        target, condition = doing.target, doing.deed.subject
        passing = condition in target.status.names and condition not in target.creature.afflictions
        require(passing, f"{target.name} is not {condition} in a way that {row.name} can end.")

    def play(doing: Doing) -> None:
        target, condition = doing.target, doing.deed.subject
        relieve(target, condition)
        doing.fight.note(target, row.name, f"no longer {condition}")

    for condition in row.inflicts:
        offer(menu, row, play, "friend", condition, subject=condition, vet=vet)


@perk("The Miracle", ALLY_DROPPING)
def miracle(dropping: tuple[Fighter, Harm], row: Perk) -> None:
    devout, harm = dropping
    fight, ally = harm.scene, harm.fighter
    if isinstance(fight, Fight) and not harm.left and takes_up(fight, devout, row):
        harm.spare(row.name, row.amount)
        if ally.contacts and ally.speed and fight.dice.agrees(f"Crawl {row.feet} feet clear", ally.name):
            inflict(fight, ally, PRONE)
            fight.step_back(ally, fight.fighters[ally.contacts[0]], row.feet)
