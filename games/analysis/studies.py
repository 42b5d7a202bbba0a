"""Analysis of any position, on the thread that live games do not use."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import cast

from django.core.cache import cache
from django.utils.translation import gettext_lazy as _

from accounts import limits
from games.analysis.positions import query_of, why_no_tree
from games.analysis.trees import Branch, BranchQuery, branch_of
from games.analysis.verdicts import Findings, findings_of
from games.engine import Analysis, Position, analyse, tree
from games.infra import scheduler
from tictactoe.refusal import Refusal

KEPT_SECONDS = 600


def analysis_of(
    position: Position, on_depth: Callable[[Analysis], object] | None = None
) -> Analysis:
    """The one search behind verdicts and hints, so that they agree. Run it as a study.

    A search that time cuts short may end differently when it is run again, so its answer is kept.
    """
    search = partial(analyse, position, scheduler.SECONDS, True, seed=0, on_depth=on_depth)
    if tree.is_small(position):
        return search()
    kept = cache.get_or_set(f"analysis:{query_of(position)}", search, KEPT_SECONDS)
    return cast(Analysis, kept)


async def deepen(*, position: Position, client: object) -> AsyncIterator[Findings]:
    """Yield the findings as each depth ends, and then the last word."""
    if position.outcome:
        raise Refusal("over", _("The game is over, so there is no move to analyse."), 409)
    await _charge(position, client)
    loop = asyncio.get_running_loop()
    depths: asyncio.Queue[Analysis | None] = asyncio.Queue()

    def report(analysis: Analysis) -> None:
        loop.call_soon_threadsafe(depths.put_nowait, analysis)

    study = asyncio.create_task(scheduler.study(partial(analysis_of, position, report)))
    study.add_done_callback(lambda _: depths.put_nowait(None))
    try:
        while analysis := await depths.get():
            yield findings_of(analysis, done=False)
        yield findings_of(await study, done=True)
    finally:
        study.cancel()  # a viewer who has left gives up their place in the queue


async def grow_branch(*, query: BranchQuery, client: object) -> Branch:
    position = query.position()
    if reason := why_no_tree(position):
        raise Refusal("too_big", reason)
    await _charge(position, client)
    return await scheduler.study(partial(branch_of, position, query.prune, query.alpha, query.beta))


async def _charge(position: Position, client: object) -> None:
    """Small positions take milliseconds, and a class of visitors may share one address."""
    limit = limits.SMALL_ANALYSIS if tree.is_small(position) else limits.ANALYSIS
    await limits.aspend(limit, client)
