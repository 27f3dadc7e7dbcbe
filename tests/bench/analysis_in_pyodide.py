"""Runs inside Pyodide: the review's search beside its brute-force twin."""

import json
from statistics import median
from time import perf_counter

import brute_force

from wordarcade.games.race.letters import sequence
from wordarcade.words import familiar
from wordarcade.words.dictionary import DICTIONARY
from wordarcade.words.rack import spellable

LENGTHS = range(3, familiar.LONGEST + 1)


def compare(seed):
    """Each finds every familiar word that a List can spell, which is more than a review needs."""
    words = " ".join(
        familiar.shelf_text(n, level) for n in LENGTHS for level in familiar.ANY
    ).split()
    letters = sequence(seed, DICTIONARY)
    racks = ["".join(next(letters) for _ in range(size)) for size in (6, 12, 20, 32)]

    def timed(search):
        start = perf_counter()
        found = [search(rack) for rack in racks]
        return (perf_counter() - start) * 1000 / len(racks), found

    def fast(rack):
        return [word for length in LENGTHS for word in spellable(rack, length, familiar.ANY)]

    runs = [(timed(fast), timed(lambda rack: brute_force.spellable(words, rack))) for _ in range(3)]
    assert all(ours[1] == theirs[1] for ours, theirs in runs)
    return json.dumps([median(run[side][0] for run in runs) for side in (0, 1)])
