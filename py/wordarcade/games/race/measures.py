"""What a WordRace player can work on from game to game."""

from wordarcade.core.analysis import Measure
from wordarcade.games.race.rules import Race


def _letters(game: Race) -> tuple[float, float]:
    return sum(len(word) for word, _ in game.words), len(game.words)


def _words(game: Race) -> tuple[float, float]:
    return len(game.words), game.time / 60_000


def _credits(game: Race) -> tuple[float, float]:
    return game.bonuses_used + game.deletes_used, game.bonuses_earned + game.deletes_earned


MEASURES = (
    Measure("Letters a word", _letters, "Before you play a word, look for an ending to add."),
    Measure("Words a minute", _words, "When the List is filling up, any word is better than none."),
    Measure(
        "Credits spent",
        _credits,
        "Claim a Bonus Letter to finish a long word, and delete what you can't use.",
        percent=True,
    ),
)
