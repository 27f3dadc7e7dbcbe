"""What both games do with somebody's own list."""

from wordarcade.core.game import Game
from wordarcade.core.setup import Setup
from wordarcade.core.spec import Ending
from wordarcade.words.draw import Dice
from wordarcade.words.source import WordSource

_ORDER_DRAWS = 20
_SYMBOLS = {"right": "🔵", "late": "🟣", "missed": "⚪", "unseen": "⚪"}


def in_playing_order(setup: Setup, source: WordSource) -> tuple[str, ...]:
    return tuple(Dice(_ORDER_DRAWS, setup.number).shuffled(source.listed))


def list_ending(game: Game) -> Ending:
    outcomes = game.word_outcomes()
    got = sum(outcome.result in ("right", "late") for outcome in outcomes)
    return Ending(
        f"{got} of {len(outcomes)} solved",
        words=[],
        lost=[outcome.word for outcome in outcomes if outcome.result == "missed"],
        picture=["".join(_SYMBOLS[outcome.result] for outcome in outcomes)],
    )
