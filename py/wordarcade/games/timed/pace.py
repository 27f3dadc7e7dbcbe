"""How quickly the words of a timed game were solved. Its result and its review both judge by it."""

from itertools import pairwise

from wordarcade.core.analysis import middle
from wordarcade.core.moves import Op
from wordarcade.games.timed.rules import TIME_LIMIT, WORDS, Timed
from wordarcade.games.wordstorm.patterns import BLANK

WINNING_PACE = TIME_LIMIT / WORDS
STALL = 2 * WINNING_PACE
SLOW = 5000
SLOWER_THAN_USUAL = 1.5


def solving_times(game: Timed) -> dict[int, int]:
    """By slot: the milliseconds of the pass in which the word was solved."""
    passes = zip(game.moves, pairwise([0, *(move.time for move in game.moves)]), strict=True)
    taken = [end - start for move, (start, end) in passes if move.op is Op.WORD]
    return dict(zip(game.solved, taken, strict=True))


def slow_after(game: Timed) -> float:
    """The milliseconds after which a word counts as slow for this player."""
    usual = middle(time for slot, time in solving_times(game).items() if slot not in game.missed)
    return min(STALL, max(SLOW, SLOWER_THAN_USUAL * usual))


def best_slot(game: Timed) -> int | None:
    """The quickest word with most blanks. A missed or a slow one counts only for want of others."""
    times, slow = solving_times(game), slow_after(game)

    def merit(slot: int) -> tuple[bool, bool, int, int]:
        blanks = game.puzzles[slot].pattern.count(BLANK)
        return slot not in game.missed, times[slot] <= slow, blanks, -times[slot]

    return max(times, key=merit, default=None)
