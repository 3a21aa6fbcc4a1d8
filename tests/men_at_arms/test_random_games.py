"""Random games, each stored and read back after every order beside a twin that never is."""

from contextlib import suppress
from random import Random

import pytest

import steelmud_kit as sm
from steelmud_kit import men_at_arms as maa
from steelmud_kit.campaign.codec import codec
from steelmud_kit.display import men_at_arms as views
from steelmud_kit.men_at_arms.games import Game
from steelmud_kit.men_at_arms.lists import SAVES, SETTLEMENTS, ZONE_NAMES

PLAIN = codec(sm.Rules())


def some_step(game, luck):
    pick = lambda among: luck.choice(list(among))  # noqa: E731
    if game.pending:
        face = luck.randint(1, game.pending.question.sides)
        return pick([Game.roll, lambda game: game.answer(face)])
    if fight := game.skirmish:
        if fight.over:
            return Game.finish
        attack = (
            "attack",
            pick(fight.field.targets() or fight.field.fighters).name,
        )
        orders = [attack] * 8 + [("move", luck.randint(-9, 15)), ("draw", pick(fight.actor.man.gear or ["Axe"]))]
        orders += [(name,) for name in ("set_weapon", "end_turn", "take_turn", "close", "play_round")] * 2 + [("flee",)]
    else:
        if luck.random() < 0.15:
            foe, count, distance = pick(maa.FOES).name, luck.randint(1, 2), luck.randint(1, 30)
            return lambda game: game.muster(foe, count).at_distance(distance).begin()
        who, item, zone = pick(game.company.men).name, pick(maa.ITEMS).name, pick(ZONE_NAMES)
        orders = [(name, who, item) for name in ("buy", "take", "take", "sell", "wield")]
        orders += [(name,) for name in ("recruit", "short_rest", "long_rest", "explore", "await_dawn", "spend_luck")]
        orders += [("hurt", who, zone, 2), ("save", who, pick(SAVES)), ("seek_hirelings", pick(SETTLEMENTS))]
        orders += [("hire", one.name) for one in game.company.offers]
    order = pick(orders)
    return lambda game: game.order(*order)


def check(game):
    fighters = game.skirmish.field.fighters if game.skirmish else []
    for man in [*game.company.men, *(one.man for one in fighters)]:
        assert all(0 <= left <= score and 1 <= score <= 6 for left, score in zip(man.points, man.scores, strict=True))
        assert man.dead or man.injuries < man.injury_maximum
        assert 0 <= man.luck <= man.most_luck
        assert 0 <= man.clock <= 8
        assert man.coin >= 0
    assert all(one.man.dead == (one.state == "dead") for one in fighters)
    if game.skirmish and not game.skirmish.over:
        ours, theirs = ([one.at for one in fighters if one.standing and one.side == side] for side in (0, 1))
        assert game.skirmish.actor.standing
        assert max(ours) < min(theirs)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_stays_within_the_rules_and_reads_back_whole(seed):
    luck = Random(seed)
    men = [maa.recruit(seed=10 * seed + n).outfitted() for n in range(3)]
    game = twin = Game(company=maa.company(men, seed=seed), real_dice=seed % 3 == 0)
    for turn in range(90):
        step = some_step(game, luck)
        with suppress(sm.SteelMudError):
            twin = step(twin)
        with suppress(sm.SteelMudError):
            game = PLAIN.loads(PLAIN.dumps(step(game)), Game)
        assert game == twin
        check(game)
        if turn % 10 == 0:
            assert "sm-ma-body" in views.board(game, "", {"upper_hand": False, "drawback": False}, False)
    assert any(line.text.startswith("Round") for line in game.log)


@pytest.mark.parametrize("foe", [row.name for row in maa.FOES])
def test_every_foe_is_fought_to_a_finish_with_every_weapon(foe):
    for seed, weapon in enumerate(item for item in maa.ITEMS if item.reach and item.sold):
        hob = maa.recruit("Hob", (3, 4, 4, 3, 2, 2), seed=seed).take(weapon.name, "Plate", "Horse")
        assert maa.skirmish(hob, foe, 1 + 17 * seed, seed=seed).play_out().over
