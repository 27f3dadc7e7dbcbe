"""How a finished game of timed WordStorm is presented."""

from itertools import pairwise

from wordarcade.core.moves import Op
from wordarcade.core.spec import Ending, Highlight
from wordarcade.games.timed.controller import outcomes
from wordarcade.games.timed.rules import GROUP, Timed
from wordarcade.games.wordstorm.patterns import BLANK
from wordarcade.wording import count, in_lines

_SYMBOLS = {"solved": "🔵", "recovered": "🟣"}


def _quickest_of_the_hardest(game: Timed) -> Highlight | None:
    times = pairwise([0, *(move.time for move in game.moves)])
    taken = [
        end - start
        for move, (start, end) in zip(game.moves, times, strict=True)
        if move.op is Op.WORD
    ]
    solves = [
        (-scored.points, spent, scored.word, game.puzzles[slot].pattern.count(BLANK))
        for (slot, scored), spent in zip(game.solved.items(), taken, strict=True)
    ]
    if not solves:
        return None
    _, spent, word, blanks = min(solves)
    return Highlight(word, f"{count(blanks, 'blank')} filled in {spent / 1000:.1f} seconds")


def ending(game: Timed) -> Ending:
    unsolved = {*game.missed, game.slot} - game.solved.keys()
    return Ending(
        f"{count(len(game.solved), 'word')} solved",
        words=[],  # The finished board lists them all.
        lost=[game.puzzles[slot].answer for slot in sorted(unsolved)],
        picture=in_lines([_SYMBOLS.get(one.state, "⚪️") for one in outcomes(game)], GROUP),
        highlight=_quickest_of_the_hardest(game),
    )
