"""What a WordRace word is worth."""

SHORTEST_WORD = 3
PREMIUMS = dict.fromkeys("fvw", 40) | dict.fromkeys("jqxz", 80)
_BY_LENGTH = {3: 40, 4: 65, 5: 100, 6: 160, 7: 240, 8: 350}


def length_points(length: int) -> int:
    return _BY_LENGTH[min(length, 8)] + 150 * max(0, length - 8)


def premium_points(word: str) -> int:
    return sum(PREMIUMS.get(letter, 0) for letter in word)


def word_points(word: str) -> int:
    """JAZZ is 65 + 3 x 80. A word that is too short is worth nothing."""
    return length_points(len(word)) + premium_points(word) if len(word) >= SHORTEST_WORD else 0
