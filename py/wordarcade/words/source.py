"""The words that a game is handed: what it deals from, and what it accepts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

LEVELS = (1, 2, 3, 4, 5)
LENGTHS = (5, 6, 7)


@dataclass
class WordSource:
    accepts: Callable[[str], bool]
    pool: Callable[[int, int], Sequence[str]]
    """The answers of a vocabulary level and a length."""
    blocked: Callable[[], frozenset[str]]
    """Answers that stand in a pool but are never dealt."""
    letter_weights: Callable[[], Sequence[int]]
    """How likely each of a to z is to be dealt."""
    listed: tuple[str, ...] = ()
    """Somebody's own words, for a game that asks for each of them."""
