"""What a player of untimed WordStorm can work on from game to game."""

from wordarcade.core.analysis import Measure
from wordarcade.games.storm.marks import mark
from wordarcade.games.storm.rules import Storm


def _turns(game: Storm) -> tuple[float, float]:
    return len(game.rows), len(game.words)


def _fitting(game: Storm) -> tuple[float, float]:
    """Of the guesses that had an earlier one to go by, those that agree with all its marks."""
    guesses = [row for row in game.rows if row.kind in ("guess", "solved")]
    agreed = [
        all(mark(clue.letters, row.letters) == clue.marks for clue in clues)
        for at, row in enumerate(guesses)
        if (clues := [clue for clue in guesses[:at] if clue.slot == row.slot])
    ]
    return sum(agreed), len(agreed)


MEASURES = (
    Measure(
        "Turns a word",
        _turns,
        "Open with common letters, and none of them twice.",
        lower_is_better=True,
    ),
    Measure(
        "Guesses that fit the clues",
        _fitting,
        "Move every rose letter, and leave out those that are ruled out.",
        percent=True,
    ),
)
