from accounts.models import User
from games.core.state import GameState
from games.infra import database, write_queue
from games.models import Block, Game, played_by
from games.play import commits
from tictactoe.refusal import Refusal


async def block(*, user: User, name: str) -> None:
    """Also declines any challenge from that player."""
    other = await database.read(_named, user, name)
    await write_queue.write(
        lambda: Block.objects.get_or_create(blocker=user, blocked=other), by=user
    )
    theirs = Game.objects.filter(played_by(other), challenged=user, ended_at=None)
    for game in await database.read(lambda: list(theirs)):
        await commits.on_latest(game.id, _decline)


async def unblock(*, user: User, name: str) -> None:
    other = await database.read(_named, user, name)
    await write_queue.write(
        lambda: Block.objects.filter(blocker=user, blocked=other).delete(), by=user
    )


async def _decline(state: GameState) -> GameState:
    return await commits.commit(state, "aborted") if state.status == "waiting" else state


def _named(user: User, name: str) -> User:
    other = User.objects.named(name).first()
    if other is None:
        raise Refusal("no_such_player", "Nobody here has that name.", 404)
    if other == user:
        raise Refusal("bad_input", "You cannot block yourself.")
    return other
