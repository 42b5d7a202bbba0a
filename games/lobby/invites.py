from accounts import limits
from games.models import Game
from tictactoe.refusal import Refusal


def game_by_code(code: str, address: str) -> Game:
    limits.check(limits.CODE_GUESSES, address)
    code = "".join(filter(str.isalnum, code)).upper()
    if game := Game.objects.filter(code=code).first():
        return game
    limits.spend(limits.CODE_GUESSES, address)
    raise Refusal(
        "not_found", "No open invite has that code. It may have been used or cancelled.", 404
    )
