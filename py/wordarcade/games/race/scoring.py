"""What a WordRace word is worth."""

from functools import lru_cache

SHORTEST_WORD = 3
PREMIUMS = dict.fromkeys("fvw", 40) | dict.fromkeys("jqxz", 80)
LENGTH_POINTS = {3: 40, 4: 65, 5: 100, 6: 160, 7: 240, 8: 350}
EXTRA_LETTER_POINTS = 150


def length_points(length: int) -> int:
    return LENGTH_POINTS[min(length, 8)] + EXTRA_LETTER_POINTS * max(0, length - 8)


def premium_points(word: str) -> int:
    return sum(PREMIUMS.get(letter, 0) for letter in word)


@lru_cache(maxsize=1024)
def word_points(word: str) -> int:
    """JAZZ is 65 + 3 x 80. A word that is too short is worth nothing."""
    return length_points(len(word)) + premium_points(word) if len(word) >= SHORTEST_WORD else 0
