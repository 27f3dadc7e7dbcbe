"""The best familiar words that a WordRace List can spell."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from string import ascii_lowercase

from wordarcade import resources
from wordarcade.core.game import Scored
from wordarcade.games.race.scoring import word_points
from wordarcade.words.index import WordIndex, letter_traits, pack, surplus_trait

_RESOURCE = "review-rack"


def _length_trait(length: int) -> int:
    return -length


def pack_rack_index(familiar: Sequence[str]) -> dict[str, bytes]:
    by_worth = sorted(familiar, key=word_points, reverse=True)
    return {
        _RESOURCE: pack(by_worth, lambda word: [_length_trait(len(word)), *letter_traits(word)])
    }


@cache
def rack_index() -> WordIndex:
    """Familiar words of any length by their letters, those worth most first."""
    return WordIndex(resources.require(_RESOURCE))


def best_words(letters: str, limit: int = 5) -> list[Scored]:
    """Most points first, then alphabetical."""
    return _first(_spellable(letters), limit)


def best_of_lengths(letters: str, lengths: Iterable[int]) -> list[Scored]:
    spellable, index = _spellable(letters), rack_index()
    alike = (spellable & index.having(_length_trait(length)) for length in lengths)
    return [best for members in alike for best in _first(members, 1)]


def _spellable(letters: str) -> int:
    index = rack_index()
    out_of_reach = 0
    for letter in ascii_lowercase:
        out_of_reach |= index.having(surplus_trait(letter, letters.count(letter)))
    return index.everything ^ out_of_reach


def _first(members: int, limit: int) -> list[Scored]:
    return [Scored(word, word_points(word)) for word in islice(rack_index().words(members), limit)]
