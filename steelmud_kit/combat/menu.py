"""All that a fighter might try. Whether a deed is legal is for the deed itself to say, when it is tried."""

from collections.abc import Callable, Iterator
from functools import partial

from steelmud_kit.combat import actions, attacking, holds, moving, vials, wrestling
from steelmud_kit.combat.blows import in_hand
from steelmud_kit.combat.deeds import OFFERED, PREPARING, Deed, Doing, Menu, at_the_dying, require, spares_doer
from steelmud_kit.combat.economy import Time, quickest, spend, spend_reaction
from steelmud_kit.combat.field import gap
from steelmud_kit.combat.fight import Fight
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.attacks import Blast, Remark
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.fighter import UP, Fighter

SHAKEN_OFF = {"Hobbled": "Pull out the caltrops", "Burning": "Beat out the flames"}


def deeds_of(fight: Fight, doer: Fighter) -> list[Deed]:
    """Before Initiative there are only preparations, and out of turn only Reactions."""
    menu = Menu(fight, doer)
    if doer.state != UP or doer.status.helpless:
        return []
    if not fight.order:
        fight.fire(doer, PREPARING, menu)
    elif doer is not fight.actor:
        menu.deeds += _reactions(doer)
    else:
        menu.deeds += [*_attacks(fight, doer), *_holds(fight, doer)]
        fight.fire(doer, OFFERED, menu)
        menu.deeds += [*vials.deeds(fight), *_objects(fight, doer), *_moves(fight, doer), *_others(fight, doer)]
    return menu.deeds


def _strike(swing: Swing, time: Time, play: Callable[[Doing], object], name: str = "{}") -> Deed:
    name = name.format(swing.name)
    return Deed(name=name, group="Attack", time=time, play=play, aim="enemy", feet=swing.carries, swing=swing)


def _attacks(fight: Fight, doer: Fighter) -> Iterator[Deed]:
    for swing in doer.creature.attacks:
        yield _strike(swing, "attack", lambda d: attacking.attack(d.fight, d.swing, d.target))
    if second := attacking.second_weapon(fight):
        yield _strike(second, "Bonus Action", lambda d: attacking.off_hand(d.fight, d.target))
    if fight.opened:
        opened = doer.creature.swing(fight.opened[0])
        yield _strike(opened, "Bonus Action", lambda d: attacking.follow_up(d.fight, d.target), "Follow up with {}")
    yield from (_blast(blast) for blast in doer.creature.blasts if attacking.blast_ready(doer, blast))


def _blast(blast: Blast) -> Deed:
    return Deed(
        name=blast.name,
        group="Attack",
        time="Action",
        play=lambda d: attacking.unleash(d.fight, blast, d.targets),
        vet=spares_doer,
        aim="area" if blast.targets > 1 else "enemy",
        feet=blast.feet,
        catches=blast.targets,
    )


def _holds(fight: Fight, doer: Fighter) -> Iterator[Deed]:
    deed = partial(Deed, group="Wrestle", time="Action")
    for swing in doer.creature.attacks:
        aimed = partial(deed, aim="enemy", feet=swing.reach, swing=swing)
        if wrestling.can_execute(swing):
            yield aimed(
                name=f"Execution with {swing.name}",
                vet=lambda d: wrestling.vet_execution(d.swing, d.target),
                play=lambda d: wrestling.execute(d.fight, d.swing, d.target),
            )
        if "Hook" in swing.properties and not swing.ranged:
            yield aimed(
                name=f"Hook with {swing.name}",
                time="attack",
                vet=lambda d: attacking.vet_hook(d.doer, d.swing, d.target),
                play=lambda d: attacking.hook(d.fight, d.swing, d.target),
            )
    if victim := holds.victim_of(fight, doer):
        yield deed(name="Pin", play=lambda d: wrestling.pin(d.fight), summary=f"Bear {victim.name} to the ground.")
        yield deed(name="Let go", time="free", play=lambda d: wrestling.release(d.fight))
    seizing = partial(deed, aim="enemy", feet=ARMS_LENGTH, vet=lambda d: wrestling.vet_clinch(d.fight, d.target))
    yield seizing(name="Clinch", play=lambda d: wrestling.clinch(d.fight, d.target))
    yield deed(name="Break the hold", play=lambda d: wrestling.break_hold(d.fight))
    yield deed(name="Escape", play=lambda d: actions.break_free(d.fight))


