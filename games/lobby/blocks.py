"""Players who will not meet."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.core.state import GameState
from games.infra import database, write_queue
from games.infra.write_queue import writes
from games.live import watchers
from games.models import Block, Game, played_by
from games.play import commits
from tictactoe.refusal import Refusal

NO_SUCH_PLAYER = ("no_such_player", _("Nobody here has that name."), 404)


async def block(*, user: User, name: str) -> None:
    """Also declines any challenge from that player."""
    other = await database.read(_named, user, name)
    await write_queue.write(
        lambda: Block.objects.get_or_create(blocker=user, blocked=other), by=user
    )
    await watchers.refresh_user(user.pk)
    theirs = Game.objects.filter(played_by(other), challenged=user, ended_at=None)
    for game in await database.read(lambda: list(theirs)):
        await commits.on_latest(game.id, _decline)


async def unblock(*, user: User, name: str) -> None:
    other = await database.read(_named, user, name)
    await write_queue.write(Block.objects.filter(blocker=user, blocked=other).delete, by=user)
    await watchers.refresh_user(user.pk)


def refuse_blocked(game: Game) -> None:
    """Nobody is seated opposite, or challenges, a player whom they may not meet."""
    pair = {*game.people, game.challenged} - {None}
    if len(pair) < 2:
        return
    active = all(user and user.is_active for user in pair)
    if not active or Block.objects.filter(blocker__in=pair, blocked__in=pair).exists():
        raise Refusal("blocked", _("You cannot play this player."), 403)


def has_blocked(user: User, other: User) -> bool:
    return Block.objects.filter(blocker=user, blocked=other).exists()


def blocked_by(user: User) -> list[User]:
    blocks = Block.objects.filter(blocker=user, blocked__is_active=True).select_related("blocked")
    return [block.blocked for block in blocks.order_by("blocked__username")]


def export(user: User) -> dict[str, object]:
    return {"blocked": [player.username for player in blocked_by(user)]}


@writes
def adopt_blocks(*, guest: User, user: User) -> None:
    blocks = Block.objects.filter(Q(blocker=guest) | Q(blocked=guest))
    for pair in blocks.values_list("blocker", "blocked"):
        blocker, blocked = (user.pk if pk == guest.pk else pk for pk in pair)
        if blocker != blocked:
            Block.objects.get_or_create(blocker_id=blocker, blocked_id=blocked)


async def _decline(state: GameState) -> GameState:
    return await commits.commit(state, "declined") if state.status == "waiting" else state


def _named(user: User, name: str) -> User:
    other = User.objects.named(name).first()
    if other is None:
        raise Refusal(*NO_SUCH_PLAYER)
    if other == user:
        raise Refusal("bad_input", _("You cannot block yourself."))
    return other
