"""What is shown, and what can be shared, when a game has ended."""

from typing import TypedDict

from wordarcade.play.game import Game, Scored
from wordarcade.play.setup import TITLES, Kind
from wordarcade.play.sitting import Sitting
from wordarcade.records.challenge import Challenge
from wordarcade.records.record import Record
from wordarcade.stats.dailies import DailyRun, run_of
from wordarcade.stats.standings import Standings, of_kind, rated
from wordarcade.storm.rules import Storm
from wordarcade.timed.desk import outcomes
from wordarcade.timed.rules import GROUP, Timed

_TOP_WORDS = 6
_COMPARED_WORDS = 3


class Side(TypedDict):
    name: str
    score: int
    facts: list[tuple[str, str]]
    words: list[Scored]
    remarks: list[str]


class Result(TypedDict):
    ref: str
    headline: str
    celebrate: bool
    rated: bool
    player: Side
    rival: Side | None
    lost: list[str]
    """WordStorm's words that got away."""
    daily: DailyRun | None
    standings: Standings
    again: Kind
    """The game that Play again begins."""


def _side(name: str, record: Record, game: Game, compared: bool) -> Side:
    words = game.words
    if compared or record.setup.kind != "storm":
        most = _COMPARED_WORDS if compared else _TOP_WORDS
        words = sorted(words, key=lambda scored: -scored.points)[:most]
    return {
        "name": name,
        "score": game.score,
        "facts": game.facts(),
        "words": words,
        "remarks": record.remarks(),
    }


def _headline(game: Game, challenge: Challenge | None, new_best: bool) -> tuple[str, bool]:
    if challenge:
        lead = game.score - challenge.game.score
        if lead == 0:
            return "A dead heat", False
        return (f"Ahead by {lead:,}!", True) if lead > 0 else (f"Behind by {-lead:,}", False)
    if new_best:
        return "A new best!", True
    if game.won:
        return "You won!", True
    ending = {"race": "The List overflowed", "storm": "Out of turns", "timed": "Time's up"}
    return ending[game.setup.kind], False


def _lost(game: Game) -> list[str]:
    if isinstance(game, Storm):
        return [row.letters for row in game.rows if row.kind in ("skip", "answer")]
    if isinstance(game, Timed):
        seen = {*game.missed, game.slot} - game.solved.keys()
        return [game.puzzles[slot].answer for slot in sorted(seen)]
    return []


def build_result(
    sitting: Sitting, history: list[Record], standings: Standings, again: Kind, today: str
) -> Result:
    record, game, challenge = sitting.record, sitting.game, sitting.challenge
    counted = rated(of_kind(history, record.setup.kind))
    is_rated = any(other.id == record.id and other.score == game.score for other in counted)
    others = [other.score for other in counted if other.id != record.id]
    new_best = is_rated and bool(others) and game.score > max(others)
    headline, celebrate = _headline(game, challenge, new_best)
    return {
        "ref": record.ref,
        "headline": headline,
        "celebrate": celebrate,
        "rated": is_rated,
        "player": _side("You", record, game, bool(challenge)),
        "rival": _side(challenge.name, challenge.record, challenge.game, True)
        if challenge
        else None,
        "lost": _lost(game),
        "daily": run_of(record, history, today) if record.daily else None,
        "standings": standings,
        "again": again,
    }


def _picture(game: Game) -> list[str]:
    """How the game went, in symbols that give no letter away."""
    if isinstance(game, Storm):
        symbols = {"solved": "◆ ", "skip": "✕ ", "answer": "✕ ", "hint": "?"}
        return ["".join(symbols.get(row.kind, "◇") for row in game.rows).strip()]
    if isinstance(game, Timed):
        dots = {"solved": "●", "recovered": "◐"}
        line = "".join(dots.get(outcome.standing, "○") for outcome in outcomes(game))
        return [" ".join(line[start : start + GROUP] for start in range(0, len(line), GROUP))]
    return []


def share_text(record: Record, game: Game) -> str:
    """At most five lines, which leaves one for the link."""
    title = TITLES[record.setup.kind]
    which = f"daily, {record.daily}" if record.daily else f"No. {record.setup.number:,}"
    lines = [
        f"{title} {which}: {game.score:,} points",
        *_picture(game),
        " · ".join(f"{label} {value}" for label, value in game.facts()),
        ", ".join(record.remarks()),
        "Can you beat it?",
    ]
    return "\n".join(filter(None, lines))
