"""Which familiar words some letters can spell.

A set of words is an int whose bit n stands for word n of a shelf. The build lists, for each
letter, the words that need one copy of it, two copies and so on, so a search is one `|` a letter.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from string import ascii_lowercase

from wordarcade import resources
from wordarcade.words.familiar import COMMON, Shelves, shelf_name, shelf_text


def _needing(shelf: Sequence[str], letter: str) -> list[str]:
    copies = [word.count(letter) for word in reversed(shelf)]
    sets = ("".join("01"[held > fewer] for held in copies) for fewer in range(max(copies)))
    return [f"{int(bits, 2):x}" for bits in sets]


def pack(shelves: Shelves) -> bytes:
    """A line for each shelf, so that only those which a review searches are ever parsed."""
    return "\n".join(
        f"{name} {json.dumps([_needing(shelf, letter) for letter in ascii_lowercase])}"
        for name, shelf in shelves.items()
    ).encode()


@cache
def _lines() -> dict[bytes, bytes]:
    parts = (line.partition(b" ") for line in resources.require("rack").split(b"\n"))
    return {name: sets for name, _, sets in parts}


@cache
def _sets(shelf: str) -> list[list[int]]:
    listed = json.loads(_lines().get(shelf.encode(), b"[]").decode())
    return [[int(members, 16) for members in sets] for sets in listed]


@lru_cache(maxsize=1)
def _copies(letters: str) -> list[int]:
    return list(map(letters.count, ascii_lowercase))


def spellable(letters: str, length: int, levels: tuple[int, ...] = COMMON) -> Iterator[str]:
    """Commonest first."""
    copies = _copies(letters)
    for level in levels:
        out_of_reach = 0
        for held, needing in zip(copies, _sets(shelf_name(length, level)), strict=False):
            if held < len(needing):
                out_of_reach |= needing[held]
        text, width = shelf_text(length, level), length + 1
        members = (1 << len(text) // width) - 1 - out_of_reach
        while members:
            end = (members & -members).bit_length() * width
            yield text[end - length : end]
            members &= members - 1


def lacking(letters: str, word: str) -> str:
    """What `word` needs besides `letters`."""
    return "".join(
        letter
        for at, letter in enumerate(word, 1)
        if word.count(letter, 0, at) > letters.count(letter)
    )
