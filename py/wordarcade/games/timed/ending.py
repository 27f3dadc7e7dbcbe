"""How a finished game of timed WordStorm is presented."""

from wordarcade.core.spec import Ending, Highlight
from wordarcade.games.timed.controller import outcomes
from wordarcade.games.timed.pace import best_slot, solving_times
from wordarcade.games.timed.rules import GROUP, Timed
from wordarcade.games.wordstorm.patterns import BLANK
from wordarcade.wording import count, in_lines

_SYMBOLS = {"solved": "🔵", "recovered": "🟣"}


def _highlight(game: Timed) -> Highlight | None:
    if (slot := best_slot(game)) is None:
        return None
    word, blanks = game.solved[slot].word, game.puzzles[slot].pattern.count(BLANK)
    spent = solving_times(game)[slot]
    return Highlight(word, f"{count(blanks, 'blank')} filled in {spent / 1000:.1f} seconds")


def ending(game: Timed) -> Ending:
    unsolved = {*game.missed, game.slot} - game.solved.keys()
    return Ending(
        f"{count(len(game.solved), 'word')} solved",
        words=[],  # The finished board lists them all.
        lost=[game.puzzles[slot].answer for slot in sorted(unsolved)],
        picture=in_lines([_SYMBOLS.get(one.state, "⚪️") for one in outcomes(game)], GROUP),
        highlight=_highlight(game),
    )
