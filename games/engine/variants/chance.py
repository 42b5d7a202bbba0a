"""Chance that follows from a game's seed alone, so that a stored game replays for ever."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def draw(choices: Sequence[T], seed: int, occasion: str) -> T:
    """One of `choices`. Unlike `random`, a hash is the same on every version of Python."""
    digest = blake2b(f"{seed}:{occasion}".encode(), digest_size=8).digest()
    return choices[int.from_bytes(digest) % len(choices)]
