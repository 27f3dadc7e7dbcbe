"""The words that a review may suggest, shelved by length and level, each shelf commonest first."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from wordarcade import resources

COMMON = (1, 2)
ANY = (1, 2, 3)
"""Level 3 holds every familiar word that is not common."""

LONGEST = 22

Shelves = Mapping[str, Sequence[str]]


def shelf_name(length: int, level: int) -> str:
    return f"{length}.{level}"


def shelve(levels: Sequence[Sequence[str]]) -> Shelves:
    shelves: dict[str, list[str]] = {}
    for level, listed in zip(ANY, levels, strict=True):
        for word in listed:
            shelves.setdefault(shelf_name(len(word), level), []).append(word)
    return shelves


def pack(shelves: Shelves) -> bytes:
    return json.dumps({name: " " + " ".join(shelf) for name, shelf in shelves.items()}).encode()


@cache
def _texts() -> dict[str, str]:
    texts: dict[str, str] = json.loads(resources.require("familiar"))
    return texts


def shelf_text(length: int, level: int) -> str:
    """The words of a shelf, each after a space."""
    return _texts().get(shelf_name(length, level), "")


def beginning(start: str, length: int, levels: tuple[int, ...] = COMMON) -> Iterator[str]:
    for level in levels:
        text, at = shelf_text(length, level), 0
        while at := text.find(f" {start}", at) + 1:
            yield text[at : at + length]


@lru_cache(maxsize=1024)
def level_of(word: str) -> int | None:
    return next((level for level in ANY if f" {word}" in shelf_text(len(word), level)), None)
