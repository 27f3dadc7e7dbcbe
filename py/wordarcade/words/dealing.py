"""What games are dealt from: the frozen level lists and letter weights, and later corrections."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from string import ascii_lowercase
from typing import TypedDict

from wordarcade import resources
from wordarcade.words.source import LENGTHS


class _Tables(TypedDict):
    pools: dict[str, str]
    weights: list[int]
    blocked: list[str]
    removed: list[str]


def pack(
    levels: Mapping[int, Sequence[str]],
    weights: Mapping[str, int],
    blocked: set[str],
    removed: set[str],
) -> bytes:
    tables: _Tables = {
        "pools": {
            f"{level}.{length}": "".join(word for word in words if len(word) == length)
            for level, words in levels.items()
            for length in LENGTHS
        },
        "weights": [weights[letter] for letter in ascii_lowercase],
        "blocked": sorted(word for words in levels.values() for word in words if word in blocked),
        "removed": sorted(removed),
    }
    return json.dumps(tables).encode()


@cache
def _tables() -> _Tables:
    tables: _Tables = json.loads(resources.require("dealing"))
    return tables


@cache
def pool(level: int, length: int) -> tuple[str, ...]:
    """A level's words of one length. Blocked words keep their place, so that no draw shifts."""
    joined = _tables()["pools"][f"{level}.{length}"]
    return tuple(joined[start : start + length] for start in range(0, len(joined), length))


@cache
def blocked_answers() -> frozenset[str]:
    return frozenset(_tables()["blocked"])


def was_removed(word: str) -> bool:
    """Whether an earlier release accepted this non-word."""
    return word in _tables()["removed"]


def letter_weights() -> list[int]:
    """How often each of a to z occurs in the dictionary."""
    return _tables()["weights"]
