"""What the three games' reviews share: work that comes in slices, and the choice of chances."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from wordarcade.play.game import Game
from wordarcade.play.moves import Move
from wordarcade.review.views import ChartPoint, Moment

CHANCES = 3

G = TypeVar("G", bound=Game, covariant=True)


class Analysis(ABC, Generic[G]):
    """Plays a game through from its opening. A constructor loads all the data it will need."""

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
    def summary(self) -> list[tuple[str, str]]: ...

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
