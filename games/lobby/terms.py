"""Tells a player beforehand whether a game would be rated."""

from pydantic import BaseModel, Field, TypeAdapter

from accounts.models import User
from games.core.loading import state_of
from games.core.replies import Stakes
from games.core.schemas import Setup, parse
from games.models import Status, Unrated
from games.records.stakes import why_unrated

SETUP = TypeAdapter(Setup)


class Proposal(BaseModel):
    setup: str = Field("{}", max_length=400, description="The board and variant, as JSON")
    rated: bool = Field(True, description="false asks for a casual game")
    challenge: str = Field("", max_length=100, description="The opponent's name, if it is known")
    game: str = Field(
        "",
        max_length=40,
        description="In place of the rest: an invite to accept, or a game to rematch",
    )


def stakes_of(proposal: Proposal, user: User | None) -> Stakes:
    me = user or User(is_guest=True)  # as a visitor would become
    if not proposal.game:
        rivals = User.objects.named(proposal.challenge).filter(is_active=True).exclude(pk=me.pk)
        rules = parse(SETUP, proposal.setup).rules()
        return _stakes(why_unrated(rules, [me, *rivals], casual=not proposal.rated))
    game = state_of(proposal.game).game
    if game.ended_at and len(game.people) == 2 and len(game.seats_of(me.pk)) == 1:
        return _stakes(why_unrated(game.rules, game.people, casual=not game.allows_rating))
    if game.unrated or game.status != Status.WAITING or game.seats_of(me.pk):
        return _stakes(game.unrated) | {"rated": game.is_rated}
    return _stakes(why_unrated(game.rules, [*game.people, me], casual=False))


def _stakes(why: str | None) -> Stakes:
    return {"rated": not why, "unrated": str(Unrated(why).label) if why else None}
