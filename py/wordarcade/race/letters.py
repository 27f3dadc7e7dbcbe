"""Which letters a WordRace sequence holds, and when they arrive."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, permutations
from string import ascii_lowercase

from wordarcade.words import dealing
from wordarcade.words.accepted import is_accepted
from wordarcade.words.draw import Dice, Purpose


def sequence(number: int) -> Iterator[str]:
    dice = Dice(Purpose.RACE_LETTERS, number)
    bounds = list(accumulate(dealing.letter_weights()))
    while True:
        yield ascii_lowercase[bisect_right(bounds, dice.below(bounds[-1]))]


def wait_after(dealt: int) -> int:
    """Milliseconds until the next letter. It falls to zero, or a fast player would never lose."""
    return max(0, 300_000 // (dealt + 60) - 200)


def spells_nothing(opening: str) -> bool:
    return not any(
        is_accepted("".join(letters))
        for length in range(3, len(opening) + 1)
        for letters in set(permutations(opening, length))
    )
