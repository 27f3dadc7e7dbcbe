"""Untimed WordStorm on somebody's own list. Each word has its own turns, so all come up."""

from wordarcade.core.game import WordOutcome, WordResult
from wordarcade.core.moves import Op
from wordarcade.core.settings import SettingsTable
from wordarcade.core.setup import Setup
from wordarcade.errors import RefusedError
from wordarcade.games.storm.controller import StormController, StormView
from wordarcade.games.storm.rules import Row, Storm
from wordarcade.games.wordstorm.listed import ListedDeal, ListedTyping, in_playing_order
from wordarcade.words.source import WordSource

TURNS_A_WORD = 6
GUESS_COST = 1


class ListedStorm(ListedDeal, Storm):
    """Any letters make a guess: few people know another 12-letter word that begins with N."""

    SETTINGS = SettingsTable("Guess the word")
    FIXED_RULES = Storm.SETTINGS.default_rules()

    def __init__(self, setup: Setup, dealt: tuple[str, ...], source: WordSource) -> None:
        super().__init__(
            setup, tuple(f"{word}1" for word in in_playing_order(setup, source)), source
        )

    def _present(self, slot: int) -> None:
        super()._present(slot)
        self.first_row = len(self.rows)
        """Where the rows of the current word begin."""

    @property
    def asked(self) -> str:
        return self.answer

    @property
    def longest(self) -> int:
        return len(self.answer)

    @property
    def turns_left(self) -> int:
        return 0 if self.over else TURNS_A_WORD - (len(self.rows) - self.first_row)

    def _miss(self, guess: str) -> None:
        raise RefusedError("Every guess at a listed word is marked.")

    def _end_turn(self, op: Op) -> None:
        if self.finished_words == self.slot and not self.turns_left:
            self._lose("answer")
        if self.finished_words == len(self.dealt):
            self.over = True
        elif self.finished_words > self.slot:
            self._present(self.slot + 1)
        elif op is Op.WORD:
            self.worth -= GUESS_COST

    def word_outcomes(self) -> list[WordOutcome]:
        rows: dict[str, list[Row]] = {word: [] for word in self.source.listed}
        for row in self.rows:
            rows[self.dealt[row.slot][:-1]].append(row)
        return [
            WordOutcome(
                word, _result(own), tuple(row.letters for row in own if row.kind == "guess")
            )
            for word, own in rows.items()
        ]


def _result(rows: list[Row]) -> WordResult:
    kinds = {row.kind for row in rows}
    if "solved" in kinds:
        return "late" if "hint" in kinds else "right"
    return "missed" if kinds else "unseen"


class ListedStormController(ListedTyping[ListedStorm], StormController):
    game: ListedStorm

    def view(self) -> StormView:
        """Of the earlier words, only the row that closed the last one stays on the board."""
        return {**super().view(), "rows": self.game.rows[max(0, self.game.first_row - 1) :]}

    def advice(self) -> str:
        game = self.game
        if not game.rows:
            return f"Type the missing letters. You have {TURNS_A_WORD} turns for each word."
        return self.marks_coaching()
