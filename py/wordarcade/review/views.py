"""What the page draws of a review.

In every moment, `move` (how many moves to keep) and `time` (game milliseconds) name the position
from which "Try from here" plays on, and `verdict` is one sentence for the player.
"""

from typing import Literal, NamedTuple, TypedDict

from wordarcade.play.game import Scored
from wordarcade.storm.rules import Row
from wordarcade.timed.desk import Standing

Luck = Literal["lucky", "even", "unlucky", ""]


class RaceMoment(TypedDict):
    kind: Literal["race"]
    move: int
    time: int
    verdict: str
    second: int
    letters: str
    played: Scored | None
    best: list[Scored]
    shorter: list[Scored]
    """Easier finds that would still have beaten the word played."""
    missed: int


class StormMoment(TypedDict):
    kind: Literal["storm"]
    move: int
    time: int
    verdict: str
    turn: int
    row: Row
    answer: str
    possible: list[str]
    left: int
    best: str
    bestAverage: float
    guessAverage: float
    skill: int | None
    luck: Luck


class TimedMoment(TypedDict):
    kind: Literal["timed"]
    move: int
    time: int
    verdict: str
    slot: int
    pattern: str
    answer: str
    standing: Standing
    word: str
    seconds: float
    tries: list[str]
    completions: list[str]


Moment = RaceMoment | StormMoment | TimedMoment


class ChartPoint(NamedTuple):
    second: int
    score: int
    size: int


class ReviewStep(TypedDict):
    """`moments` holds only the new ones. The last three fields are empty until `done`."""

    done: bool
    progress: float
    moments: list[Moment]
    chances: list[int]
    chart: list[ChartPoint]
    summary: list[tuple[str, str]]
