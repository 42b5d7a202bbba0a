"""OpenSpiel's Ultimate, spoken to in this engine's cells."""

import pyspiel

from games.engine.variants.ultimate import CELL_OF_MOVE, MOVE_OF_CELL

GAME = pyspiel.load_game("ultimate_tic_tac_toe")


class PeerGame:
    """With a free choice of board, OpenSpiel takes two actions: the board, then the square."""

    def __init__(self) -> None:
        self.state = GAME.new_initial_state()
        self.board: int | None = None  # the board that the mover was sent to

    def legal_moves(self) -> list[int]:
        if self.board is not None:
            moves = [self.board * 9 + square for square in self.state.legal_actions()]
        else:
            moves = [
                board * 9 + square
                for board in self.state.legal_actions()
                for square in self.state.child(board).legal_actions()
            ]
        return sorted(CELL_OF_MOVE[move] for move in moves)

    def play(self, cell: int) -> None:
        board, square = divmod(MOVE_OF_CELL[cell], 9)
        if self.board is None:
            self.state.apply_action(board)
        self.state.apply_action(square)
        self.board = None if self._is_choosing_board() else square

    def ask(self, bot: pyspiel.Bot) -> int:
        """The bot's cell. It gets its full time for each of the two actions."""
        if self.board is not None:
            return CELL_OF_MOVE[self.board * 9 + int(bot.step(self.state))]
        board = int(bot.step(self.state))
        return CELL_OF_MOVE[board * 9 + int(bot.step(self.state.child(board)))]

    def _is_choosing_board(self) -> bool:
        actions = self.state.legal_actions()
        return bool(actions) and self.state.action_to_string(actions[0]).startswith("Choose")
