"""Plain versions of the review's searches, for tests and the benchmark to compare them with.

`familiar` is the familiar words without the blocked ones.
"""

from collections import Counter

from wordarcade.games.race.scoring import word_points
from wordarcade.games.storm.marks import mark


def best_words(familiar, letters, limit=5):
    spellable = [
        (word, word_points(word))
        for word in familiar
        if all(word.count(letter) <= letters.count(letter) for letter in word)
    ]
    return sorted(spellable, key=lambda scored: (-scored[1], scored[0]))[:limit]


def fitting(familiar, pattern):
    return [
        word
        for word in familiar
        if len(word) == len(pattern)
        and all(known in ("_", letter) for known, letter in zip(pattern, word, strict=True))
    ]


def total_left(guess, possible):
    """Each answer leaves those that would be marked as it is; the guess itself leaves none."""
    marks = [mark(guess, answer) for answer in possible if answer != guess]
    alike = Counter(marks)
    return sum(alike[shown] for shown in marks)


def best_guess(familiar, pattern, possible):
    """The empty word stands for learning nothing, and wins unless a guess does better."""
    ranked = [(total_left(guess, possible), guess) for guess in fitting(familiar, pattern)]
    total, word = min([(len(possible) ** 2, ""), *ranked])
    return word, total


def finished(ranking):
    """The answer of a fast ranking, which otherwise comes in slices."""
    try:
        while True:
            next(ranking)
    except StopIteration as end:
        return end.value
