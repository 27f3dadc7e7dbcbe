"""Familiar words with, for each trait a word can have, the set of words that have it.

A set of words is an int whose bit n stands for word n, so one `&` or `|` asks about them all.
The build makes the sets; here they are only cut out of the resource, when first wanted.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from wordarcade import resources
from wordarcade.words.source import LENGTHS

_ALPHABET = 26
_FIRST_LETTER = ord("a")
_POSITIONS = max(LENGTHS)
_WORDS_PER_LINE = 30
_WHOLE_LINE = (1 << _WORDS_PER_LINE) - 1


def placed_trait(letter: str, position: int) -> int:
    """Having `letter` at `position`."""
    return position * _ALPHABET + ord(letter) - _FIRST_LETTER


def surplus_trait(letter: str, copies: int) -> int:
    """Having more than `copies` of `letter`."""
    return (_POSITIONS + copies) * _ALPHABET + ord(letter) - _FIRST_LETTER


def letter_traits(word: str) -> list[int]:
    return [surplus_trait(letter, word.count(letter, 0, at)) for at, letter in enumerate(word)]


def all_traits(word: str) -> list[int]:
    return [placed_trait(letter, at) for at, letter in enumerate(word)] + letter_traits(word)


def pack(words: Sequence[str], traits_of: Callable[[str], list[int]]) -> bytes:
    """A line of JSON, then a set for each trait that it lists, then the words in their order."""
    width = _set_bytes(len(words))
    sets: dict[int, bytearray] = {}
    for number, word in enumerate(words):
        for trait in traits_of(word):
            if trait not in sets:
                sets[trait] = bytearray(width)
            sets[trait][number // 8] |= 1 << number % 8
    traits = sorted(sets)
    lines = (words[at : at + _WORDS_PER_LINE] for at in range(0, len(words), _WORDS_PER_LINE))
    header = json.dumps([len(words), traits]) + "\n"
    text = "\n".join(map(" ".join, lines))
    return b"".join([header.encode(), *(sets[trait] for trait in traits), text.encode()])


def _set_bytes(words: int) -> int:
    return (words + 7) // 8


class WordIndex:
    def __init__(self, packed: bytes) -> None:
        start = packed.index(b"\n") + 1
        size, traits = json.loads(packed[:start])
        self.everything: int = (1 << size) - 1
        self._packed = packed
        self._width = _set_bytes(size)
        self._starts = {trait: start + at * self._width for at, trait in enumerate(traits)}
        self._lines = packed[start + len(traits) * self._width :].split(b"\n")
        self._sets: dict[int, int] = {}

    def having(self, trait: int) -> int:
        if trait not in self._sets:
            start = self._starts.get(trait)
            bits = b"" if start is None else self._packed[start : start + self._width]
            self._sets[trait] = int.from_bytes(bits, "little")
        return self._sets[trait]

    def fitting(self, pattern: str) -> int:
        members = self.everything
        for position, letter in enumerate(pattern):
            if letter.isalpha():
                members &= self.having(placed_trait(letter, position))
        return members

    def words(self, members: int) -> Iterator[str]:
        """The words of a set, in the index's order. Only lines that hold one are unpacked."""
        while members:
            line = lowest(members) // _WORDS_PER_LINE
            start = line * _WORDS_PER_LINE
            chosen = members >> start & _WHOLE_LINE
            members ^= chosen << start
            for place, word in enumerate(self._lines[line].decode().split()):
                if chosen >> place & 1:
                    yield word


def lowest(members: int) -> int:
    return (members ^ (members - 1)).bit_length() - 1


def length_resource(length: int) -> str:
    return f"review-{length}"


@cache
def length_index(length: int) -> WordIndex:
    """Words of one length by all their traits, in alphabetical order."""
    return WordIndex(resources.require(length_resource(length)))
