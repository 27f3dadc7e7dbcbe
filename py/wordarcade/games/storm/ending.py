"""How a finished game of untimed WordStorm is presented."""

from collections import Counter

from wordarcade.core.spec import Ending, Highlight
from wordarcade.games.storm.marks import PRESENT
from wordarcade.games.storm.rules import Row, Storm
from wordarcade.wording import count, in_lines

_SYMBOLS = {"solved": "⭐", "hint": "💡"}
_A_LINE = 12


def _symbol(row: Row) -> str:
    """A guess takes the colour of the best tile that it earned."""
    if row.kind != "guess":
        return _SYMBOLS.get(row.kind, "❌")
    return "⚪️" if row.points else "🌸" if PRESENT in row.marks else "🟤"


def best_slot(game: Storm) -> int | None:
    """The word solved in fewest turns, which the review opens on too."""
    turns = Counter(row.slot for row in game.rows)
    points = {row.slot: row.points for row in game.rows if row.kind == "solved"}
    return min(points, key=lambda slot: (turns[slot], -points[slot]), default=None)


def _highlight(game: Storm) -> Highlight | None:
    if (slot := best_slot(game)) is None:
        return None
    *earlier, solved = (row for row in game.rows if row.slot == slot)
    if not earlier:
        return Highlight(solved.letters, "Solved at the very first guess")
    return Highlight(solved.letters, f"Your quickest word, in {len(earlier) + 1} turns")


def ending(game: Storm) -> Ending:
    return Ending(
        f"{count(len(game.words), 'word')} solved",
        game.words,
        lost=[row.letters for row in game.rows if row.kind in ("skip", "answer")],
        picture=in_lines([_symbol(row) for row in game.rows], _A_LINE),
        highlight=_highlight(game),
    )
