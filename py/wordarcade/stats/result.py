"""What is shown when a game has ended."""

from typing import Literal, TypedDict

from wordarcade.core.game import Figure, Game, Scored
from wordarcade.core.ranks import Rank
from wordarcade.core.spec import Highlight
from wordarcade.games import KINDS
from wordarcade.records.links import link_for_others, stored_link
from wordarcade.records.record import Record
from wordarcade.session.open_game import OpenGame
from wordarcade.stats.dailies import DailyRun, run_of
from wordarcade.stats.sharing import Share, dailies_done, share_text
from wordarcade.stats.standings import Standings, build_standings, of_kind, rated

Mood = Literal["best", "win", "plain", "loss"]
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
    verdict: str
    mood: Mood
    ranks: list[Rank]
    highlight: Highlight | None
    rated: bool
    player: Side
    rival: Side | None
    lost: list[str]
    """The answers that got away."""
    daily: DailyRun | None
    dayIsDone: bool
    """Whether this is a daily, and all of its day's are finished."""
    standings: Standings
    """As they stood after this game."""
    isLatest: bool
    share: Share


def _side(name: str, record: Record, game: Game, words: list[Scored]) -> Side:
    return {
        "name": name,
        "score": game.score,
        "facts": game.facts(),
        "words": words,
        "remarks": record.remarks(),
    }


def _verdict(current: OpenGame, summary: str, new_best: bool) -> tuple[str, Mood]:
    """Most games of every kind just come to an end, so only a rival or no word makes a loss."""
    game, challenge = current.game, current.challenge
    if game.setup.word_list and not challenge:
        is_clean = all(outcome.result == "right" for outcome in game.word_outcomes())
        return summary, "win" if is_clean else "plain"
    if challenge:
        lead = game.score - challenge.game.score
        said = (
            f"Ahead by {lead:,}!" if lead > 0 else f"Behind by {-lead:,}" if lead else "A dead heat"
        )
        if new_best:
            return f"{said} · A new best!", "best"
        return said, "win" if lead > 0 else "loss" if lead else "plain"
    if new_best:
        return "You won, with a new best!" if game.won else "A new best!", "best"
    if game.won:
        return "You won!", "win"
    return (summary, "plain") if game.words else ("No words this time", "loss")


def _up_to(record: Record, history: list[Record]) -> list[Record]:
    """Later games must not change what a result said."""
    own = (at for at, other in enumerate(history) if other.ref == record.ref)
    return history[: next(own, len(history)) + 1]


def build_result(current: OpenGame, history: list[Record], today: str) -> Result:
    record, game, challenge = current.record, current.game, current.challenge
    so_far = _up_to(record, history)
    counted = rated(of_kind(so_far, record.setup.kind))
    is_rated = any(other.id == record.id and other.score == game.score for other in counted)
    earlier = [other.score for other in counted if other.id != record.id]
    new_best = is_rated and bool(earlier) and game.score > max(earlier)
    ending, shared = record.spec.ending(game), current.for_others
    verdict, mood = _verdict(current, ending.summary, new_best)
    return {
        "ref": record.ref,
        "address": stored_link(record) if record.plain else "",
        "verdict": verdict,
        "mood": mood,
        "ranks": current.ranks,
        "highlight": ending.highlight,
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
        "dayIsDone": bool(record.daily) and len(dailies_done(record.daily, history)) == len(KINDS),
        "standings": build_standings(so_far, record.setup.kind),
        "isLatest": len(so_far) == len(history),
        "share": {"text": share_text(shared, game), "link": link_for_others(shared)},
    }
