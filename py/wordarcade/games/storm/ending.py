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


def _quickest(game: Storm) -> Highlight | None:
    turns = Counter(row.slot for row in game.rows)
    solved = [row for row in game.rows if row.kind == "solved"]
    if not solved:
        return None
    best = min(solved, key=lambda row: (turns[row.slot], -row.points))
    if turns[best.slot] == 1:
        return Highlight(best.letters, "Solved at the very first guess")
    return Highlight(best.letters, f"Your quickest word, in {turns[best.slot]} turns")


def ending(game: Storm) -> Ending:
    return Ending(
        f"{count(len(game.words), 'word')} solved",
        game.words,
        lost=[row.letters for row in game.rows if row.kind in ("skip", "answer")],
        picture=in_lines([_symbol(row) for row in game.rows], _A_LINE),
        highlight=_quickest(game),
    )
