"""Timed WordStorm on somebody's own list, where only the listed spelling counts."""

from collections.abc import Sequence
from functools import lru_cache

from wordarcade.core.game import Figure, WordOutcome, WordResult
from wordarcade.core.moves import Op
from wordarcade.core.settings import Setting, SettingsTable
from wordarcade.core.setup import Setup
from wordarcade.errors import RefusedError
from wordarcade.games.timed.controller import TimedController
from wordarcade.games.timed.rules import FIRST_TIME_POINTS, LATER_POINTS, Timed, with_blanks
from wordarcade.games.wordstorm.listed import ListedDeal, ListedTyping, in_playing_order
from wordarcade.games.wordstorm.patterns import BLANK
from wordarcade.wording import count
from wordarcade.words.draw import Dice
from wordarcade.words.source import WordSource

HALF, ALL = 4, 5
TRIES = 2
SECONDS_A_WORD, SECONDS_A_BLANK = 3, 1
POINTS_A_FURTHER_BLANK = 2
_BLANK_DRAWS = 21
_BLANKING_ATTEMPTS = 8

SETTINGS = SettingsTable(
    "Fill the blanks",
    Setting(
        "blanks",
        "Blanks",
        HALF,
        {1: "1 blank", 2: "2 blanks", 3: "3 blanks", HALF: "Half the word", ALL: "The whole word"},
        rule=True,
    ),
    # A clock's value is how many times the brisk allowance it gives.
    Setting(
        "clock",
        "Clock",
        0,
        {0: "No clock", 4: "Slow clock", 2: "Steady clock", 1: "Fast clock"},
        rule=True,
    ),
    always_written=2,
)


def _blank(word: str, blanks: int, dice: Dice, words: Sequence[str]) -> str:
    """Prefers blanks that no other word of the list fills: C_T, not _AT, beside BAT."""
    wanted = {HALF: (len(word) + 1) // 2, ALL: len(word)}.get(blanks, min(blanks, len(word) - 1))
    rivals = [other for other in words if len(other) == len(word) and other != word]
    for _ in range(_BLANKING_ATTEMPTS):
        hidden = dice.shuffled(range(len(word)))[:wanted]
        shown = [at for at in range(len(word)) if at not in hidden]
        if not any(all(other[at] == word[at] for at in shown) for other in rivals):
            break
    return with_blanks(word, hidden)


@lru_cache(maxsize=4)
def _deal(words: tuple[str, ...], number: int, blanks: int) -> tuple[str, ...]:
    return tuple(
        _blank(word, blanks, Dice(_BLANK_DRAWS, number, slot), words)
        for slot, word in enumerate(words)
    )


class ListedTimed(ListedDeal, Timed):
    """A word comes up twice at most, so that the game ends even with no clock."""

    SETTINGS = SETTINGS
    FIXED_RULES = Timed.SETTINGS.default_rules()

    def __init__(self, setup: Setup, dealt: tuple[str, ...], source: WordSource) -> None:
        words = in_playing_order(setup, source)
        blanks = SETTINGS.decode(setup.digits)["blanks"]
        super().__init__(setup, _deal(words, setup.number, blanks), source)
        brisk = sum(
            SECONDS_A_WORD + SECONDS_A_BLANK * puzzle.pattern.count(BLANK)
            for puzzle in self.puzzles
        )
        self.time_limit = 1000 * brisk * self.settings["clock"]
        self.clocked = bool(self.time_limit)
        self.failures: list[list[str]] = [[] for _ in words]
        """What was wrongly typed for each word, with "" for a skip."""

    @property
    def asked(self) -> str:
        return self.puzzles[self.slot].answer

    @property
    def worth(self) -> int:
        table = LATER_POINTS if self.slot in self.missed else FIRST_TIME_POINTS
        blanks = self.pattern.count(BLANK)
        tabled = min(blanks, max(table))
        return table[tabled] + POINTS_A_FURTHER_BLANK * (blanks - tabled)

    @property
    def progress(self) -> int:
        return self.time if self.clocked else len(self.moves)

    def run_until(self, time: int) -> None:
        if self.clocked:
            super().run_until(time)

    def submit(self, text: str) -> bool:
        right = text == self.asked
        self.play(Op.WORD if right else Op.MISS, text)
        return right

    def _apply(self, op: Op, text: str) -> None:
        if (op is Op.WORD) != (text == self.asked):
            raise RefusedError("Only the listed spelling counts.")
        super()._apply(op, text)

    def _fail(self, typed: str) -> None:
        super()._fail(typed)
        self.failures[self.slot].append(typed)

    def is_open(self, slot: int) -> bool:
        return super().is_open(slot) and len(self.failures[slot]) < TRIES

    def _time_bonus(self) -> int:
        """At most half as much again, so that spelling counts for more than speed."""
        return self.earned * self.seconds_left * 500 // self.time_limit if self.clocked else 0

    def facts(self) -> list[Figure]:
        first = len(self.solved.keys() - self.missed)
        solved, *of_the_clock = super().facts()
        return [solved, Figure("First time", str(first)), *(of_the_clock if self.clocked else [])]

    def word_outcomes(self) -> list[WordOutcome]:
        by_word = {
            answer: WordOutcome(
                answer, self._result(slot), tuple(filter(None, self.failures[slot]))
            )
            for slot, (answer, _) in enumerate(self.puzzles)
        }
        return [by_word[word] for word in self.source.listed]

    def _result(self, slot: int) -> WordResult:
        if slot in self.solved:
            return "late" if slot in self.missed else "right"
        return "missed" if slot in self.missed else "unseen"


class ListedTimedController(ListedTyping[ListedTimed], TimedController):
    game: ListedTimed

    def miss_message(self, slot: int, typed: str) -> str:
        if not self.game.is_open(slot):
            return f"It was {self.game.puzzles[slot].answer.upper()}."
        return f"Not {typed.upper()}. It comes round again." if typed else ""

    def advice(self) -> str:
        return "" if self.game.moves else "Type the missing letters, or the whole word."

    def read_score(self) -> str:
        game = self.game
        left = sum(map(game.is_open, range(len(game.puzzles))))
        return (
            super().read_score()
            if game.clocked
            else f"Score {game.score}. {count(left, 'word')} left."
        )
