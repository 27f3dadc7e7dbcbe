"""Which game is played: its kind, its number and the settings that change its rules."""

import re
from typing import Annotated, NamedTuple
from zlib import crc32

from wordarcade.errors import RefusedError

Kind = Annotated[str, "Kind"]
"""A game's short name, as it stands in links and records."""
HIGHEST_NUMBER = 1_000_000

_TYPED_NUMBER = re.compile(r"\d{1,20}|\d{1,3}(?:[,.'\u2019\s]\d{3}){1,6}")


class Setup(NamedTuple):
    kind: Kind
    number: int
    digits: str
    """The rule settings, as the game's `SettingsTable` writes them."""
    word_list: str = ""
    """Somebody's own words to play, packed. The number then shuffles them."""

    @property
    def code(self) -> str:
        code = f"{self.kind}.{self.number}"
        code = f"{code}.{self.digits}" if self.digits else code
        return f"{code}-{crc32(self.word_list.encode()):08x}" if self.word_list else code


def number_by_chance(chance: float) -> int:
    """`chance` is uniform from 0 to 1."""
    return 1 + int(chance * HIGHEST_NUMBER)


def parse_number(text: str) -> int:
    """A game number as people write it: "42", " 42 ", "1,000", "1 000"."""
    text = text.strip()
    if not _TYPED_NUMBER.fullmatch(text):
        raise RefusedError(f"A game number is a whole number from 1 to {HIGHEST_NUMBER:,}.")
    number = int(re.sub(r"\D", "", text))
    if not 1 <= number <= HIGHEST_NUMBER:
        raise RefusedError(f"There is no game {number:,}: they run from 1 to {HIGHEST_NUMBER:,}.")
    return number
