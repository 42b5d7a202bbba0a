import asyncio
import threading

import pytest
from asgiref.sync import sync_to_async
from django.db import connection

from games.infra import database, write_queue
from games.models import Game, Move, Score
from games.play import commits
from tests import plays
from tests.games.sockets import running_site
from tictactoe.refusal import Refusal

pytestmark = pytest.mark.usefixtures("committed_database")


@pytest.fixture
def games(alice):
    return [plays.create(alice, "local") for _ in range(3)]


async def in_one_batch(*writes):
    gate = threading.Barrier(2, timeout=20)
    database.writer.submit(lambda: (gate.wait(), gate.wait()))
    gate.wait()  # the writer is held here while the writes queue up
    outcomes = asyncio.gather(*writes, return_exceptions=True)
    await asyncio.sleep(0)
    gate.wait()
    return await outcomes


def move(state, cell):
    return commits.commit(state, "move", seat=state.turn, cell=cell)


async def test_one_conflict_does_not_fail_its_batch(games):
    a, b, c = games
    outcomes = await in_one_batch(move(a, 0), move(b, 1), move(b, 2), move(c, 3))
    assert [isinstance(outcome, write_queue.Conflict) for outcome in outcomes] == [
        False,
        False,
        True,
        False,
    ]
    assert {row.cell async for row in Move.objects.filter(kind="move")} == {0, 1, 3}


async def test_a_failing_job_takes_only_its_own_row_with_it(games):
    a, b, _ = games
    broken = commits.commit(a, "move", seat="X", cell=0, also=lambda: 1 / 0)
    outcomes = await in_one_batch(broken, move(b, 1))
    assert isinstance(outcomes[0], ZeroDivisionError)
    assert [row.cell async for row in Move.objects.filter(kind="move")] == [1]


@pytest.fixture
def almost_won(alice, bob):
    return plays.play(plays.online(alice, bob), 0, 3, 1, 4)


@pytest.mark.parametrize("first", range(3))
async def test_racing_results_give_one_result_and_one_rating_change(almost_won, first):
    endings = [
        move(almost_won, 2),
        commits.commit(almost_won, "resign", seat="X"),
        commits.commit(almost_won, "timeout", seat="X"),
    ]
    outcomes = await in_one_batch(*endings[first:], *endings[:first])
    assert sum(isinstance(outcome, write_queue.Conflict) for outcome in outcomes) == 2
    assert (await Game.objects.aget()).reason == ["line", "resign", "timeout"][first]
    records = [(score.wins, score.losses) async for score in Score.objects.filter(pool="3x3")]
    assert sorted(records) == [(0, 1), (1, 0)]


@sync_to_async
def rename_column(old, new):
    with connection.cursor() as cursor:
        cursor.execute(f"ALTER TABLE games_move RENAME COLUMN {old} TO {new}")


async def test_a_refused_write_is_an_error_and_no_move_is_shown(alice, bob):
    async with running_site() as site:
        state = await site.casual_game(alice, bob)
        x, o = await site.watch(state, alice), await site.watch(state, bob)
        await rename_column("lag", "broken")
        try:
            await x.say("move", cell=0, version=state.version)
            await x.hear("error", code="unavailable")
        finally:
            await rename_column("broken", "lag")
        await x.say("move", cell=4, version=state.version)
        assert (await o.hear("state"))["moves"] == [4]


async def test_a_refusal_in_also_rolls_the_row_back(games):
    def refuse():
        raise Refusal("no", "No.")

    with pytest.raises(Refusal):
        await commits.commit(games[0], "move", seat="X", cell=0, also=refuse)
    assert not await Move.objects.filter(kind="move").aexists()
