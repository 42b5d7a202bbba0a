"""How the event loop writes. Whatever is waiting shares a transaction, and so one flush to disk."""

import asyncio
import logging
import threading
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

from asgiref.sync import async_to_sync
from django.db import Error, IntegrityError, connection, transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.infra import tasks
from games.infra.database import writer
from games.models import Move, Row
from tictactoe.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")
BATCH = 128
# Making a model of each row would cost more than storing it.
INSERT_ROW = f"""
    INSERT INTO {Move._meta.db_table} ({", ".join(Row._fields)})
    VALUES ({", ".join(["%s"] * len(Row._fields))})
"""

logger = logging.getLogger(__name__)


class Conflict(Exception):
    """Someone else wrote that version first."""


class AccessChanged(Refusal):
    """The user was logged out somewhere, banned or deleted since they were authenticated."""

    def __init__(self) -> None:
        super().__init__("unauthenticated", _("You are no longer logged in."), 401)


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", _("That could not be saved. Try again."), 503)


@dataclass(slots=True)
class Job:
    row: Row | None
    also: Callable[[], Any] | None
    by: User | None
    done: asyncio.Future[Any]
    outcome: Any = None  # what `also` returned, or an exception
    afterwards: list[Callable[[], Awaitable[None]]] = field(default_factory=list)


_waiting: deque[Job] = deque()
_queueing = threading.Lock()
_running: ContextVar[Job | None] = ContextVar("running", default=None)


def writes(function: Callable[P, T]) -> Callable[P, T]:
    """Marks a function that changes the database, as one part of its caller's transaction.

    The event loop hands such a function to `write`.
    """

    @wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        if not connection.in_atomic_block:
            raise RuntimeError(f"{function.__qualname__} must run in a transaction.")
        return function(*args, **kwargs)

    return checked


async def append(
    row: Row | None, also: Callable[[], Any] | None = None, *, by: User | None = None
) -> Any:
    """Store `row` and run `also`, both or neither, and return once that is on disk.

    `also` may be run again if its transaction fails, so it must change nothing but the database.
    """
    job = Job(row, also, by, asyncio.get_running_loop().create_future())
    with _queueing:
        _waiting.append(job)
        if len(_waiting) == 1:  # otherwise the writer has yet to come for those in front
            # Not at once: whatever else the loop has ready may join this batch.
            job.done.get_loop().call_soon(writer.submit, _drain)
    outcome = await job.done
    await _follow_up(job)
    return outcome


async def write(function: Callable[[], T], *, by: User | None = None) -> T:
    """A write that is not a row of any game's log."""
    result: T = await append(None, function, by=by)
    return result


@writes
def after_commit(work: Callable[[], Awaitable[None]]) -> None:
    """Run `work` on the event loop once this transaction is on disk, and not if it is undone."""
    job = _running.get()
    transaction.on_commit(partial(job.afterwards.append, work) if job else async_to_sync(work))


@writes
def insert(rows: list[Row]) -> None:
    """Add rows to games' logs, at once. After a Conflict, the transaction must be rolled back."""
    try:
        with connection.cursor() as cursor:
            cursor.executemany(INSERT_ROW, rows)
    except IntegrityError:
        raise Conflict from None


def _drain() -> None:
    while _waiting:
        batch = [_waiting.popleft() for _job in range(min(BATCH, len(_waiting)))]
        try:
            _commit(batch)
        except Exception:
            # One job may be at fault, or the connection may be dead.
            for job in batch:
                _commit_alone(job)
        by_loop = defaultdict(list)
        for job in batch:
            by_loop[job.done.get_loop()].append(job)
        for loop, jobs in by_loop.items():
            if not loop.is_closed():
                loop.call_soon_threadsafe(_report, jobs)


def _commit_alone(job: Job) -> None:
    try:
        connection.close()
        _commit([job])
    except Error as error:
        logger.error("The database refused a write: %s", error)
        job.outcome = Unavailable()
    except Exception as error:
        job.outcome = error


def _commit(batch: list[Job]) -> None:
    with transaction.atomic():
        allowed = _with_access(batch)
        try:
            if plain := [job.row for job in allowed if job.row and job.also is None]:
                with transaction.atomic():
                    insert(plain)
        except Conflict:
            one_by_one = allowed
        else:
            one_by_one = [job for job in allowed if job.also is not None]
        for job in one_by_one:
            _run(job)


def _with_access(batch: list[Job]) -> list[Job]:
    ids = [job.by.pk for job in batch if job.by]
    versions = User.objects.access_versions(ids) if ids else {}
    for job in batch:
        revoked = job.by and versions.get(job.by.pk) != job.by.access_version
        job.outcome = AccessChanged() if revoked else None
    return [job for job in batch if job.outcome is None]


def _run(job: Job) -> None:
    token = _running.set(job)
    try:
        with transaction.atomic():
            if job.row:
                insert([job.row])
            job.outcome = job.also() if job.also else None
    except (Conflict, Refusal, IntegrityError) as error:  # the last is a fault in `also`
        job.outcome = error
    finally:
        _running.reset(token)


def _report(jobs: list[Job]) -> None:
    for job in jobs:
        if job.done.cancelled():
            tasks.spawn(_follow_up(job))
        elif isinstance(job.outcome, Exception):
            job.done.set_exception(job.outcome)
        else:
            job.done.set_result(job.outcome)


async def _follow_up(job: Job) -> None:
    for work in job.afterwards:
        await work()
