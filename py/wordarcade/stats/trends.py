"""The statistics screen of one game: its progress, bests, and the history."""

from collections.abc import Iterable
from typing import TypedDict

from wordarcade.core.game import Scored
from wordarcade.core.setup import Kind
from wordarcade.games import KINDS
from wordarcade.records.record import Record
from wordarcade.stats import improvement
from wordarcade.stats.standings import (
    Standings,
    bests_by_setting,
    build_standings,
    of_kind,
    rated,
)

PAGE = 20
_BEST_WORDS = 10
_MOST_REPLAYED = 20


class Listing(TypedDict):
    ref: str
    day: str
    number: int
    daily: str
    rank: str
    settings: str
    score: int
    won: bool
    rated: bool
    remarks: list[str]
    replayable: bool


class Trends(TypedDict):
    kind: Kind
    standings: Standings
    comparison: improvement.Comparison | None
    points: list[improvement.Point]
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
        "daily": record.daily,
        "rank": rank.name if (rank := record.rank) else "",
        "settings": record.settings,
        "score": record.score,
        "won": record.won,
        "rated": is_rated,
        "remarks": record.remarks(),
        "replayable": record.moves is not None,
    }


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
            for rebuilt in improvement.replayed([game]):
                words = _highest([*words, *rebuilt.words])
    return words


def build_trends(history: list[Record], kind: Kind | None, page: int) -> Trends:
    """Without a `kind`, of the game that was finished last."""
    played = (record.setup.kind for record in reversed(history) if not record.setup.word_list)
    kind = kind or next(played, KINDS[0])
    games = of_kind(history, kind)
    counted = rated(games)
    counted_ids = set(map(id, counted))
    run = max(1, -(-len(counted) // improvement.MOST_POINTS))
    pages = max(1, -(-len(games) // PAGE))
    page = max(0, min(page, pages - 1))
    shown = games[::-1][page * PAGE : (page + 1) * PAGE]
    return {
        "kind": kind,
        "comparison": improvement.compare_latest(counted),
        "standings": build_standings(history, kind),
        "points": improvement.chart_points(counted, run),
        "gamesPerPoint": run,
        "bests": [_listing(record, True) for record in bests_by_setting(counted)],
        "words": _best_words(counted),
        "history": [_listing(record, id(record) in counted_ids) for record in shown],
        "page": page,
        "pages": pages,
    }
