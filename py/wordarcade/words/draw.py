"""Seeded draws. Changing anything here changes every numbered game and daily."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from wordarcade.errors import RefusedError
from wordarcade.words.source import WordSource

T = TypeVar("T")


class Dice:
    """Draws built on `random()` alone, the one method that Python keeps stable across versions.

    Each kind of draw has its own `purpose` number, which keeps its seeds apart from the others'.
    """

    def __init__(self, purpose: int, number: int, slot: int = 0) -> None:
        self._random = Random((purpose * 10**7 + number) * 100 + slot).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())


def draw_words(
    words: WordSource,
    purpose: int,
    number: int,
    slots: int,
    shape: Callable[[Dice, int], tuple[int, int]],
) -> list[tuple[str, int]]:
    """Different (word, level) pairs. `shape` chooses the (length, level) of a slot.

    Blocked words are replaced only after every slot has drawn, so blocking a word changes the
    slots that held it and no others.
    """
    taken: set[str] = set()

    def draw(dice: Dice, length: int, level: int, avoid: frozenset[str]) -> str:
        pool = words.pool(level, length)
        if all(word in taken or word in avoid for word in pool):
            raise RefusedError(f"There are too few {length}-letter words to deal this game.")
        while (word := dice.pick(pool)) in taken or word in avoid:
            pass
        taken.add(word)
        return word

    first_draws = []
    for slot in range(slots):
        dice = Dice(purpose, number, slot)
        length, level = shape(dice, slot)
        first_draws.append((draw(dice, length, level, frozenset()), level, dice))
    blocked = words.blocked()
    return [
        (draw(dice, len(word), level, blocked) if word in blocked else word, level)
        for word, level, dice in first_draws
    ]
