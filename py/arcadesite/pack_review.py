"""Builds the indexes of the words that a review may suggest."""

from collections.abc import Iterable

from wordarcade.race.scoring import word_points
from wordarcade.review import index
from wordarcade.words.dealing import LENGTHS


def pack_review(familiar: Iterable[str], blocked: set[str]) -> dict[str, bytes]:
    words = sorted(set(familiar) - blocked)
    by_worth = sorted(words, key=word_points, reverse=True)
    packed = {index.RACK_RESOURCE: index.pack(by_worth, index.rack_traits)}
    for length in LENGTHS:
        alike = [word for word in words if len(word) == length]
        packed[index.length_resource(length)] = index.pack(alike, index.all_traits)
    return packed
