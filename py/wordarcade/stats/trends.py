"""The statistics screen of one game: scores over time, bests, and the history."""

from typing import NamedTuple, TypedDict

from wordarcade.play.setup import Kind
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


class BestWord(NamedTuple):
    word: str
    points: int
    day: str


class Trends(TypedDict):
    standings: Standings
    points: list[Point]
    gamesPerPoint: int
    bests: list[Listing]
    words: list[BestWord]
    history: list[Listing]
    page: int
    pages: int


def _listing(record: Record, is_rated: bool) -> Listing:
    return {
        "ref": record.ref,
        "day": record.day,
        "number": record.setup.number,
        "daily": bool(record.daily),
        "settings": record.setup.settings,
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


def build_trends(history: list[Record], kind: Kind, page: int) -> Trends:
    games = of_kind(history, kind)
    counted = rated(games)
    counted_ids = set(map(id, counted))
    run = max(1, -(-len(counted) // _MOST_POINTS))
    by_word = sorted(games, key=lambda record: record.best.points)
    words = {record.best.word: record for record in by_word if record.best.word}
    top_words = sorted(words.values(), key=lambda record: -record.best.points)[:_BEST_WORDS]
    pages = max(1, -(-len(games) // PAGE))
    page = max(0, min(page, pages - 1))
    shown = games[::-1][page * PAGE : (page + 1) * PAGE]
    return {
        "standings": build_standings(history),
        "points": _points(counted, run),
        "gamesPerPoint": run,
        "bests": [_listing(record, True) for record in bests_by_setting(counted)],
        "words": [BestWord(*record.best, record.day) for record in top_words],
        "history": [_listing(record, id(record) in counted_ids) for record in shown],
        "page": page,
        "pages": pages,
    }
