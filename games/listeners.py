"""Who listens to what. Listeners run in the order given here."""

from functools import partial
from typing import Any

from django.dispatch import receiver

from accounts import events as account_events
from accounts.models import User
from games.core import events
from games.infra.write_queue import after_commit
from games.live import watchers
from games.lobby import blocks, inbox
from games.opponents import adaptive, learner, turn
from games.play import departures
from games.records import departures as record_departures
from games.records import export, ladder, ratings, stakes, statistics

events.seated.listeners += [
    blocks.refuse_blocked,
    learner.refuse_other_boards,
    adaptive.set_step,
    stakes.set_stakes,
]
events.walked_out.listeners += [stakes.keep_side]
events.ended.listeners += [
    statistics.count_game,
    ladder.update_players,
    ratings.apply_result,
    learner.learn_from_game,
    adaptive.move_step,
]
events.voided.listeners += [statistics.take_back, ladder.update_players, ratings.take_back]
events.changed.listeners += [turn.reply_to_change, inbox.follow_challenges]
events.stalled.listeners += [turn.reply_if_owed]


@receiver([account_events.access_revoked, account_events.renamed])
def refresh_pages(user: User, **_: Any) -> None:
    after_commit(partial(watchers.refresh_user, user.pk))


@receiver(account_events.renamed)
def refresh_challenges(user: User, **_: Any) -> None:
    inbox.resend_challenges_by(user)


@receiver(account_events.banned)
def end_games(user: User, **_: Any) -> None:
    departures.leave_games(user=user)


@receiver(account_events.guest_merged)
def adopt_guest(guest: User, user: User, **_: Any) -> None:
    departures.hold_games(user=guest)
    record_departures.adopt_records(guest=guest, user=user)
    departures.adopt_games(guest=guest, user=user)
    blocks.adopt_blocks(guest=guest, user=user)
    stakes.review_invites(user)
    inbox.resend_challenges_by(user)
    learner.adopt_learner(guest=guest, user=user)
    adaptive.adopt_steps(guest=guest, user=user)


@receiver(account_events.account_deleted)
def release_player(user: User, **_: Any) -> None:
    departures.hold_games(user=user)
    departures.release_games(user=user)
    record_departures.forget_rival(user=user)


@receiver(account_events.export_requested)
def export_player(user: User, **_: Any) -> dict[str, Any]:
    return export.export(user) | blocks.export(user) | learner.export(user) | adaptive.export(user)
