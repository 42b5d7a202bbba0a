"""What each viewer is told has happened, and for how long."""

from dataclasses import replace

import pytest

from games.engine import VARIANTS, Action, Rules
from games.engine.guide import CHAPTERS
from games.engine.news import latest, news
from tests.games.engine.boards import played, random_game, told
from tests.games.engine.variants.test_cheater import may_cheat, x_to_move

DECAYING = (0, 4, 1, 2, 6, 3, 5, 8)


def caught():
    return x_to_move(True).apply(Action("move", 12, 13)).apply(Action("call"))


def example(variant, index):
    return CHAPTERS[variant].examples[index].position()


def test_a_caught_cheat_is_told_to_each_viewer_in_their_own_words():
    assert [told(caught(), seats) for seats in ("X", "O", "XO", "")] == [
        ["O caught your cheat, and it is undone."],
        ["You caught a cheat: it is undone, and you move twice."],
        ["O caught a cheat, and it is undone."],
        ["O caught a cheat, and it is undone."],
    ]
    assert latest(caught())[0].event.cells == (13,)


def test_it_stays_through_both_replies_until_the_cheater_moves():
    once, twice = caught().play(20), caught().play(20).play(21)
    assert told(once, "X") == [*told(caught(), "X"), "O has one more move."]
    assert told(twice, "X") == [*told(caught(), "X"), "O moved twice: two new marks are honest."]
    assert told(twice) == [*told(caught()), "O moved twice: two new marks are honest."]
    assert told(once, "O") == ["You have one more move."]
    assert told(twice, "XO") == ["O moved twice: two new marks are honest."]
    assert told(twice.play(9), "X") == []


def test_a_wrong_call_stays_after_the_reply():
    position = played(0, "call", variant="cheater")
    assert told(position, "X") == ["O called wrongly, so you move again."]
    assert told(position.play(1), "O") == ["You called wrongly, and lose the turn."]
    assert told(position.play(1), "X") == []


def test_no_news_tells_of_a_cheat_that_was_not_called():
    tried = 0
    for seed in range(60):
        for position in random_game(Rules(5, variant="cheater", seed=seed), seed):
            if position.action and position.action.cheat is not None:
                before = position.undo()
                honest = before.play(position.action.cell)
                assert may_cheat(before)
                for seats in ("X", "O", "XO", ""):
                    assert news(position, tuple(seats)) == news(honest, tuple(seats))
                tried += any(item.event.kind == "moved_twice" for item in latest(position))
    assert tried


def test_blind_news_points_only_at_revealed_cells():
    for seed in range(20):
        for position in random_game(Rules(4, variant="blind"), seed):
            cells = {cell for _ply, event in news(position, ()) for cell in event.cells}
            assert cells <= position.memory.revealed


def test_a_peek_does_not_clear_the_news():
    position = played(0, 1, 0, "peek", 0, "peek", variant="blind")
    assert told(position, "X") == [
        "You hit a taken cell: miss 1 of 3.",
        "O peeked.",
        "O hit a taken cell: miss 1 of 3.",
        "You peeked.",
    ]


def test_a_missed_turn_stays_until_a_move_and_only_the_last_count_is_told():
    position = played(0, 1, "pass", 2, "pass", 3, variant="clock")
    assert told(position, "X") == ["You have missed 2 of 3 turns."]
    assert told(position.play(9), "X") == []


def test_both_decayed_marks_are_told_with_their_cells():
    position = played(*DECAYING, variant="decay")
    assert told(position, "X") == ["Your oldest mark has gone.", "O’s oldest mark has gone."]
    assert [(ply, event.cells) for ply, event in news(position, ("X",))] == [(7, (0,)), (8, (4,))]
    assert told(position, "XO") == ["O’s oldest mark has gone."]


def test_a_warning_counts_down_and_gives_way_to_its_strike():
    strike = example("sabotage", 1)
    assert [told(position, "O") for position in strike.history()[2:]] == [
        [],
        ["A bomb clears the warned area in 2 moves."],
        ["A bomb clears the warned area after this move."],
        ["A bomb cleared 3 marks."],
    ]
    assert told(strike.play(0), "X") == ["A bomb cleared 3 marks."]


def test_frost_takes_a_cell_or_is_kept_away():
    frozen = example("sabotage", 2)
    assert told(frozen, "X") == ["Frost has taken a cell for good."]
    assert told(frozen.undo().play(8), "X") == ["Your mark kept the frost away."]
    early = frozen.undo().undo().play(8)
    assert told(early, "X") == ["O’s mark kept the frost away."]
    assert told(early.play(0), "X") == []


def test_a_bomb_that_never_struck_is_not_told():
    warned = example("sabotage", 0).undo()
    nearly_full = replace(warned, board="XXOOXOOXXOXXOOXOOXXOXXOO.")
    assert nearly_full.play(24).outcome.reason == "full"
    assert latest(nearly_full.play(24)) == []


def test_small_boards_are_told_when_won_or_drawn():
    history = example("ultimate", 1).history()
    events = [event for position in history for _ply, event in latest(position)]
    assert sorted((event.text_for("X"), len(event.cells)) for event in events) == [
        ("A small board is drawn, and counts for nobody.", 9),
        ("You won a small board.", 9),
    ]


@pytest.mark.parametrize("variant", VARIANTS)
def test_whatever_is_not_just_a_mark_is_an_event(variant):
    for seed in range(8):
        for after in random_game(Rules(variant=variant, seed=seed), seed)[1:]:
            before, action = after.undo(), after.action
            events = [event for _ply, event in latest(after) if event.lasts]
            changed = {cell for cell, was in enumerate(before.board) if was != after.board[cell]}
            pointed_at = {cell for event in events for cell in event.cells}
            assert changed - {action.cell, action.cheat} <= pointed_at
            assert events or changed
            assert after.rules.kind.eventful or not events


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_has_a_chapter_whose_examples_can_be_played(variant):
    points, examples = CHAPTERS[variant]
    assert points
    assert {each.position().rules.variant for each in examples} == {variant}


def test_the_examples_show_what_their_captions_say():
    wins = [example(*at).outcome.winner for at in [("classic", 0), ("portal", 0), ("unfair", 1)]]
    assert wins == ["X", "X", "O"]
    assert example("classic", 1).outcome.reason == "full"
    assert min(example("ultimate", 0).legal_moves()) == 6
    kinds = [latest(example(*at))[0].event.kind for at in [("decay", 1), ("blind", 1)]]
    assert kinds == ["decay", "miss"]
