"""What the engine raises. Every message is fit to show to a player."""

from games.engine.text import Text


class InvalidRules(ValueError):
    """A board, variant or option that no game can be played with."""

    code = "invalid_rules"

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


class IllegalMove(ValueError):
    """An action that the rules refuse. `code` names the reason for programs."""

    def __init__(self, code: str, message: Text) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
