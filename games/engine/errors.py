"""What the engine raises. Every message is fit to show to a player."""


class InvalidRules(ValueError):
    """A board, variant or option that no game can be played with."""


class IllegalMove(ValueError):
    """An action that the rules refuse. `code` names the reason for programs."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
