from urllib.parse import parse_qsl

import pytest
from django.utils.html import escape

from games.analysis.positions import PositionQuery, query_of
from games.engine import Rules
from tests import plays
from tests.games.engine.boards import random_game

pytestmark = pytest.mark.usefixtures("search_on_demand")


@pytest.mark.parametrize(
    ("query", "board", "turn"),
    [
        ("", ".........", "X"),
        ("board=x..+.o.+...", "X...O....", "X"),
        ("moves=4,+0,8", "O...X...X", "O"),
        ("board=XX.......&turn=+o", "XX.......", "O"),
        ("board=XXXOO....", "XXXOO....", None),
        ("size=4&variant=Portal&moves=0", "X" + "." * 15, "O"),
        ('variant=clock&size=3&options={"seconds":4}', ".........", "X"),
    ],
)
def test_a_position_comes_back_from_its_own_query(client, query, board, turn):
    scene = client.get(f"/learn/?{query}").context["scene"]
    assert (scene["board"], scene["turn"]) == (board, turn)
    again = client.get(f"/api/v1/position?{scene['query']}").json()
    assert (again["board"], again["turn"], again["query"]) == (board, turn, scene["query"])


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("board=XO", "or 81 cells, not 2"),
        ("board=XO..&size=3", "has 9 cells"),
        ("board=<b>......", "made of X, O"),
        ("board=XXX......", "whose turn"),
        ("board=XXXOOO...", "cannot both"),
        ("moves=4,4", "Move 2 cannot be played. That cell is taken."),
        ("moves=9", "from 0 to 8"),
        ("moves=²", "cell numbers"),
        ("size=10", "board size"),
        ("size=big", "size: Input should be a valid integer"),
        ("win_length=7", "win length"),
        ("turn=Z", "turn: Input should be"),
        ("variant=decay", "cannot analyse Decay"),
        ("variant=ultimate&active=81", "from 0 to 80"),
        ("variant=ultimate&moves=40,0", "highlighted small board"),
        ("variant=ultimate&board=XXX......OOO" + "." * 69, "one small board"),
        ("options=[", "JSON object"),
        ("board=" + "." * 500, "at most 200"),
    ],
)
def test_a_bad_position_gets_a_clear_message(client, query, message):
    for path in ("/learn/", "/api/v1/analysis/live"):
        response = client.get(f"{path}?{query}")
        assert response.status_code == 400
        assert escape(message) in response.text


def test_a_large_tree_is_refused(client):
    error = client.get("/api/v1/tree?size=4").json()
    assert error["code"] == "too_big"
    assert "this one has 16" in error["message"]


def test_an_online_game_opens_only_once_it_has_ended(client, alice, bob):
    state = plays.play(plays.online(alice, bob, rated=False), 4, 0)
    game = state.game.id
    assert client.get(f"/learn/?game={game}").status_code == 409
    assert client.get(f"/games/{game}/review/").status_code == 409
    assert client.post(f"/api/v1/games/{game}/review").json()["code"] == "not_over"

    plays.act(state, bob, "resign")
    page = client.get(f"/learn/?game={game}&ply=1", follow=True)
    assert page.context["scene"]["board"] == "....X...."
    assert client.get(f"/learn/?game={game}&ply=3").status_code == 400
    assert client.get(f"/games/{game}/review/").status_code == 200


@pytest.mark.parametrize("seed", range(4))
def test_every_position_of_ultimate_comes_back_from_its_query(seed):
    for position in random_game(Rules(variant="ultimate"), seed):
        assert PositionQuery(**dict(parse_qsl(query_of(position)))).position() == position


def test_a_tree_of_ultimate_goes_by_the_cells_left_and_not_by_the_moves(client):
    assert (
        "this one has 80" in client.get("/api/v1/tree?variant=ultimate&moves=40").json()["message"]
    )
