"""What a player of timed WordStorm can work on from game to game."""

from wordarcade.core.analysis import Measure
from wordarcade.games.timed.rules import Timed
from wordarcade.games.wordstorm.patterns import BLANK


def _seconds(game: Timed) -> tuple[float, float]:
    return game.time / 1000, sum(game.puzzles[slot].pattern.count(BLANK) for slot in game.solved)


def _first_time(game: Timed) -> tuple[float, float]:
    return len(game.solved.keys() - game.missed), len(game.solved.keys() | game.missed)


MEASURES = (
    Measure(
        "Seconds a blank",
        _seconds,
        "Any word that fits will do, so take the first that you see.",
        lower_is_better=True,
    ),
    Measure(
        "Right first time",
        _first_time,
        "A word is worth most the first time, and a win with no miss earns a bigger bonus.",
        percent=True,
    ),
)
