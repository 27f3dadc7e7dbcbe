"""Timed WordStorm: where the seconds went, and what would have filled the blanks."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from wordarcade.core.analysis import Analysis, MomentBase
from wordarcade.core.game import Figure
from wordarcade.core.moves import Move, Op
from wordarcade.core.playback import step_through
from wordarcade.games.timed.controller import WordState, outcomes
from wordarcade.games.timed.rules import FIRST_TIME_POINTS, TIME_LIMIT, WORDS, Timed
from wordarcade.games.wordstorm.patterns import BLANK
from wordarcade.words.index import length_index

QUICK_SECONDS = 2
FAIR_SECONDS = 5
"""A word that the buzzer cuts off sooner is no miss."""
WINNING_PACE = TIME_LIMIT / 1000 / WORDS
_MOVE_COST = 60
_MOMENT_COST = 400


class TimedMoment(MomentBase):
    kind: Literal["timed"]
    slot: int
    pattern: str
    answer: str
    state: WordState
    word: str
    seconds: float
    tries: list[str]
    completions: list[str]


@dataclass(slots=True)
class _Shown:
    retry: tuple[int, int]
    milliseconds: int = 0
    tries: list[str] = field(default_factory=list)


def _verdict(state: WordState, seconds: float, completions: list[str]) -> str:
    if state == "solved" and seconds > WINNING_PACE:
        return f"Solved, but a win allows only {WINNING_PACE} seconds a word on average."
    if state == "solved":
        return "Solved in a flash." if seconds < QUICK_SECONDS else "Solved at the first try."
    if state == "recovered":
        return "You got it when it came round again."
    lead = "Time ran out on this one" if state == "waiting" else "This one got away"
    if len(completions) > 1:
        return f"{lead}: {len(completions)} familiar words fit."
    return f"{lead}: {completions[0].upper()} fits." if completions else f"{lead}."


class TimedAnalysis(Analysis[Timed]):
    def __init__(self, game: Timed, moves: list[Move], end: int) -> None:
        super().__init__(game, moves, end)
        for puzzle in game.puzzles:
            length_index(len(puzzle.pattern))
        self._shown: dict[int, _Shown] = {}
        self._since = 0
        self._moments: list[TimedMoment] = []

    def run(self) -> Iterator[TimedMoment | int]:
        game = self.game
        for move in step_through(game, self.moves):
            yield _MOVE_COST
            shown = self._end_visit()
            if move.op is Op.MISS:
                shown.tries.append(move.text)
        game.run_until(self.end)
        if not game.won:
            self._end_visit()
        states = [outcome.state for outcome in outcomes(game)]
        for slot, shown in self._shown.items():
            yield _MOMENT_COST
            self._moments.append(self._moment(slot, shown, states[slot]))
            yield self._moments[-1]

    def _end_visit(self) -> _Shown:
        """Charges the time since the last move to the word on screen."""
        game = self.game
        shown = self._shown.setdefault(game.slot, _Shown((len(game.moves), self._since)))
        shown.milliseconds += game.time - self._since
        self._since = game.time
        return shown

    def _moment(self, slot: int, shown: _Shown, state: WordState) -> TimedMoment:
        answer, pattern = self.game.puzzles[slot]
        solved = self.game.solved.get(slot)
        index = length_index(len(pattern))
        completions = [] if state == "solved" else list(index.words(index.fitting(pattern)))
        seconds = shown.milliseconds / 1000
        return {
            "kind": "timed",
            "move": shown.retry[0],
            "time": shown.retry[1],
            "verdict": _verdict(state, seconds, completions),
            "slot": slot,
            "pattern": pattern,
            "answer": answer,
            "state": state,
            "word": solved.word if solved else "",
            "seconds": seconds,
            "tries": shown.tries,
            "completions": completions,
        }

    def _points_lost(self, moment: TimedMoment) -> int:
        if moment["state"] == "waiting" and moment["seconds"] < FAIR_SECONDS:
            return 0
        solved = self.game.solved.get(moment["slot"])
        return FIRST_TIME_POINTS[moment["pattern"].count(BLANK)] - (solved.points if solved else 0)

    def misses(self) -> list[int]:
        ranked = sorted(
            (-self._points_lost(moment), -moment["seconds"], at)
            for at, moment in enumerate(self._moments)
        )
        return [at for lost, _, at in ranked if lost or self._too_slow(self._moments[at])]

    def _too_slow(self, moment: TimedMoment) -> bool:
        return not self.game.won and bool(moment["word"]) and moment["seconds"] > WINNING_PACE

    def summary(self) -> list[Figure]:
        moments = self._moments
        solved = [moment["seconds"] for moment in moments if moment["word"]]
        unsolved = sum(moment["seconds"] for moment in moments if not moment["word"])
        first = sum(moment["state"] == "solved" for moment in moments)
        slowest = max(moments, key=lambda moment: moment["seconds"])
        word = slowest["word"] or slowest["answer"]
        return [
            Figure("Solved at the first try", f"{first} of {len(moments)} seen"),
            Figure(
                "Time per solved word", f"{sum(solved) / len(solved):.1f} s" if solved else "None"
            ),
            Figure("Time on unsolved words", f"{unsolved:.1f} s"),
            Figure("Slowest word", f"{word.upper()} ({slowest['seconds']:.1f} s)"),
        ]
