"""Analysis of any position."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from django.core.cache import caches
from django.utils.translation import gettext_lazy as _

from accounts import limits
from games.analysis.positions import query_of, why_no_tree
from games.analysis.trees import Branch, BranchQuery, branch_of
from games.analysis.verdicts import Findings, findings_of
from games.engine import Analysis, Position, analyse, tree
from games.infra import scheduler
from tictactoe.refusal import Refusal


@dataclass
class Search:
    """One that is running or waiting, for all who ask about its position."""

    task: asyncio.Task[Analysis] = field(init=False)
    followers: list[Callable[[Analysis], object]] = field(default_factory=list)


_searches: dict[str, Search] = {}


async def analysis_of(
    position: Position, client: object, on_depth: Callable[[Analysis], object] = lambda _: None
) -> Analysis:
    """The one search behind verdicts and hints, so that they agree.

    A search that time cuts short may end differently when it is run again, so its answer is kept.
    """
    key = query_of(position)
    if (search := _searches.get(key)) is None:
        search = _searches[key] = Search()
        search.task = asyncio.create_task(_search(position, client, search))
    search.followers.append(on_depth)
    try:
        return await asyncio.shield(search.task)
    finally:
        search.followers.remove(on_depth)
        if not search.followers:  # if they all left early, it gives up its place in the queue
            search.task.cancel()
            del _searches[key]


async def deepen(*, position: Position, client: object) -> AsyncIterator[Findings]:
    """Yield the findings as each depth ends, and then the last word."""
    if position.outcome:
        raise Refusal("over", _("The game is over, so there is no move to analyse."), 409)
    await _charge(position, client)
    depths: asyncio.Queue[Analysis | None] = asyncio.Queue()
    study = asyncio.create_task(analysis_of(position, client, depths.put_nowait))
    study.add_done_callback(lambda _: depths.put_nowait(None))
    try:
        while analysis := await depths.get():
            yield findings_of(analysis, done=False)
        yield findings_of(await study, done=True)
    finally:
        study.cancel()


async def grow_branch(*, query: BranchQuery, client: object) -> Branch:
    position = query.position()
    if reason := why_no_tree(position):
        raise Refusal("too_big", reason)
    await _charge(position, client)
    grow = partial(branch_of, position, query.prune, query.alpha, query.beta)
    return await scheduler.study(grow, player=client, small=True)


async def _search(position: Position, client: object, search: Search) -> Analysis:
    loop = asyncio.get_running_loop()

    def tell(analysis: Analysis) -> None:
        for follower in search.followers:
            follower(analysis)

    def report(analysis: Analysis) -> None:
        loop.call_soon_threadsafe(tell, analysis)

    work = partial(analyse, position, scheduler.SECONDS, True, seed=0, on_depth=report)
    if tree.is_small(position):
        return await scheduler.study(work, player=client, small=True)
    name, kept = f"analysis:{query_of(position)}", caches["analyses"]
    if analysis := await asyncio.to_thread(kept.get, name):
        return cast(Analysis, analysis)
    analysis = await scheduler.study(partial(kept.get_or_set, name, work), player=client)
    return cast(Analysis, analysis)


async def _charge(position: Position, client: object) -> None:
    """Small positions take milliseconds, and a class of visitors may share one address."""
    limit = limits.SMALL_ANALYSIS if tree.is_small(position) else limits.ANALYSIS
    await limits.aspend(limit, client)
