from dataclasses import replace
from functools import cache
from random import Random

import pytest

from games.engine import LEVELS, VARIANTS, Action, Position, Rules, choose_action, choose_move
from games.engine.players import blind, decay
from games.engine.variants.sabotage import Hazard, Schedule
from tests.games.engine.boards import drawn, played, random_game

AMPLE = 60  # seconds, for searches that end by themselves


def finish(position, x, o, seed, seconds=0.002):
    while position.turn:
        level = x if position.turn == "X" else o
        position = position.apply(choose_action(position, level, seconds, seed))
    return position


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("x", "o"), [("easy", "unbeatable"), ("hard", "medium")])
def test_every_level_plays_every_variant_to_the_end(variant, x, o):
    assert finish(Position.start(Rules(variant=variant)), x, o, seed=1).outcome


@pytest.mark.parametrize("variant", ["decay", "sabotage", "ultimate"])
@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_win_in_one_is_taken(variant, level):
    endings = [random_game(Rules(variant=variant, seed=seed), seed)[-1] for seed in range(6)]
    wins = [ending for ending in endings if ending.outcome.winner]
    assert wins
    for ending in wins:
        position = ending.undo()
        cell = choose_move(position, level, AMPLE, 1)
        assert position.play(cell).outcome.winner == position.turn


@pytest.mark.parametrize("variant", ["decay", "sabotage", "ultimate"])
def test_hard_beats_easy_and_repeats_itself_from_a_seed(variant):
    start = Position.start(Rules(variant=variant))
    games = [finish(start, "easy", "hard", seed, AMPLE) for seed in (1, 1, 2)]
    assert [game.outcome.winner for game in games] == ["O"] * 3
    assert games[0].actions == games[1].actions != games[2].actions


@cache
def wins_within(position, plies):
    """Plain minimax: can the mover force a win in this many moves?"""
    for cell in position.legal_moves():
        after = position.play(cell)
        if after.outcome and after.outcome.winner:
            return True
        replies = [after.play(reply) for reply in after.legal_moves()] if plies > 2 else []
        if replies and all(wins_within(reply, plies - 2) for reply in replies):
            return True
    return False


def test_x_wins_decay_in_13_moves_and_only_from_an_edge():
    assert decay.solution()[()] == 13
    assert [cell for cell in range(9) if (cell,) in decay.solution()] == [1, 3, 5, 7]
    end = finish(played(variant="decay"), "unbeatable", "unbeatable", seed=1)
    assert (end.outcome.winner, len(end.moves)) == ("X", 13)


def test_the_decay_solution_agrees_with_plain_minimax():
    for seed in range(15):
        for position in random_game(Rules(variant="decay"), seed)[3:-1]:
            left = decay.solution().get(position.memory.cells)
            for plies in (1, 3, 5):
                assert wins_within(position, plies) == (left in range(1, plies + 1, 2))


def test_ultimate_keeps_every_forced_win_in_three():
    endgames = [random_game(Rules(variant="ultimate"), seed)[-4] for seed in range(40)]
    won = [p for p in endgames if wins_within(p, 3) and not wins_within(p, 1)]
    assert len(won) > 3
    for position in won:
        end = finish(position, "unbeatable", "unbeatable", seed=1, seconds=AMPLE)
        assert (end.outcome.winner, len(end.moves)) == (position.turn, len(position.moves) + 3)


def test_sabotage_counts_on_an_announced_bomb():
    board = "OOO.. ..... .XX.. ..... ....."
    position = replace(
        drawn(board, variant="sabotage"), memory=Schedule(0, 1, Hazard("bomb", (0, 1, 5, 6)))
    )
    # There is no need to block a line that is about to go, and an open three wins.
    assert choose_move(position, "hard", AMPLE, 1) == 13


def test_sabotage_cannot_foresee_a_hazard():
    for opening in [(12, 6), (12, 6, 8), (0, 12)]:
        position = played(*opening, variant="sabotage")
        twins = [replace(position, rules=replace(position.rules, seed=seed)) for seed in range(8)]
        assert len({choose_move(twin, "hard", AMPLE, 1) for twin in twins}) == 1


def test_lower_levels_forget_more_marks_in_blind():
    position = played(*range(10), variant="blind", size=9)
    forgotten = [
        sum(blind.recalled(position, level, Random(seed)).count(".") - 71 for seed in range(50))
        for level in LEVELS
    ]
    assert forgotten[0] > forgotten[1] > forgotten[2] > forgotten[3] == 0


def test_the_computer_peeks_after_a_miss_and_uses_what_it_sees():
    position = played(0, 12, 1, 0, 2, variant="blind")
    assert choose_action(position, "medium", seed=1) == Action("peek")
    peeked = position.apply(Action("peek"))
    assert {choose_action(peeked, "medium", seed=seed) for seed in range(20)} == {Action("move", 3)}


def cheat_allowed():
    positions = (played(0, 1, 2, 3, 4, 5, variant="cheater", seed=seed) for seed in range(100))
    return next(position for position in positions if "cheat" in position.view("X").actions)


def test_the_computer_cheats_when_it_may():
    position = cheat_allowed()
    after = position.apply(choose_action(position, "medium", seed=1))
    assert after.board.count("X") == position.board.count("X") + 2


def test_higher_levels_notice_more_cheats_and_none_calls_an_honest_move():
    def calls(position, level):
        return sum(choose_action(position, level, 0.001, seed).type == "call" for seed in range(40))

    caught = [calls(cheat_allowed().apply(Action("move", 20, 21)), level) for level in LEVELS]
    assert 0 < caught[0] < caught[1] < caught[2] < caught[3]
    assert calls(cheat_allowed().play(20), "unbeatable") == 0
