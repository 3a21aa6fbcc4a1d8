"""How a turn is played when nobody chooses, through the same actions that a person takes."""

from steelmud_kit.men_at_arms.blows import COMPANY, Fighter
from steelmud_kit.men_at_arms.field import CONTACT, Field
from steelmud_kit.men_at_arms.lists import SETS
from steelmud_kit.men_at_arms.turns import Play

MOST_ROUNDS = 200  # at a stretch


def chosen_target(field: Field, targets: list[Fighter]) -> Fighter:
    """The company falls on whoever has most zones injured. Foes pair off."""
    if field.actor.side == COMPANY:
        return max(targets, key=lambda one: one.man.points.count(0))
    rank = sum(one.side != COMPANY for one in field.fighters[: field.place])
    return targets[rank % len(targets)]


def _is_charged_after(field: Field, paces: int) -> bool:
    chargers = (one for one in field.enemies() if one.man.weapon.kind == "melee")
    return any(field.gap(one) - paces <= one.pace + one.man.weapon.reach for one in chargers)


def take_turn(play: Play) -> None:
    play.open_round()
    field, man = play.field, play.field.actor.man
    sidearm = next((one for one in man.figures.weapons if one.kind == "melee"), None)
    if field.acted:
        pass
    elif sidearm and field.weapon is not man.weapon:
        play.draw(sidearm.name)
    elif targets := field.targets():
        play.attack(chosen_target(field, targets))
    elif SETS in man.weapon.notes and _is_charged_after(field, field.paces_left):
        play.move(field.paces_left)
        play.set_weapon()
    else:
        play.move(min(field.paces_left + field.actor.pace, field.room + CONTACT - man.weapon.reach))
    play.end_turn()


def play_rounds(play: Play, rounds: int = MOST_ROUNDS) -> None:
    last = play.field.round + rounds
    while play.field.winner is None and play.field.round < last:
        take_turn(play)


def close(play: Play) -> None:
    """Play on until it is the turn of someone who can strike."""
    while play.field.winner is None and not play.field.targets():
        take_turn(play)
