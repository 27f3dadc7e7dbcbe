"""A finished game's review, worked out in steps so short that keys never wait for one."""

from dataclasses import replace

from wordarcade.play.game import Game
from wordarcade.race.rules import Race
from wordarcade.records.record import Record
from wordarcade.review.analysis import Analysis
from wordarcade.review.race import RaceAnalysis
from wordarcade.review.storm import StormAnalysis
from wordarcade.review.timed import TimedAnalysis
from wordarcade.review.views import Moment, ReviewStep
from wordarcade.storm.rules import Storm
from wordarcade.timed.rules import Timed

STEP_COST = 4000


def _analysis_of(record: Record) -> Analysis[Game]:
    moves = record.move_list()
    # Left its moves, `opening` would decode them a second time.
    game = replace(record, moves="").opening()
    if isinstance(game, Race):
        return RaceAnalysis(game, moves, record.time)
    if isinstance(game, Storm):
        return StormAnalysis(game, moves, record.time)
    assert isinstance(game, Timed)
    return TimedAnalysis(game, moves, record.time)


class Review:
    """Only the constructor can raise MissingResourceError."""

    def __init__(self, record: Record) -> None:
        self._analysis = _analysis_of(record)
        self._work = self._analysis.run()
        self._put_off = 0

    def step(self) -> ReviewStep:
        """Raises DamagedError on reaching a move that breaks the rules."""
        analysis = self._analysis
        moments: list[Moment] = []
        spent, self._put_off = self._put_off, 0
        for item in self._work:
            if not isinstance(item, int):
                moments.append(item)
            elif (spent := spent + item) > STEP_COST:
                self._put_off = item
                return {
                    "done": False,
                    "progress": analysis.progress(),
                    "moments": moments,
                    "chances": [],
                    "chart": [],
                    "summary": [],
                }
        return {
            "done": True,
            "progress": 1.0,
            "moments": moments,
            "chances": analysis.chances(),
            "chart": analysis.chart(),
            "summary": analysis.summary(),
        }
