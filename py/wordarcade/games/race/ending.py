"""How a finished WordRace is presented."""

from wordarcade.core.moves import Op
from wordarcade.core.spec import Ending, Highlight
from wordarcade.games.race.rules import Race
from wordarcade.wording import in_lines, minutes

_WORDS_LISTED = 6
_STRETCH = 30_000
_BY_LENGTH = ("⚪️", "⚪️", "⚪️", "🔵", "🟣", "🔴", "🔥")
_A_LINE = 12


def _track(game: Race) -> list[str]:
    """A symbol for the longest word of each half minute."""
    longest = [0] * (game.time // _STRETCH + 1)
    for time, op, text in game.moves:
        if op is Op.WORD:
            longest[time // _STRETCH] = max(longest[time // _STRETCH], len(game.word_of(text)))
    symbols = [_BY_LENGTH[min(length, len(_BY_LENGTH) - 1)] for length in longest]
    return in_lines([*symbols, "🏁"], _A_LINE)


def ending(game: Race) -> Ending:
    word, points = game.best
    return Ending(
        f"You lasted {minutes(game.time)}",
        game.best_words(_WORDS_LISTED),
        lost=[],
        picture=_track(game),
        highlight=Highlight(word, f"Your best word, for {points:,} points") if word else None,
    )
