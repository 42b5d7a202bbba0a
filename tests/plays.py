"""Games made through the real services, for tests with `django_db(transaction=True)`."""

from asgiref.sync import async_to_sync

from games.core.loading import state_of
from games.core.schemas import GAME_MESSAGES, NewGame
from games.lobby import creating, invites
from games.play import actions


def create(user, opponent="friend", **spec):
    return async_to_sync(creating.create_game)(user=user, spec=NewGame(opponent=opponent, **spec))


def join(state, user):
    return async_to_sync(invites.accept)(game_id=state.game.id, user=user)


def online(host, guest, **spec):
    """A game in play. If it is rated, the sides are drawn by lot: see `state.game.x_player`."""
    return join(create(host, **spec), guest)


def act(state, user, type, **fields):
    action = GAME_MESSAGES.validate_python({"type": type, "version": state.version} | fields)
    return async_to_sync(actions.act)(game_id=state.game.id, user=user, action=action)


def play(state, *cells):
    """Each cell is played by whoever is to move. For online and same-device games."""
    for cell in cells:
        state = act(state, state.game.player(state.turn), "move", cell=cell)
    return state


def win(state, winner):
    """Plays out a new 3×3 game so that this user wins it."""
    x_wins = state.game.x_player == winner
    return play(state, *((0, 3, 1, 4, 2) if x_wins else (0, 3, 1, 4, 8, 5)))


def draw(state):
    return play(state, 0, 4, 8, 1, 7, 6, 2, 5, 3)


def stored(state):
    return state_of(state.game.id)
