"""A finished game's review, worked out in steps so short that keys never wait for one."""

from collections.abc import Iterable
from typing import TypedDict

from wordarcade.core.analysis import Moment
from wordarcade.core.setup import Kind
from wordarcade.errors import RefusedError
from wordarcade.records.record import Record

LESSONS = 3
MOVES_A_STEP = 12


class ReviewView(TypedDict):
    kind: Kind
    number: int
    daily: str
    score: int
    labels: list[str]
    best: Moment | None
    lessons: list[Moment]
    puzzles: list[Moment]
    others: list[Moment]
    closing: list[Moment]


def _first_of_each_topic(moments: Iterable[Moment]) -> list[Moment]:
    firsts: dict[str, Moment] = {}
    for moment in moments:
        firsts.setdefault(moment.topic, moment)
    return list(firsts.values())


def _puzzles(ranked: list[Moment], lessons: list[Moment]) -> list[Moment]:
    """A new position for each topic, then the lessons' own, whose answers have just been read."""
    told = {word for lesson in lessons for word in lesson.words}
    fresh = (one for one in ranked if one.puzzle and one.puzzle.answer not in told)
    return _first_of_each_topic(fresh) + [lesson for lesson in lessons if lesson.puzzle]


class Review:
    def __init__(self, record: Record) -> None:
        if record.setup.word_list:
            raise RefusedError("A game on a word list has no review. Its result lists every word.")
        self.record = record
        self._game = record.before_first_move()
        self._work = iter(record.spec.review(self._game, record.move_list(), record.time))
        self._moments: list[Moment] = []

    def step(self) -> ReviewView | None:
        """None until the last step. A review whose step has raised can't go on."""
        enough = len(self._game.moves) + MOVES_A_STEP
        for moment in self._work:
            self._moments.append(moment)
            if len(self._game.moves) >= enough:
                return None
        return self._view()

    def _view(self) -> ReviewView:
        record, moments = self.record, self._moments
        best = max((one for one in moments if one.merit), key=lambda one: one.merit, default=None)
        ranked = sorted((one for one in moments if one.weight), key=lambda one: -one.weight)
        lessons = _first_of_each_topic(ranked)[:LESSONS]
        rest = [one for one in moments if one is not best and one not in lessons]
        return {
            "kind": record.setup.kind,
            "number": record.setup.number,
            "daily": record.daily,
            "score": record.score,
            "labels": ([record.settings] if record.spec.settings.rules else []) + record.remarks(),
            "best": best,
            "lessons": lessons,
            "puzzles": _puzzles(ranked, lessons),
            "others": [one for one in rest if one.position],
            "closing": [one for one in rest if not one.position],
        }
