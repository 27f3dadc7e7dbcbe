"""The contract of a game's review: work that comes in slices, and the choice of chances."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Annotated, Generic, NamedTuple, TypedDict, TypeVar

from wordarcade.core.game import Figure, Game
from wordarcade.core.moves import Move

CHANCES = 3

G = TypeVar("G", bound=Game, covariant=True)


class MomentBase(TypedDict):
    """What every game's moments hold. `move` and `time` are where "Try from here" plays on."""

    move: int
    """How many moves to keep."""
    time: int
    verdict: str
    """One sentence for the player."""


Moment = Annotated[MomentBase, "Moment"]


class ChartPoint(NamedTuple):
    second: int
    score: int
    size: int


class Analysis(ABC, Generic[G]):
    """Plays a game through from its start. A constructor loads all the data it will need."""

    def __init__(self, game: G, moves: list[Move], end: int) -> None:
        self.game = game
        self.moves = moves
        self.end = end

    @abstractmethod
    def run(self) -> Iterator[Moment | int]:
        """Yields moments and, wherever it can pause, the cost of the work that comes next.

        A cost is an estimate of microseconds in Pyodide, worked out from sizes alone.
        """

    @abstractmethod
    def misses(self) -> Iterable[int]:
        """The moments that were real misses, by index, biggest first."""

    @abstractmethod
    def summary(self) -> list[Figure]: ...

    def same_chance(self, one: int, other: int) -> bool:
        return False

    def chart(self) -> list[ChartPoint]:
        return []

    def progress(self) -> float:
        return len(self.game.moves) / (len(self.moves) + 1)

    def chances(self) -> list[int]:
        chosen: list[int] = []
        for miss in self.misses():
            if not any(self.same_chance(miss, other) for other in chosen):
                chosen.append(miss)
            if len(chosen) == CHANCES:
                break
        return chosen
