"""What is shown, and what can be shared, when a game has ended."""

from typing import TypedDict

from wordarcade.core.game import Figure, Game, Scored
from wordarcade.core.setup import Kind
from wordarcade.records.challenge import Challenge
from wordarcade.records.links import stored_link
from wordarcade.records.record import Record
from wordarcade.session.open_game import OpenGame
from wordarcade.stats.dailies import DailyRun, run_of
from wordarcade.stats.standings import Standings, build_standings, of_kind, rated

_COMPARED_WORDS = 3


class Side(TypedDict):
    name: str
    score: int
    facts: list[Figure]
    words: list[Scored]
    remarks: list[str]


class Result(TypedDict):
    ref: str
    address: str
    """Where this result stays, if the game's own address would deal the game afresh."""
    headline: str
    celebrate: bool
    rated: bool
    player: Side
    rival: Side | None
    lost: list[str]
    """The answers that got away."""
    daily: DailyRun | None
    standings: Standings
    again: Kind
    """The game that Play again begins."""


def _side(name: str, record: Record, game: Game, words: list[Scored]) -> Side:
    return {
        "name": name,
        "score": game.score,
        "facts": game.facts(),
        "words": words,
        "remarks": record.remarks(),
    }


def _headline(
    game: Game, challenge: Challenge | None, new_best: bool, otherwise: str
) -> tuple[str, bool]:
    if challenge:
        lead = game.score - challenge.game.score
        if lead == 0:
            return "A dead heat", False
        return (f"Ahead by {lead:,}!", True) if lead > 0 else (f"Behind by {-lead:,}", False)
    if new_best:
        return "A new best!", True
    if game.won:
        return "You won!", True
    return otherwise, False


def build_result(current: OpenGame, history: list[Record], again: Kind, today: str) -> Result:
    record, game, challenge = current.record, current.game, current.challenge
    counted = rated(of_kind(history, record.setup.kind))
    is_rated = any(other.id == record.id and other.score == game.score for other in counted)
    others = [other.score for other in counted if other.id != record.id]
    new_best = is_rated and bool(others) and game.score > max(others)
    ending = record.spec.ending(game)
    headline, celebrate = _headline(game, challenge, new_best, ending.headline)
    return {
        "ref": record.ref,
        "address": stored_link(record) if record.plain else "",
        "headline": headline,
        "celebrate": celebrate,
        "rated": is_rated,
        "player": _side(
            "You", record, game, game.best_words(_COMPARED_WORDS) if challenge else ending.words
        ),
        "rival": _side(
            challenge.name,
            challenge.record,
            challenge.game,
            challenge.game.best_words(_COMPARED_WORDS),
        )
        if challenge
        else None,
        "lost": ending.lost,
        "daily": run_of(record, history, today) if record.daily else None,
        "standings": build_standings(history, record.setup.kind),
        "again": again,
    }


def share_text(record: Record, game: Game) -> str:
    """At most five lines, which leaves one for the link."""
    which = f"daily, {record.daily}" if record.daily else f"No. {record.setup.number:,}"
    lines = [
        f"{record.spec.title} {which}: {game.score:,} points",
        *record.spec.ending(game).picture,
        " · ".join(f"{label} {value}" for label, value in game.facts()),
        ", ".join(record.remarks()),
        "Can you beat it?",
    ]
    return "\n".join(filter(None, lines))
