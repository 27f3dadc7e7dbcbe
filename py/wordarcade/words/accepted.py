"""The accepted words, searched in their packed form so that start-up unpacks nothing.

The list is sorted and front-coded: a capital says how many letters a word shares with the one
before (A for none), and the rest follows. `AcatDsCw` is cat, cats, caw. Each line restarts the
coding, so a look-up bisects the lines and decodes one.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache

from wordarcade import resources

_WORDS_PER_LINE = 128
_ENTRY = re.compile(rb"([A-Z])([a-z]+)")
_NOTHING_SHARED = ord("A")
_MOST_SHARED = 25


def pack(words: Iterable[str]) -> bytes:
    parts = []
    previous = ""
    for index, word in enumerate(sorted(set(words))):
        if index and index % _WORDS_PER_LINE == 0:
            parts.append("\n")
            previous = ""
        shared = min(len(previous), _MOST_SHARED)
        while not word.startswith(previous[:shared]):
            shared -= 1
        parts.append(chr(_NOTHING_SHARED + shared) + word[shared:])
        previous = word
    return "".join(parts).encode()


@cache
def _lines() -> list[bytes]:
    return resources.require("accepted").split(b"\n")


def is_accepted(word: str) -> bool:
    wanted = word.encode()
    lines = _lines()
    # A backtick sorts after every capital and before every small letter.
    line = lines[bisect_right(lines, b"A" + wanted + b"`") - 1]
    current = b""
    for shared, rest in _ENTRY.findall(line):
        current = current[: shared[0] - _NOTHING_SHARED] + rest
        if current >= wanted:
            return bool(current == wanted)
    return False
