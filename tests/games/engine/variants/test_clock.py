from games.engine import Outcome, Rules
from games.engine.variants.misses import Misses
from tests.games.engine.boards import played, told


def test_only_clock_limits_a_turn():
    assert Rules(variant="clock").turn_seconds == 5
    assert Rules(variant="clock", options={"seconds": 3}).turn_seconds == 3
    assert Rules().turn_seconds is None


def test_a_missed_turn_passes_and_is_shown():
    position = played("pass", variant="clock")
    assert (position.turn, set(position.board), position.moves) == ("O", {"."}, ())
    assert told(position) == ["X has missed 1 of 3 turns."]


def test_three_missed_turns_running_lose():
    position = played("pass", 0, "pass", 1, "pass", variant="clock")
    assert position.outcome == Outcome("O", (), "missed_turns")


def test_a_move_clears_only_the_movers_count():
    position = played("pass", "pass", "pass", "pass", 0, variant="clock")
    assert position.memory == Misses(X=0, O=2)
    assert told(position, "O")[-1] == "You have missed 2 of 3 turns."
