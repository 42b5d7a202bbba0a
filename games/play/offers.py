"""Things that need both players. Accepting an offer is making the same one."""

from functools import partial

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from accounts.models import User
from games.core.state import GameState
from games.engine import Side, other
from games.infra.write_queue import writes
from games.models import Offer
from games.play import commits
from tictactoe.refusal import Refusal

OFFERS_A_GAME = 3
DECLINED = ("declined", _("That offer was declined."), 409)
TOO_MANY = ngettext_lazy(
    "You can ask {count} time a game.", "You can ask {count} times a game.", OFFERS_A_GAME
)


async def draw(state: GameState, user: User) -> GameState:
    state = await offer(state, user, "draw")
    return await commits.commit(state, "agreed", by=user) if agreed(state, "draw") else state


async def takeback(state: GameState, user: User) -> GameState:
    state = await offer(state, user, "takeback")
    asker = agreed(state, "takeback")
    return await commits.commit(state, "undo", by=user, seat=asker) if asker else state


async def decline(state: GameState, user: User, kind: str | None) -> GameState:
    side = other(state.side_of(user.pk))
    theirs = Offer.objects.filter(game=state.game, version=state.version, seat=side)
    if kind:
        theirs = theirs.filter(kind=kind)
    return await commits.amend(state, lambda: theirs.update(declined=True), by=user)


async def offer(state: GameState, user: User, kind: str) -> GameState:
    # It is read back after the commit, so of two offers that cross, at least one sees the other.
    return await commits.amend(state, partial(_store, state, state.side_of(user.pk), kind), by=user)


def check_standing(state: GameState, user: User, kind: str) -> None:
    if (kind, other(state.side_of(user.pk))) not in state.offers:
        raise Refusal("no_offer", _("That offer no longer stands."), 409)


def agreed(state: GameState, kind: str) -> Side | None:
    """The side that asked first, if both have asked."""
    sides = [side for offered, side in state.offers if offered == kind]
    return sides[0] if len(sides) == 2 else None


@writes
def _store(state: GameState, side: Side, kind: str) -> None:
    made = list(Offer.objects.filter(game=state.game, kind=kind))
    now = {offer.seat: offer for offer in made if offer.version == state.version}
    accepting = other(side) in now and not now[other(side)].declined
    if not accepting:
        if side in now and now[side].declined:
            raise Refusal(*DECLINED)
        asked = sum(offer.seat == side for offer in made)
        if side not in now and asked >= OFFERS_A_GAME:
            raise Refusal("too_many_offers", format_lazy(TOO_MANY, count=OFFERS_A_GAME), 429)
    if side in now:  # made anew, so that it does not pass for the earlier of two
        now[side].delete()
    Offer.objects.create(game=state.game, version=state.version, kind=kind, seat=side)
