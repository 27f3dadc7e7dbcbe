"""Which game is played: its kind, its number and the options that change its rules."""

import re
from typing import Literal, NamedTuple, cast

from wordarcade.errors import DamagedError, RefusedError

Kind = Literal["race", "storm", "timed"]
KINDS: tuple[Kind, ...] = ("race", "storm", "timed")
TITLES: dict[Kind, str] = {"race": "WordRace", "storm": "WordStorm", "timed": "Timed WordStorm"}
HIGHEST_NUMBER = 1_000_000
WORD_LENGTHS = {1: (5,), 2: (5, 6), 3: (5, 6, 7), 4: (6, 7), 5: (7,)}
LENGTH_LABELS = {
    1: "5 letters",
    2: "5 and 6 letters",
    3: "5, 6 and 7 letters",
    4: "6 and 7 letters",
    5: "7 letters",
}

_NUMBER = "([1-9][0-9]{0,5}|1000000)"
_CODE = re.compile(rf"(race|timed)\.{_NUMBER}|storm\.{_NUMBER}\.([1-5])([1-5])([01])([01])")
_TYPED_NUMBER = re.compile(r"\d{1,20}|\d{1,3}(?:[,.'\u2019\s]\d{3}){1,6}")


class Setup(NamedTuple):
    """Only untimed WordStorm has options; the other games leave them at their defaults."""

    kind: Kind
    number: int
    lengths: int = 2
    levels: int = 2
    type_all: bool = False
    forgiving: bool = False
    """Whether the same word continues after an invalid guess."""

    @property
    def code(self) -> str:
        if self.kind != "storm":
            return f"{self.kind}.{self.number}"
        return f"storm.{self.number}.{self.lengths}{self.levels}{self.type_all:d}{self.forgiving:d}"

    @property
    def settings(self) -> str:
        """The options in words."""
        if self.kind != "storm":
            return "Standard"
        levels = "level 1" if self.levels == 1 else f"levels 1 to {self.levels}"
        parts = [LENGTH_LABELS[self.lengths], levels]
        if self.type_all:
            parts.append("type all letters")
        if self.forgiving:
            parts.append("continue after invalid words")
        return ", ".join(parts)


def parse_code(code: str) -> Setup:
    match = _CODE.fullmatch(code)
    if not match:
        raise DamagedError("it names no known game")
    if match[1]:
        return Setup(cast(Kind, match[1]), int(match[2]))
    number, lengths, levels, type_all, forgiving = map(int, match.groups()[2:])
    return Setup("storm", number, lengths, levels, bool(type_all), bool(forgiving))


def parse_number(text: str) -> int:
    """A game number as people write it: "42", " 42 ", "1,000", "1 000"."""
    text = text.strip()
    if not _TYPED_NUMBER.fullmatch(text):
        raise RefusedError(f"A game number is a whole number from 1 to {HIGHEST_NUMBER:,}.")
    number = int(re.sub(r"\D", "", text))
    if not 1 <= number <= HIGHEST_NUMBER:
        raise RefusedError(f"There is no game {number:,}: they run from 1 to {HIGHEST_NUMBER:,}.")
    return number
