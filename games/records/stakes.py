"""Whether an online game is rated, and who has which side if it is."""

import random
from collections.abc import Sequence
from datetime import timedelta

from django.db.models import F, Q
from django.utils import timezone

from accounts.models import User
from games.engine import Rules, Side, rating_pool
from games.infra.write_queue import writes
from games.models import Game, KeptSide, Status, Unrated, played_by
from games.records.ratings import ratings_of

RATED_GAMES_A_DAY = 10


def why_unrated(rules: Rules, players: Sequence[User], *, casual: bool) -> Unrated | None:
    """The one place that decides. `players` are those who are known so far."""
    if rating_pool(rules) is None:
        return Unrated.BOARD if rules.kind.rated_boards else Unrated.VARIANT
    if casual:
        return Unrated.CASUAL
    if any(player.is_guest for player in players):
        return Unrated.GUEST
    if len(players) == 2 and _rated_today(*players) >= RATED_GAMES_A_DAY:
        return Unrated.PAIR
    return None


@writes
def set_stakes(game: Game) -> None:
    """An invite that was shown as unrated stays so, whoever takes it."""
    if not game.is_online or game.unrated:
        return
    if len(game.people) == 2:
        # Locked, so that two games starting at once cannot both take the pair's last place.
        accounts = User.objects.filter(pk__in=[p.pk for p in game.people if not p.is_guest])
        list(accounts.order_by("pk").select_for_update(no_key=True).values("pk"))
    _decide(game)
    if game.pool and game.x_player_id and game.o_player_id:
        known = ratings_of([game.x_player_id, game.o_player_id], game.pool)
        game.x_rating, game.o_rating = known[game.x_player_id], known[game.o_player_id]
        if _should_swap(game):
            game.swap_sides()


@writes
def review_invites(user: User) -> None:
    """Those that were unrated because of a guest, who has now become this account."""
    invites = Game.objects.filter(played_by(user) | Q(challenged=user), ended_at=None)
    for game in invites.filter(status=Status.WAITING, unrated=Unrated.GUEST):
        _decide(game)
        game.revision = F("revision") + 1
        game.save(update_fields=["pool", "unrated", "revision"])


@writes
def keep_side(game: Game, side: Side) -> None:
    """Or a player could abort until the lot gave them the side that they liked."""
    if game.pool and (player := game.player(side)):
        KeptSide.objects.update_or_create(user=player, defaults={"side": side})


def _decide(game: Game) -> None:
    players = game.people
    if len(players) == 1 and game.challenged:
        players.append(game.challenged)
    game.unrated = why_unrated(game.rules, players, casual=not game.allows_rating) or ""
    game.pool = "" if game.unrated else rating_pool(game.rules) or ""


@writes
def _should_swap(game: Game) -> bool:
    """A side that a player keeps comes first. Otherwise an invite's sides are drawn by lot."""
    kept = list(KeptSide.objects.filter(user__in=game.people))
    if not kept:
        return game.status == Status.WAITING and bool(random.getrandbits(1))
    # If both keep the same side, one of them keeps it for another time.
    first = random.choice(kept)
    served = [each.pk for each in kept if each is first or each.side != first.side]
    KeptSide.objects.filter(pk__in=served).delete()
    return first.side not in game.seats_of(first.pk)


def _rated_today(one: User, other: User) -> int:
    today = Game.objects.filter(
        Q(x_player=one, o_player=other) | Q(x_player=other, o_player=one),
        created_at__gt=timezone.now() - timedelta(days=1),
        voided=False,
    )
    return today.exclude(pool="").count()
