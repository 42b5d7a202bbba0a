"""A player in another process, spoken to by the Gomocup protocol of five-in-a-row engines."""

import re
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from games.engine import Position

PAUSE = 0.025  # Rapfi drops a command that comes within 20 ms of its last answer


class Engine:
    """Call it like any other player, inside `with`."""

    def __init__(
        self, command: Sequence[str | Path], seconds: float, env: Mapping[str, str] | None = None
    ) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env
        )
        self._seconds = seconds
        self._left: Position | None = None  # by its last move
        self._answered = 0.0

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *_error: object) -> None:
        try:
            self.process.communicate("END\n", timeout=2)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.communicate()

    def __call__(self, position: Position, _seed: int) -> int:
        size, moves = position.rules.size, position.moves
        points = [f"{cell % size},{cell // size}" for cell in moves]
        if self._left and position.previous == self._left:
            request = [f"TURN {points[-1]}"]
        else:
            self.start(size)
            owners = [1 if position.board[cell] == position.mover else 2 for cell in moves]
            request = ["BOARD", *map("{},{}".format, points, owners), "DONE"]
        column, row = map(int, self._ask(request, r"\d+,\d+").split(","))
        self._left = position.play(row * size + column)
        return row * size + column

    def start(self, size: int) -> None:
        """Begin a game in which five or more in a row win, and only each move is timed."""
        self._ask([f"START {size}"], "OK")
        self._send(
            ["INFO rule 0", "INFO timeout_match 0", f"INFO timeout_turn {self._seconds * 1000:.0f}"]
        )

    def _ask(self, lines: list[str], answer: str) -> str:
        self._send(lines)
        for line in map(str.strip, self.process.stdout):
            if re.fullmatch(answer, line):
                self._answered = time.monotonic()
                return line
            if line.startswith(("ERROR", "UNKNOWN")):
                raise RuntimeError(f"The engine answered {lines[0]} with: {line}")
        raise RuntimeError(f"The engine ended without answering {lines[0]}.")

    def _send(self, lines: list[str]) -> None:
        time.sleep(max(0, self._answered + PAUSE - time.monotonic()))
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
