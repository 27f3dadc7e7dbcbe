"""Seeded draws. Changing anything here changes every numbered game and daily."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from random import Random
from typing import TypeVar

from wordarcade.words import dealing

T = TypeVar("T")


class Purpose(IntEnum):
    """Keeps the seeds of unrelated draws apart."""

    RACE_LETTERS = 1
    STORM_WORD = 2
    STORM_HINT = 3
    TIMED_LENGTHS = 4
    TIMED_WORD = 5
    TIMED_BLANKS = 6
    DAILY = 7


class Dice:
    """Draws built on `random()` alone, the one method that Python keeps stable across versions."""

    def __init__(self, purpose: Purpose, number: int, slot: int = 0) -> None:
        self._random = Random((purpose * 10**7 + number) * 100 + slot).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())


def draw_words(
    purpose: Purpose, number: int, slots: int, shape: Callable[[Dice, int], tuple[int, int]]
) -> list[tuple[str, int]]:
    """Different (word, level) pairs. `shape` chooses the (length, level) of a slot.

    Blocked words are replaced only after every slot has drawn, so blocking a word changes the
    slots that held it and no others.
    """
    taken: set[str] = set()

    def draw(dice: Dice, length: int, level: int, avoid: frozenset[str]) -> str:
        while (word := dice.pick(dealing.pool(level, length))) in taken or word in avoid:
            pass
        taken.add(word)
        return word

    first_draws = []
    for slot in range(slots):
        dice = Dice(purpose, number, slot)
        length, level = shape(dice, slot)
        first_draws.append((draw(dice, length, level, frozenset()), level, dice))
    blocked = dealing.blocked_answers()
    return [
        (draw(dice, len(word), level, blocked) if word in blocked else word, level)
        for word, level, dice in first_draws
    ]
