"""Builds the indexes of the words that a review may suggest."""

from collections.abc import Iterable

from wordarcade.games import GAMES
from wordarcade.words import index
from wordarcade.words.source import LENGTHS


def pack_review(familiar: Iterable[str], blocked: set[str]) -> dict[str, bytes]:
    words = sorted(set(familiar) - blocked)
    packed = {}
    for length in LENGTHS:
        alike = [word for word in words if len(word) == length]
        packed[index.length_resource(length)] = index.pack(alike, index.all_traits)
    for spec in GAMES.values():
        packed |= spec.pack_indexes(words)
    return packed
