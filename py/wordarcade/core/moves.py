"""Committed actions, and their compact text.

A move is written as the milliseconds since the move before, in base 26 with capitals, then its
operator, then its letters: `BMMcatBA>` is the word CAT at 1,000 ms and a pull 26 ms later.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from string import ascii_uppercase
from typing import NamedTuple

from wordarcade.errors import DamagedError


class Op(StrEnum):
    """A word's verdict is part of its move, so a corrected word list changes no stored game."""

    WORD = ""
    MISS = "!"
    PULL = ">"
    BONUS = "+"
    DELETE = "-"
    HINT = "?"
    SKIP = "/"


class Move(NamedTuple):
    time: int
    op: Op
    text: str = ""


_MOVE = re.compile(r"([A-Z]{1,5})(?=[^A-Z])([!>+?/-]?)([a-z0-9]*)")
_TO_BASE_26 = str.maketrans(ascii_uppercase, "0123456789abcdefghijklmnop")


def encode_moves(moves: Iterable[Move], previous: int = 0) -> str:
    parts = []
    for time, op, text in moves:
        gap, digits = time - previous, ""
        while gap or not digits:
            gap, digit = divmod(gap, 26)
            digits = ascii_uppercase[digit] + digits
        parts.append(digits + op + text)
        previous = time
    return "".join(parts)


def decode_moves(text: str) -> list[Move]:
    moves = []
    time = position = 0
    while position < len(text):
        match = _MOVE.match(text, position)
        if not match:
            raise DamagedError("its moves can't be read")
        time += int(match[1].translate(_TO_BASE_26), 26)
        moves.append(Move(time, Op(match[2]), match[3]))
        position = match.end()
    return moves
