"""What can be done on a turn. Each action checks before it changes anything."""

from attrs import define

from steelmud_kit.dice import Source
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.men_at_arms.blows import COMPANY, Fighter, aim
from steelmud_kit.men_at_arms.field import CONTACT, Field
from steelmud_kit.men_at_arms.lines import PLAYERS, Line, counted
from steelmud_kit.men_at_arms.lists import FIGURES, SETS, Item
from steelmud_kit.men_at_arms.saves import save
from steelmud_kit.men_at_arms.wounds import wound

VERDICTS = ("The company holds the field.", "The company is beaten.")


@define
class Play:
    """A field in play. With no log it builds no explanations, which is how the odds are run."""

    field: Field
    dice: Source
    log: list[Line] | None = None

    def tell(self, *lines: Line) -> None:
        if self.log is not None:
            self.log += lines

    def open_round(self) -> None:
        if not (field := self.field).frenzy:
            field.frenzy = self.dice.die(FIGURES["frenzy_die"], "the Frenzy Die", PLAYERS)
            self.tell(Line(f"Round {field.round}", f"Frenzy +{field.frenzy}", "heading"))

    def end_turn(self) -> None:
        field = self.field
        field.walked, field.advanced, field.acted = 0, 0, False
        while field.winner is None:
            field.place = (field.place + 1) % len(field.fighters)
            if not field.place:
                field.round, field.frenzy = field.round + 1, 0
            actor = field.actor
            actor.is_set = False
            if actor.standing and not actor.turns_lost:
                return
            if actor.standing:
                actor.turns_lost -= 1
                self.tell(Line(f"{actor.name} reels, and loses the turn."))
        self.tell(Line(VERDICTS[field.winner], kind="heading"))

    def _must_have_action(self) -> Fighter:
        if self.field.acted:
            raise IllegalActionError(f"{self.field.actor.name} has taken this turn's action.")
        return self.field.actor

    def move(self, paces: int) -> None:
        """Toward the enemy, or away if negative. Going further than one Pace takes the action."""
        field, actor = self.field, self.field.actor
        most = field.paces_left + (0 if field.acted else actor.pace)
        if abs(paces) > most:
            raise IllegalActionError(f"{actor.name} can go {counted(most, 'pace')} more this turn.")
        if paces > field.room:
            raise IllegalActionError(
                f"{actor.name} can advance {counted(field.room, 'pace')} before meeting the enemy."
            )
        field.acted |= abs(paces) > field.paces_left
        field.walk(paces)
        if paces and self.log is not None:
            self.tell(Line(f"{actor.name} {'advances' if paces > 0 else 'falls back'} {counted(abs(paces), 'pace')}."))

    def attack(self, target: Fighter) -> None:
        """Walk into reach if need be, and strike. A weapon that is set meets a charge first."""
        field, actor = self.field, self._must_have_action()
        if not any(one is target for one in field.targets()):
            raise IllegalActionError(f"{target.name} is not a standing enemy whom {actor.name} can reach this turn.")
        weapon = field.weapon
        self.move(max(0, field.gap(target) - weapon.reach))
        field.acted = True
        if target.is_set and weapon.kind == "melee" and field.advanced >= FIGURES["charge_paces"]:
            target.is_set = False
            self.tell(Line(f"{target.name} receives the charge."))
            self._strike(target, target.man.weapon, actor, FIGURES["charge_multiplier"])
        if actor.standing:
            self._strike(actor, weapon, target)

    def _strike(self, attacker: Fighter, weapon: Item, target: Fighter, times: int = 1) -> None:
        blow = aim(attacker, weapon, target, self.field.frenzy, self.dice, times)
        hurt = wound(target.man, blow.place, blow.damage, self.dice)
        if self.log is not None:
            self.tell(blow.line(attacker, target), *hurt.lines())
        target.man, target.struck = hurt.man, blow.place
        if shock := hurt.shock:
            target.state, target.fury = shock.state, target.fury + shock.fury
            target.turns_lost = max(target.turns_lost, shock.turns_lost)
            if shock.state == "fled" and target.man.weapon.sold:
                target.dropped = target.man.weapon.name
                target.man = target.man.drop(target.dropped)
        if target.man.dead:
            target.state = "dead"
        if blow.unhorses:
            target.mounted = False
            self.tell(Line(f"{target.name} is pulled from the saddle.", "doubles"))

    def draw(self, weapon: str) -> None:
        """Retrieve another weapon."""
        actor = self._must_have_action()
        armed = actor.man.wield(weapon)
        if armed.weapon is actor.man.weapon:
            raise IllegalActionError(f"{actor.name} has the {armed.weapon.name} in hand.")
        actor.man, self.field.acted = armed, True
        self.tell(Line(f"{actor.name} takes up the {armed.weapon.name}."))

    def set_weapon(self) -> None:
        actor = self._must_have_action()
        if SETS not in actor.man.weapon.notes:
            raise IllegalActionError(f"{actor.name}'s {actor.man.weapon.name} cannot be set against a charge.")
        actor.is_set = self.field.acted = True
        self.tell(Line(f"{actor.name} sets the {actor.man.weapon.name} against a charge."))

    def flee(self) -> None:
        """From contact, one of the company makes a Speed save, whose complication is a parting blow."""
        field, actor = self.field, self._must_have_action()
        near = [one for one in field.enemies() if one.man.weapon.kind == "melee" and field.gap(one) == CONTACT]
        if near and actor.side == COMPANY:
            self.tell((escape := save(actor.man, "Speed", dice=self.dice)).line)
            if not escape.clean:
                self._strike(near[0], near[0].man.weapon, actor)
        if actor.standing:
            actor.state = "fled"
            self.tell(Line(f"{actor.name} flees."))