def _objects(fight: Fight, doer: Fighter) -> Iterator[Deed]:
    deed = partial(Deed, group="Items", time=quickest(fight, "quick item"))
    lost = [effect.item for effect in doer.bearing("Disarmed")]
    for swing in doer.creature.attacks:
        if "Loading" in swing.properties:
            name = f"Reload {swing.name}"
            yield deed(name=name, time="Action", swing=swing, play=lambda d: actions.reload(d.fight, d.swing))
        elif swing.thrown and swing.base in doer.spent:
            lost.append(swing.base)
    for weapon in dict.fromkeys(lost):
        yield deed(name=f"Pick up {weapon}", subject=weapon, play=lambda d: actions.pick_up(d.fight, d.deed.subject))
    if doer.slung and doer.creature.shield_ac:
        yield deed(name="Take up the shield", time="free", play=lambda d: actions.unsling(d.fight))
    tending = partial(deed, time=actions.tending_time(fight), aim="anyone", feet=ARMS_LENGTH, vet=at_the_dying)
    yield tending(name="Stabilise", play=lambda d: actions.tend(d.fight, d.target))


def _advance(doing: Doing) -> None:
    fight, target = doing.fight, doing.target
    within = max(ARMS_LENGTH, gap(doing.doer, target) - doing.feet) if doing.feet else ARMS_LENGTH
    if moving.stride(fight, target, within)[0] <= 0:
        raise IllegalActionError(f"{doing.doer.name} can get no nearer to {target.name}.")
    moving.approach(fight, target, within)


def _retreat(doing: Doing) -> None:
    moving.withdraw(doing.fight, doing.target, doing.feet or moving.feet_left(doing.fight))


def _moves(fight: Fight, doer: Fighter) -> Iterator[Deed]:
    deed = partial(Deed, group="Move", time="move")
    yield deed(name="Get up", play=lambda d: moving.rise(d.fight))
    yield deed(name="Advance", play=_advance, aim="anyone")
    yield deed(name="Back away", play=_retreat, aim="anyone")
    if doer.mounted or doer.creature.mount:
        yield deed(name="Dismount" if doer.mounted else "Mount", play=lambda d: moving.change_seat(d.fight))
    names: dict[Time, str] = {quickest(fight, "quick dash"): "Quick {}", "Action": "{}"}
    for time, name in names.items() if doer.speed else ():
        yield deed(name=name.format("Dash"), time=time, play=lambda d: actions.dash(d.fight, d.deed.time))
        if doer.contacts and not fight.disengaged:
            yield deed(name=name.format("Disengage"), time=time, play=lambda d: actions.disengage(d.fight, d.deed.time))


def _others(fight: Fight, doer: Fighter) -> Iterator[Deed]:
    deed = partial(Deed, group="Other", time="Action")
    for condition, name in SHAKEN_OFF.items():
        if any(one.side == doer.side and condition in one.status.names for one in fight.fighters):
            yield deed(
                name=name,
                subject=condition,
                aim="friend",
                feet=ARMS_LENGTH,
                vet=lambda d: require(d.target.bearing(d.deed.subject), f"{d.target.name} is not {d.deed.subject}."),
                play=lambda d: actions.shake_off(d.fight, d.deed.subject, d.target),
            )
    if not doer.status.rooted:
        yield deed(name="Dodge", play=lambda d: actions.dodge(d.fight))
    yield deed(
        name="Help",
        aim="ally",
        feet=actions.help_offered(fight).feet,
        vet=lambda d: require(d.target.state == UP, f"{d.target.name} is down."),
        play=lambda d: actions.help_ally(d.fight, d.target),
    )
    if not doer.status.unseen:
        yield deed(name="Hide", play=lambda d: actions.hide(d.fight))
    if doer.stamina < doer.creature.max_stamina:
        yield deed(name="Catch Your Breath", play=lambda d: actions.catch_breath(d.fight))
    for swing in doer.creature.attacks:
        if in_hand(doer, swing):
            yield deed(name=f"Ready {swing.name}", swing=swing, play=lambda d: actions.ready(d.fight, d.swing))
    yield _narrated(Remark("Use an Object", "The GM says what comes of it."), quickest(fight, "quick item"))
    for remark in doer.creature.remarks:
        if remark.time == "Action" or remark.time == "Bonus Action":
            yield _narrated(remark, remark.time)


def _reactions(doer: Fighter) -> Iterator[Deed]:
    if swing := attacking.readied_swing(doer):
        yield _strike(
            swing, "Reaction", lambda d: attacking.loose_readied(d.fight, d.doer, d.swing, d.target), "Readied {}"
        )
    for remark in doer.creature.remarks:
        if remark.time == "Reaction":
            yield _narrated(remark, remark.time)


def _narrated(remark: Remark, time: Time) -> Deed:
    """Something that the engine cannot apply. It spends the time, and leaves the rest to the GM."""

    def play(doing: Doing) -> None:
        if time == "Reaction":
            spend_reaction(doing.fight, doing.doer)
        else:
            spend(doing.fight, time)
        doing.fight.note(doing.doer, remark.name, "the GM's to run", remark.text)

    return Deed(name=remark.name, group="Other", time=time, play=play, summary=remark.text)
