"""Which letters a WordRace sequence holds, and when they arrive."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, islice, permutations
from string import ascii_lowercase

from wordarcade.words.draw import Dice
from wordarcade.words.source import WordSource

FEWEST_LETTERS = 5
_LETTER_DRAWS = 1


def sequence(number: int, source: WordSource) -> Iterator[str]:
    dice = Dice(_LETTER_DRAWS, number)
    bounds = list(accumulate(source.letter_weights()))
    while True:
        yield ascii_lowercase[bisect_right(bounds, dice.below(bounds[-1]))]


def wait_after(dealt: int) -> int:
    """Milliseconds until the next letter. It falls to zero, or a fast player would never lose."""
    return max(0, 300_000 // (dealt + 60) - 200)


def spells_nothing(letters: str, source: WordSource) -> bool:
    return not any(
        source.accepts("".join(order))
        for length in range(3, len(letters) + 1)
        for order in set(permutations(letters, length))
    )


def starts_with_a_word(number: int, source: WordSource) -> bool:
    """Whether the first five letters spell a word of level 1 or 2, whose lists never change."""
    first = islice(sequence(number, source), FEWEST_LETTERS)
    return "".join(sorted(first)) in _sorted_common_words(source.pool)


@cache
def _sorted_common_words(pool: Callable[[int, int], Sequence[str]]) -> frozenset[str]:
    words = (*pool(1, FEWEST_LETTERS), *pool(2, FEWEST_LETTERS))
    return frozenset("".join(sorted(word)) for word in words)
