"""Whether a player is getting better, and at what. `counted` is one game's rated records."""

from contextlib import suppress
from typing import Any, Literal, NamedTuple

from wordarcade.core.analysis import Measure
from wordarcade.core.game import Game
from wordarcade.core.ranks import rank_at
from wordarcade.errors import RefusedError
from wordarcade.records.record import Record
from wordarcade.stats.standings import ratings

MOST_POINTS = 100
COMPARED = 10
STEADY = 0.03
"""A change by less than this share is no change."""

Change = Literal["better", "worse", "steady", ""]


class Point(NamedTuple):
    """One game or, in a long history, the mean of the run that ends at game `ordinal`."""

    ordinal: int
    day: str
    score: int
    rating: int
    height: float
    """The step of its rank, or its score in a game without ranks."""
    form: float
    """The heights so far, weighed as the rating weighs scores."""


class Trend(NamedTuple):
    label: str
    now: str
    before: str
    change: Change
    tip: str


class Comparison(NamedTuple):
    latest: int
    earlier: int
    settings: str
    trends: list[Trend]


def _heights(counted: list[Record]) -> list[int]:
    alike = {record.setup.digits: record for record in counted}
    ladders = {digits: record.ranks for digits, record in alike.items()}
    ranks = (rank_at(ladders[record.setup.digits], record.score) for record in counted)
    return [rank.step if rank else one.score for rank, one in zip(ranks, counted, strict=True)]


def chart_points(counted: list[Record], run: int) -> list[Point]:
    scores, heights = [record.score for record in counted], _heights(counted)
    rating, form = list(ratings(scores)), list(ratings(heights))
    points = []
    for start in range(0, len(counted), run):
        end = min(start + run, len(counted))
        score, height = (sum(values[start:end]) / (end - start) for values in (scores, heights))
        day = counted[end - 1].day
        points.append(Point(end, day, round(score), round(rating[end - 1]), height, form[end - 1]))
    return points


def replayed(records: list[Record]) -> list[Game]:
    """Without those whose replay was cleared."""
    games = []
    for record in records:
        with suppress(RefusedError):
            games.append(record.rebuild())
    return games


def _rate(measure: Measure[Any], games: list[Any]) -> float | None:
    parts = list(map(measure.of, games))
    whole = sum(per for _, per in parts)
    return sum(amount for amount, _ in parts) / whole if whole else None


def _trend(measure: Measure[Any], latest: list[Any], earlier: list[Any]) -> Trend | None:
    def shown(rate: float) -> str:
        return f"{rate:.0%}" if measure.percent else f"{rate:,.{1 if rate < 20 else 0}f}"

    now, before = _rate(measure, latest), _rate(measure, earlier)
    if now is None:
        return None
    if before is None:
        return Trend(measure.label, shown(now), "", "", measure.tip)
    change: Change = "better" if (now < before) == measure.lower_is_better else "worse"
    if abs(now - before) <= STEADY * before or shown(now) == shown(before):
        change = "steady"
    return Trend(measure.label, shown(now), shown(before), change, measure.tip)


_SCORE: Measure[Record] = Measure("Points a game", lambda record: (record.score, 1), "")


def compare_latest(counted: list[Record]) -> Comparison | None:
    """Among games with the latest one's settings. However long the history, few are replayed."""
    if not counted:
        return None
    last = counted[-1]
    alike = [one for one in counted if one.setup.digits == last.setup.digits][-2 * COMPARED :]
    earlier, latest = alike[: len(alike) // 2], alike[len(alike) // 2 :]
    games = replayed(latest), replayed(earlier)
    trends = [_trend(_SCORE, latest, earlier), *(_trend(one, *games) for one in last.spec.measures)]
    settings = last.settings if last.spec.settings.rules else ""
    return Comparison(len(latest), len(earlier), settings, [one for one in trends if one])
