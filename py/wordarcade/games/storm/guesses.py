"""How many answers a WordStorm guess leaves, and which familiar guess leaves fewest.

A guess's marks tell exactly which of its traits (a letter in a place, a second E) the answer
shares. Answers that share the same ones stay tied, and each leaves its whole group.
"""

from codecs import utf_16_le_decode
from collections import Counter, defaultdict
from collections.abc import Generator, Sequence
from functools import cache, reduce
from operator import and_, mul, or_
from typing import NamedTuple

from wordarcade.words.index import (
    WordIndex,
    all_traits,
    length_index,
    lowest,
    placed_trait,
    surplus_trait,
)

_GUESSES_PER_PAUSE = 16


class Ranked(NamedTuple):
    word: str
    total: int
    """The answers left, summed over every answer that it might be. A solved word leaves none."""


Ranking = Generator[int, None, Ranked]
"""Yields costs, as an analysis does, and returns the best guess."""


def rank_guesses(pattern: str, possible: Sequence[str]) -> Ranking:
    """The familiar word that fits and leaves fewest, alphabetically first among equals.

    It is "" when no such word would rule anything out.
    """
    index = length_index(len(pattern))
    allowed = index.fitting(pattern)
    answers, guesses = len(possible), allowed.bit_count()
    best = nothing = Ranked("", answers**2)
    if allowed:
        by_pairs = answers**2 // 2 * _pair_cost(guesses) < guesses * _guess_cost(answers) // 2
        rank = rank_by_pairs if by_pairs else rank_one_by_one
        best = yield from rank(index, allowed, possible)
    return best if best.total < nothing.total else nothing


def _pair_cost(guesses: int) -> int:
    return 5 + guesses // 1000


def _guess_cost(answers: int) -> int:
    """At most: about half of the guesses are dismissed sooner."""
    return 14 + answers // 5


def rank_by_pairs(index: WordIndex, allowed: int, possible: Sequence[str]) -> Ranking:
    """For few answers: takes each pair once, and counts a tie for all guesses at the same time.

    Of n answers, a guess that ties t pairs leaves n + 2t, less one if it could be the answer.
    """
    # Words that share a first letter are neighbours, so dropping those before shortens every set.
    skipped = lowest(allowed)
    guesses = allowed >> skipped
    having: dict[int, int] = {}
    earlier: list[frozenset[int]] = []
    winning = 0
    # Bit n of ties[k] is binary digit k of the number of pairs that guess n ties.
    ties = [0] * (len(possible) ** 2).bit_length()
    for answer in possible:
        yield 100 + _pair_cost(guesses.bit_length()) * len(earlier)
        traits = frozenset(all_traits(answer))
        for trait in traits.difference(having):
            having[trait] = (index.having(trait) & allowed) >> skipped
        winning |= reduce(and_, map(having.__getitem__, traits))
        for other in earlier:
            carry = guesses ^ reduce(or_, map(having.__getitem__, traits ^ other))
            digit = 0
            while carry:
                ties[digit], carry = ties[digit] ^ carry, ties[digit] & carry
                digit += 1
        earlier.append(traits)

    fewest = 0
    for digits in reversed(ties):
        lower = guesses & ~digits
        fewest = 2 * fewest + (not lower)
        guesses = lower or guesses
    winning &= guesses
    word = next(index.words((winning or guesses) << skipped))
    return Ranked(word, len(possible) + 2 * fewest - bool(winning))


def rank_one_by_one(index: WordIndex, allowed: int, possible: Sequence[str]) -> Ranking:
    """For many answers: marks a guess against them all in one sum, with 16 bits for each answer."""
    answers, winning = len(possible), set(possible)
    holders: dict[int, int] = defaultdict(int)
    everyone = 0
    for number, answer in enumerate(possible):
        yield 25
        everyone |= (bit := 1 << 16 * number)
        for trait in all_traits(answer):
            holders[trait] |= bit
    # Without what all answers share, those that a guess tells nothing about are marked 0.
    telling = {trait: held for trait, held in holders.items() if held != everyone}

    @cache
    def marks_at(position: int, letter: str, copies_before: int) -> int:
        placed = telling.get(placed_trait(letter, position), 0)
        present = telling.get(surplus_trait(letter, copies_before), 0)
        return (2 * placed + present) << 2 * position

    positions = range(len(possible[0]))
    starts = [0 for _ in positions]
    best, fewest = "", answers**2 + 1
    for number, guess in enumerate(index.words(allowed)):
        if number % _GUESSES_PER_PAUSE == 0:
            yield _GUESSES_PER_PAUSE * _guess_cost(answers)
        lanes = sum(map(marks_at, positions, guess, map(guess.count, guess, starts, positions)))
        # One character an answer, because a string counts them far quicker than a loop.
        # `bytes.decode` would import a codec, which the site's trimmed library lacks.
        marks, _ = utf_16_le_decode(lanes.to_bytes(2 * answers, "little"))
        untold = marks.count("\0")
        if untold**2 + answers - untold > fewest:
            continue
        sizes = Counter(marks).values()
        total = sum(map(mul, sizes, sizes)) - (guess in winning)
        if total < fewest:
            best, fewest = guess, total
    return Ranked(best, fewest)
