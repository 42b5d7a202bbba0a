"""The one way to write. Whatever is waiting shares a transaction, and so one flush to disk."""

import asyncio
import logging
import threading
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db import Error, IntegrityError, connection, transaction

from accounts.models import User
from games.infra.database import writer
from games.models import Move
from tictactoe.refusal import Refusal

T = TypeVar("T")
BATCH = 128

logger = logging.getLogger(__name__)


class Conflict(Exception):
    """Someone else wrote that version first."""


class AccessChanged(Refusal):
    """The user was logged out somewhere, banned or deleted since they were authenticated."""

    def __init__(self) -> None:
        super().__init__("unauthenticated", "You are no longer logged in.", 401)


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "That could not be saved. Try again.", 503)


@dataclass(slots=True)
class Job:
    row: Move | None
    also: Callable[[], Any] | None
    by: User | None
    done: asyncio.Future[Any]
    outcome: Any = None  # what `also` returned, or an exception


_waiting: deque[Job] = deque()
_queueing = threading.Lock()


async def append(
    row: Move | None, also: Callable[[], Any] | None = None, *, by: User | None = None
) -> Any:
    """Store `row` and run `also`, both or neither, and return once that is on disk.

    `also` may be run again if its transaction fails, so it must change nothing but the database.
    """
    job = Job(row, also, by, asyncio.get_running_loop().create_future())
    with _queueing:
        _waiting.append(job)
        if len(_waiting) == 1:  # otherwise the writer has yet to come for those in front
            writer.submit(_drain)
    return await job.done


async def write(function: Callable[[], T], *, by: User | None = None) -> T:
    """A write that is not a row of any game's log."""
    result: T = await append(None, function, by=by)
    return result


def _drain() -> None:
    while _waiting:
        batch = [_waiting.popleft() for _ in range(min(BATCH, len(_waiting)))]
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
        plain = [job for job in allowed if job.also is None]
        try:
            if plain:
                with transaction.atomic():
                    _insert(plain)
        except IntegrityError:
            one_by_one = allowed
        else:
            one_by_one = [job for job in allowed if job.also is not None]
        for job in one_by_one:
            _run(job)


def _with_access(batch: list[Job]) -> list[Job]:
    ids = {job.by.pk for job in batch if job.by}
    users = User.objects.filter(pk__in=ids, is_active=True)
    versions = dict(users.values_list("pk", "access_version")) if ids else {}
    for job in batch:
        revoked = job.by and versions.get(job.by.pk) != job.by.access_version
        job.outcome = AccessChanged() if revoked else None
    return [job for job in batch if job.outcome is None]


def _run(job: Job) -> None:
    try:
        with transaction.atomic():
            _insert([job])
            job.outcome = job.also() if job.also else None
    except IntegrityError:
        job.outcome = Conflict()
    except Refusal as refusal:
        job.outcome = refusal


def _insert(jobs: list[Job]) -> None:
    rows = [job.row for job in jobs if job.row]
    for row in rows:
        row.pk = None  # an attempt that was rolled back leaves its id behind
    Move.objects.bulk_create(rows)


def _report(jobs: list[Job]) -> None:
    for job in jobs:
        if job.done.cancelled():
            continue
        if isinstance(job.outcome, Exception):
            job.done.set_exception(job.outcome)
        else:
            job.done.set_result(job.outcome)
