"""Modified fifth edition: a cut at a Wounded enemy's hand or foot."""

from functools import partial

from steelmud_kit.combat import attacking
from steelmud_kit.combat.deeds import OFFERED, Deed, Doing, Menu, require
from steelmud_kit.optional.combat_figures import COMBAT_FIGURES
from steelmud_kit.perks.using import weapons
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.fighter import UP
from steelmud_kit.rules.injuries import injure
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.vitality import CON_SAVE

RULE = "Sever"
PARTS = {"hand": "Maimed Hand", "foot": "Maimed Foot"}


def _cuts(swing: Swing) -> bool:
    return not swing.ranged and bool(swing.physical and swing.physical.type == "slashing")


def _vet(part: str, doing: Doing) -> None:
    target = doing.target
    require(target.state == UP and target.wounded, f"{target.name} must be on their feet and Wounded.")
    whole = PARTS[part] not in target.creature.injuries and (target.creature.humanoid or part == "foot")
    require(whole, f"{target.name} has no {part} to lose.")


def _sever(part: str, doing: Doing) -> None:
    fight, target = doing.fight, doing.target
    blow = attacking.attack(fight, doing.swing, target)
    if blow.verdict and blow.taken and blow.target is target and target.state == UP:
        dc = blow.taken + COMBAT_FIGURES["sever_proficiencies"] * fight.rules.proficiency
        if not check(fight, target, CON_SAVE, dc, RULE, against=doing.doer):
            fight.note(target, RULE, PARTS[part])
            injure(fight, target, PARTS[part])


@optional(RULE, OFFERED)
def sever(menu: Menu, _row: OptionalRule) -> None:
    fight, side = menu.fight, menu.doer.side
    if fight.blunted or not any(one.side != side and one.state == UP and one.wounded for one in fight.fighters):
        return
    menu.deeds += [
        Deed(
            name=f"Sever a {part} with {swing.name}",
            group="Attack",
            time="attack",
            aim="enemy",
            feet=swing.reach,
            swing=swing,
            vet=partial(_vet, part),
            play=partial(_sever, part),
            sure=True,
            summary=f"If it hits, a failed Con save against the damage plus twice Proficiency leaves a {injury}.",
        )
        for swing in weapons(menu.doer, _cuts)
        for part, injury in PARTS.items()
    ]
