"""What both games do with somebody's own list."""

from wordarcade.core.controller import G
from wordarcade.core.game import Game
from wordarcade.core.setup import Setup
from wordarcade.core.spec import Ending
from wordarcade.games.wordstorm.blanks import BlanksController
from wordarcade.words.draw import Dice
from wordarcade.words.source import WordSource

_ORDER_DRAWS = 20
_SYMBOLS = {"right": "🔵", "late": "🟣", "missed": "⚪️", "unseen": "⚪️"}


def in_playing_order(setup: Setup, source: WordSource) -> tuple[str, ...]:
    return tuple(Dice(_ORDER_DRAWS, setup.number).shuffled(source.listed))


class ListedDeal:
    @staticmethod
    def deal(setup: Setup, source: WordSource) -> tuple[str, ...]:
        """Nothing to store: the setup holds the words."""
        return ()

    @staticmethod
    def _is_a_deal(dealt: tuple[str, ...]) -> bool:
        return bool(dealt)


class ListedTyping(BlanksController[G]):
    def is_ready(self, word: str) -> bool:
        """Waiting on a whole misspelling would tell the pupil that it is one."""
        keys = self.typing.keys
        return word in (self.game.asked, keys + self.pattern()[len(keys) :])


def list_ending(game: Game) -> Ending:
    outcomes = game.word_outcomes()
    right = sum(outcome.result == "right" for outcome in outcomes)
    return Ending(
        f"{right} of {len(outcomes)} right",
        words=[],
        lost=[outcome.word for outcome in outcomes if outcome.result == "missed"],
        picture=["".join(_SYMBOLS[outcome.result] for outcome in outcomes)],
    )
