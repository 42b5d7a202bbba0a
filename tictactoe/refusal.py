class Refusal(Exception):
    """A request that is refused and changes nothing. The message is written for the player."""

    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status
