"""The statistics screen of one game: scores over time, bests, and the history."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, TypedDict

from wordarcade.core.game import Scored
from wordarcade.core.setup import Kind
from wordarcade.errors import RefusedError
from wordarcade.records.record import Record
from wordarcade.stats.standings import (
    Standings,
    bests_by_setting,
    build_standings,
    of_kind,
    rated,
    ratings,
)

PAGE = 20
_MOST_POINTS = 100
_BEST_WORDS = 10
_MOST_REPLAYED = 20


class Point(NamedTuple):
    """One rated game or, in a long history, the mean of the run that ends at game `ordinal`."""

    ordinal: int
    day: str
    score: int
    rating: int


class Listing(TypedDict):
    ref: str
    day: str
    number: int
    daily: bool
    settings: str
    score: int
    won: bool
    rated: bool
    remarks: list[str]
    replayable: bool


class Trends(TypedDict):
    standings: Standings
    points: list[Point]
    gamesPerPoint: int
    bests: list[Listing]
    words: list[Scored]
    history: list[Listing]
    page: int
    pages: int


def _listing(record: Record, is_rated: bool) -> Listing:
    return {
        "ref": record.ref,
        "day": record.day,
        "number": record.setup.number,
        "daily": bool(record.daily),
        "settings": record.settings,
        "score": record.score,
        "won": record.won,
        "rated": is_rated,
        "remarks": record.remarks(),
        "replayable": record.moves is not None,
    }


def _points(counted: list[Record], run: int) -> list[Point]:
    scores = [record.score for record in counted]
    rating = list(ratings(scores))
    points = []
    for start in range(0, len(counted), run):
        group = scores[start : start + run]
        end = start + len(group)
        mean = round(sum(group) / len(group))
        points.append(Point(end, counted[end - 1].day, mean, round(rating[end - 1])))
    return points


def _highest(words: Iterable[Scored]) -> list[Scored]:
    points = dict(sorted(words, key=lambda scored: scored.points))
    ranked = sorted(points.items(), key=lambda pair: -pair[1])
    return [Scored(*pair) for pair in ranked[:_BEST_WORDS]]


def _best_words(counted: list[Record]) -> list[Scored]:
    """A record names only its best word, so the games that could hold others are played again."""
    games = sorted((game for game in counted if game.best.word), key=lambda game: -game.best.points)
    words = _highest(game.best for game in games)
    for game in games[:_MOST_REPLAYED]:
        if len(words) < _BEST_WORDS or game.best.points > words[-1].points:
            with suppress(RefusedError):  # Its replay was cleared.
                words = _highest([*words, *game.rebuild().words])
    return words


def build_trends(history: list[Record], kind: Kind, page: int) -> Trends:
    games = of_kind(history, kind)
    counted = rated(games)
    counted_ids = set(map(id, counted))
    run = max(1, -(-len(counted) // _MOST_POINTS))
    pages = max(1, -(-len(games) // PAGE))
    page = max(0, min(page, pages - 1))
    shown = games[::-1][page * PAGE : (page + 1) * PAGE]
    return {
        "standings": build_standings(history, kind),
        "points": _points(counted, run),
        "gamesPerPoint": run,
        "bests": [_listing(record, True) for record in bests_by_setting(counted)],
        "words": _best_words(counted),
        "history": [_listing(record, id(record) in counted_ids) for record in shown],
        "page": page,
        "pages": pages,
    }
