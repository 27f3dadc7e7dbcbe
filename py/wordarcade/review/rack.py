"""The best familiar words that a WordRace List can spell."""

from collections.abc import Iterable
from itertools import islice
from string import ascii_lowercase

from wordarcade.play.game import Scored
from wordarcade.race.scoring import word_points
from wordarcade.review.index import length_trait, rack_index, surplus_trait


def best_words(letters: str, limit: int = 5) -> list[Scored]:
    """Most points first, then alphabetical."""
    return _first(_spellable(letters), limit)


def best_of_lengths(letters: str, lengths: Iterable[int]) -> list[Scored]:
    spellable, index = _spellable(letters), rack_index()
    alike = (spellable & index.having(length_trait(length)) for length in lengths)
    return [best for members in alike for best in _first(members, 1)]


def _spellable(letters: str) -> int:
    index = rack_index()
    out_of_reach = 0
    for letter in ascii_lowercase:
        out_of_reach |= index.having(surplus_trait(letter, letters.count(letter)))
    return index.everything ^ out_of_reach


def _first(members: int, limit: int) -> list[Scored]:
    return [Scored(word, word_points(word)) for word in islice(rack_index().words(members), limit)]
