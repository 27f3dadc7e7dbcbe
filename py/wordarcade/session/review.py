"""A finished game's review, worked out in steps so short that keys never wait for one."""

from typing import TypedDict

from wordarcade.core.analysis import ChartPoint, Moment
from wordarcade.core.game import Figure
from wordarcade.records.record import Record

STEP_COST = 4000


class ReviewStep(TypedDict):
    """`moments` holds only the new ones. The last three fields are empty until `done`."""

    done: bool
    progress: float
    moments: list[Moment]
    chances: list[int]
    chart: list[ChartPoint]
    summary: list[Figure]


class Review:
    """Only the constructor can raise MissingResourceError."""

    def __init__(self, record: Record) -> None:
        self._analysis = record.spec.analysis(
            record.before_first_move(), record.move_list(), record.time
        )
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
