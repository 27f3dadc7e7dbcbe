"""The contract of a game's review, and of its trends in the statistics."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

G = TypeVar("G")


class Position(NamedTuple):
    """Where "Try from here" plays on."""

    name: str
    move: int
    """How many moves to keep."""
    time: int


class Tiles(NamedTuple):
    letters: str
    marks: str = ""
    """For each letter, `w` for a white tile, `r` for a rose one, or anything else for wood."""


class Puzzle(NamedTuple):
    """Any word as long as `answer` that `letters` can spell solves it."""

    task: str
    letters: str
    hint: str
    answer: str


class Moment(NamedTuple):
    """One thing that a review says. Without a position, it is a closing remark."""

    text: str
    position: Position | None = None
    picture: tuple[Tiles, ...] = ()
    words: tuple[str, ...] = ()
    """Words to look up. Each could have been played in that position."""
    merit: float = 0
    """The moment with the most is the player's best move."""
    weight: float = 0
    """The heaviest moments are the lessons, at most one on each topic."""
    topic: str = ""
    puzzle: Puzzle | None = None


class Measure(NamedTuple, Generic[G]):
    """Something that a player can work on, as an amount per so many: letters per word, say."""

    label: str
    of: Callable[[G], tuple[float, float]]
    tip: str
    lower_is_better: bool = False
    percent: bool = False


def middle(values: Iterable[int]) -> int:
    """The lower median, or 0. Importing `statistics` would add `decimal` to every download."""
    ordered = sorted(values) or [0]
    return ordered[(len(ordered) - 1) // 2]
