"""The rules of untimed WordStorm."""

import re
from typing import Literal, NamedTuple

from wordarcade.core.game import Figure, Game, Scored
from wordarcade.core.moves import Op
from wordarcade.core.setup import Setup
from wordarcade.errors import DamagedError, RefusedError
from wordarcade.games.storm.marks import ABSENT, PLACED, Clue, mark
from wordarcade.games.storm.settings import SETTINGS, WORD_LENGTHS
from wordarcade.games.wordstorm.patterns import BLANK, check_fit
from wordarcade.words.draw import Dice, draw_words
from wordarcade.words.source import WordSource

TURNS = 24
HINT_COST = 2
FIRST_LETTER_POINTS = 2
POINTS_A_LETTER = 2
POINTS_A_LEVEL = 3
_WORD_DRAWS, _HINT_DRAWS = 2, 3

RowKind = Literal["guess", "solved", "invalid", "dashes", "hint", "skip", "answer"]
_DEALT_WORD = re.compile(r"[a-z]{5,7}[1-5]")


class Row(NamedTuple):
    kind: RowKind
    letters: str
    marks: str
    points: int
    slot: int
    """Which of the game's words the row belongs to."""


class Storm(Game):
    SETTINGS = SETTINGS
    clocked = False
    winnable = True

    def __init__(self, setup: Setup, dealt: tuple[str, ...], source: WordSource) -> None:
        if not self._is_a_deal(dealt):
            raise DamagedError("its words can't be read")
        super().__init__(setup, dealt, source)
        self.rows: tuple[Row, ...] = ()
        self.lost = 0
        self.finished_words = 0
        self._present(0)

    @staticmethod
    def _is_a_deal(dealt: tuple[str, ...]) -> bool:
        return len(dealt) == TURNS and all(map(_DEALT_WORD.fullmatch, dealt))

    @staticmethod
    def deal(setup: Setup, source: WordSource) -> tuple[str, ...]:
        """A word for every turn, the most that can be reached, each followed by its level."""
        settings = SETTINGS.decode(setup.digits)

        def shape(dice: Dice, _slot: int) -> tuple[int, int]:
            return dice.pick(WORD_LENGTHS[settings["lengths"]]), 1 + dice.below(settings["levels"])

        drawn = draw_words(source, _WORD_DRAWS, setup.number, TURNS, shape)
        return tuple(f"{word}{level}" for word, level in drawn)

    def _present(self, slot: int) -> None:
        self.slot = slot
        self.answer = self.dealt[slot][:-1]
        self.level = int(self.dealt[slot][-1])
        self.known = self.answer[0].ljust(len(self.answer), BLANK)
        """The positions that have been white, with blanks for the rest."""
        self.clues: tuple[Clue, ...] = ()
        self.worth = POINTS_A_LETTER * len(self.answer) + POINTS_A_LEVEL * (self.level - 1)

    @property
    def pattern(self) -> str:
        """What a guess has to fit."""
        return BLANK * len(self.known) if self.settings["typeAll"] else self.known

    @property
    def longest(self) -> int:
        """The most letters that a guess can need."""
        return WORD_LENGTHS[self.settings["lengths"]][-1]

    @property
    def turns_left(self) -> int:
        return TURNS - len(self.rows)

    @property
    def can_hint(self) -> bool:
        return self.known.count(BLANK) >= 2 and self.turns_left >= 2

    @property
    def unfinished_answer(self) -> str:
        """The last word, once the game has ended without it being shown."""
        return self.answer if self.over and self.finished_words == self.slot else ""

    @property
    def progress(self) -> int:
        return len(self.rows)

    @property
    def won(self) -> bool:
        return bool(self.words) and not self.lost

    def run_until(self, time: int) -> None:
        """Time plays no part."""

    def facts(self) -> list[Figure]:
        return [
            Figure("Words solved", str(len(self.words))),
            Figure("Words lost", str(self.lost)),
            Figure("Hints", str(sum(row.kind == "hint" for row in self.rows))),
        ]

    def _apply(self, op: Op, text: str) -> None:
        if op is Op.WORD:
            self._guess(text)
        elif op is Op.MISS:
            self._miss(text)
        elif op is Op.HINT and not text:
            self._hint()
        elif op is Op.SKIP and not text:
            self._lose("skip")
        else:
            raise RefusedError("WordStorm has no such move.")
        self._end_turn(op)

    def _end_turn(self, op: Op) -> None:
        self.over = not self.turns_left
        if self.finished_words > self.slot and not self.over:
            self._present(self.slot + 1)

    def _guess(self, guess: str) -> None:
        check_fit(self.pattern, guess)
        marks = mark(guess, self.answer)
        # Only first-time whites score, or retyping known letters would outscore honest play.
        fresh = [at for at in self._unknown() if marks[at] == PLACED]
        points = sum(range(FIRST_LETTER_POINTS, FIRST_LETTER_POINTS + len(fresh)))
        self._reveal(fresh)
        self.clues += (Clue(guess, marks),)
        if guess == self.answer:
            points += self.worth
            earlier = sum(row.points for row in self.rows if row.slot == self.slot)
            self.words.append(Scored(guess, earlier + points))
            self.finished_words += 1
        self.earned += points
        self.rows += (
            Row("solved" if guess == self.answer else "guess", guess, marks, points, self.slot),
        )

    def _miss(self, guess: str) -> None:
        check_fit(self.pattern, guess)
        self.misses.append(guess)
        self._show("invalid", guess)
        if not self.turns_left:
            return
        if self.settings["forgiving"]:
            self._show("dashes", "-" * len(guess))
        else:
            self._lose("answer")

    def _hint(self) -> None:
        if not self.can_hint:
            raise RefusedError(
                "A hint needs another turn after it."
                if self.turns_left < 2
                else "A hint needs at least two unknown letters."
            )
        order = Dice(_HINT_DRAWS, self.setup.number, self.slot).shuffled(range(self.longest))
        self._reveal([min(self._unknown(), key=order.index)])
        self.worth -= HINT_COST
        self._show("hint", self.known)

    def _lose(self, kind: RowKind) -> None:
        self._show(kind, self.answer)
        self.lost += 1
        self.finished_words += 1

    def _unknown(self) -> list[int]:
        return [at for at, letter in enumerate(self.known) if letter == BLANK]

    def _reveal(self, positions: list[int]) -> None:
        self.known = "".join(
            self.answer[at] if at in positions else letter for at, letter in enumerate(self.known)
        )

    def _show(self, kind: RowKind, letters: str) -> None:
        """Add a row that is not marked: it is white only where the letter was already known."""
        marks = "".join(
            PLACED if letter == known != BLANK else ABSENT
            for letter, known in zip(letters, self.known, strict=True)
        )
        self.rows += (Row(kind, letters, marks, 0, self.slot),)
