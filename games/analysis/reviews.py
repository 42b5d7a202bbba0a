"""Reviews are worked out a slice at a time, by whoever is waiting for one.

Each slice is stored, so a restart loses one at most, and is claimed first, so no two processes
do the same one.
"""

import time
from functools import partial

from django.utils.translation import gettext_lazy as _

from accounts import limits
from games.analysis.positions import check_analysable
from games.core.state import GameState
from games.engine import Position, tree
from games.engine.review import Judgement, judge_game
from games.infra import database, scheduler, write_queue
from games.models import Review
from tictactoe.refusal import Refusal

SLICE_SECONDS = 0.5
CLAIM_SECONDS = 20  # long enough to wait out a full queue of studies


def check_reviewable(state: GameState) -> None:
    check_analysable(state.position.rules)
    if not state.result:
        raise Refusal("not_over", _("A game can be reviewed once it has ended."), 409)
    if not state.position.previous:
        raise Refusal("no_moves", _("No move was played, so there is nothing to review."), 409)


async def advance_review(*, state: GameState, client: object) -> list[Judgement]:
    """Do one more slice if there is one to do, and return the judgements so far, last first."""
    check_reviewable(state)
    positions = state.position.history()
    review = await database.read(Review.objects.filter(game=state.game).first)
    if review and (len(review.judgements) == len(positions) or review.claimed_until > time.time()):
        return _judgements(review)
    await limits.aspend(limits.ANALYSIS, client)
    review, is_ours = await write_queue.write(partial(_claim, state.game.id))
    done = _judgements(review)
    if is_ours:
        claim = Review.objects.filter(pk=review.pk, claimed_until=review.claimed_until)
        try:
            work, small = (
                partial(_with_next_slice, positions, done),
                tree.is_small(positions[0]),
            )
            done = await scheduler.study(work, player=client, small=small)
        finally:
            await write_queue.write(partial(claim.update, judgements=done, claimed_until=0))
    return done


@write_queue.writes
def _claim(game_id: str) -> tuple[Review, bool]:
    review = Review.objects.select_for_update().get_or_create(game_id=game_id)[0]
    is_free = review.claimed_until <= time.time()
    if is_free:
        review.claimed_until = time.time() + CLAIM_SECONDS
        review.save(update_fields=["claimed_until"])
    return review, is_free


def _with_next_slice(positions: list[Position], done: list[Judgement]) -> list[Judgement]:
    ends, more = time.monotonic() + SLICE_SECONDS, []
    for judgement in judge_game(positions, done):
        more.append(judgement)
        if time.monotonic() >= ends:
            break
    return done + more


def _judgements(review: Review) -> list[Judgement]:
    return [Judgement(*row) for row in review.judgements]
