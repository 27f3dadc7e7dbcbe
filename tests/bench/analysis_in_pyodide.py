"""Runs inside Pyodide: the review's searches beside their brute-force twins."""

import json
from random import Random
from statistics import median
from time import perf_counter

import brute_force

from wordarcade.games.race.letters import sequence
from wordarcade.games.race.rack import best_words
from wordarcade.games.storm.guesses import rank_guesses
from wordarcade.games.storm.marks import mark
from wordarcade.words.dealing import pool
from wordarcade.words.dictionary import DICTIONARY


def best_guess(pattern, possible):
    return brute_force.finished(rank_guesses(pattern, possible))


def _positions(dice):
    """First and second turns at the default options."""
    for turn in range(12):
        length = dice.choice((5, 6))
        words = pool(dice.choice((1, 2)), length)
        answer = dice.choice(words)
        possible = [word for word in words if word[0] == answer[0]]
        guess = dice.choice(possible) if turn % 2 else answer[0].ljust(length, "_")
        marks = mark(guess, answer)
        possible = [word for word in possible if turn % 2 == 0 or mark(guess, word) == marks]
        pairs = zip(answer, marks, strict=True)
        yield "".join(letter if shown == "w" else "_" for letter, shown in pairs), possible


def _compare(fast, plain, familiar, cases):
    def timed(search):
        start = perf_counter()
        found = [search(*case) for case in cases]
        return (perf_counter() - start) * 1000 / len(cases), found

    runs = [(timed(fast), timed(lambda *case: plain(familiar, *case))) for _ in range(3)]
    assert all(ours[1] == theirs[1] for ours, theirs in runs)
    return [median(run[side][0] for run in runs) for side in (0, 1)]


def compare(familiar_text, seed):
    familiar, dice = familiar_text.split(), Random(seed)
    letters = sequence(dice.randint(1, 10**6), DICTIONARY)
    racks = [("".join(next(letters) for _ in range(size)),) for size in (6, 12, 20, 32)]
    positions = list(_positions(dice))
    return json.dumps(
        {
            "Rack search": _compare(best_words, brute_force.best_words, familiar, racks),
            "Guess ranking": _compare(best_guess, brute_force.best_guess, familiar, positions),
        }
    )
