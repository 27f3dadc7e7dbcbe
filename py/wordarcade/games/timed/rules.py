"""The rules of timed WordStorm."""

import re
from collections.abc import Container
from typing import NamedTuple

from wordarcade.core.game import Figure, Game, Scored
from wordarcade.core.moves import Op
from wordarcade.core.setup import Setup
from wordarcade.errors import DamagedError, RefusedError
from wordarcade.games.timed.settings import SETTINGS
from wordarcade.games.wordstorm.patterns import BLANK, check_fit
from wordarcade.words.draw import Dice, draw_words
from wordarcade.words.source import LENGTHS, WordSource

WORDS = 24
GROUP = 8
TIME_LIMIT = 90_000
FIRST_TIME_POINTS = {1: 3, 2: 7, 3: 12}
LATER_POINTS = {1: 2, 2: 5, 3: 9}
CLEAN_BONUS = 8
BONUS = 5
_LENGTH_DRAWS, _WORD_DRAWS, _BLANK_DRAWS = 4, 5, 6

_DEALT_WORD = re.compile(r"(?=.{5,7}$)(?:[a-z]*[A-Z]){1,3}[a-z]*")


class BlankedWord(NamedTuple):
    answer: str
    pattern: str


def with_blanks(word: str, blanks: Container[int]) -> str:
    return "".join(letter.upper() if at in blanks else letter for at, letter in enumerate(word))


class Timed(Game):
    SETTINGS = SETTINGS
    winnable = True
    time_limit = TIME_LIMIT

    def __init__(self, setup: Setup, dealt: tuple[str, ...], source: WordSource) -> None:
        if not self._is_a_deal(dealt):
            raise DamagedError("its words can't be read")
        super().__init__(setup, dealt, source)
        self.puzzles = [BlankedWord(word.lower(), re.sub("[A-Z]", BLANK, word)) for word in dealt]
        self.slot = 0
        self.solved: dict[int, Scored] = {}
        self.missed: set[int] = set()
        """The slots that were missed or skipped at least once."""
        self.bonus = 0

    @staticmethod
    def _is_a_deal(dealt: tuple[str, ...]) -> bool:
        return len(dealt) == WORDS and all(map(_DEALT_WORD.fullmatch, dealt))

    @staticmethod
    def deal(setup: Setup, source: WordSource) -> tuple[str, ...]:
        """The words, with capitals where the blanks are."""
        # Any eight in a row of this cycle hold each length two or three times.
        cycle = LENGTHS * GROUP
        shuffler = Dice(_LENGTH_DRAWS, setup.number)
        lengths = [
            length
            for start in range(0, WORDS, GROUP)
            for length in shuffler.shuffled(cycle[start : start + GROUP])
        ]
        drawn = draw_words(
            source,
            _WORD_DRAWS,
            setup.number,
            WORDS,
            lambda dice, slot: (lengths[slot], 1 + dice.below(2)),
        )
        dealt = []
        for slot, (word, _) in enumerate(drawn):
            order = Dice(_BLANK_DRAWS, setup.number, slot).shuffled(range(len(word)))
            dealt.append(with_blanks(word, order[: 1 + slot // GROUP]))
        return tuple(dealt)

    @property
    def pattern(self) -> str:
        return self.puzzles[self.slot].pattern

    @property
    def worth(self) -> int:
        table = LATER_POINTS if self.slot in self.missed else FIRST_TIME_POINTS
        return table[self.pattern.count(BLANK)]

    @property
    def seconds_left(self) -> int:
        return (self.time_limit - self.time + 999) // 1000

    @property
    def won(self) -> bool:
        return len(self.solved) == len(self.puzzles)

    def run_until(self, time: int) -> None:
        if not self.over:
            self.time = min(max(self.time, time), self.time_limit)
            self.over = self.time == self.time_limit

    def facts(self) -> list[Figure]:
        return [
            Figure("Words solved", f"{len(self.solved)} of {len(self.puzzles)}"),
            Figure("Seconds left", str(self.seconds_left)),
            Figure("Time bonus", str(self.bonus)),
        ]

    def _apply(self, op: Op, text: str) -> None:
        if op is Op.WORD:
            check_fit(self.pattern, text)
            self.solved[self.slot] = Scored(text, self.worth)
            self.words.append(self.solved[self.slot])
            self.earned += self.worth
        elif op is Op.MISS:
            check_fit(self.pattern, text)
            self.misses.append(text)
            self._fail(text)
        elif op is Op.SKIP and not text:
            self._fail("")
        else:
            raise RefusedError("Timed WordStorm has no such move.")
        slots = len(self.puzzles)
        onward = ((self.slot + step) % slots for step in range(1, slots + 1))
        self.slot = next(filter(self.is_open, onward), self.slot)
        if not self.is_open(self.slot):
            self.bonus = self._time_bonus() if self.won else 0
            self.earned += self.bonus
            self.over = True

    def _fail(self, typed: str) -> None:
        self.missed.add(self.slot)

    def is_open(self, slot: int) -> bool:
        """Whether that word is still to come up."""
        return slot not in self.solved

    def _time_bonus(self) -> int:
        return self.seconds_left * (BONUS if self.missed else CLEAN_BONUS)
