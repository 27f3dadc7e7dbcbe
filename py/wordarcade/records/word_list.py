"""Somebody's own words, and the packed text that carries them in links and records.

Unpacked, it has a line for the format's number, one for the name, and one for each entry, with
tabs between the entry's fields.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.records.packing import newer_link, pack, unpack
from wordarcade.records.user_text import clean_text

FORMAT = 1
MOST_WORDS = 100
SHORTEST_WORD, LONGEST_WORD = 3, 14
LONGEST_CLUE = 160
LONGEST_TITLE = 60

_NOUN = "word list"
_WORD = re.compile(f"[a-z]{{{SHORTEST_WORD},{LONGEST_WORD}}}")


class Entry(NamedTuple):
    word: str
    """The letters a to z that are played."""
    clue: str = ""
    written: str = ""
    """The word with its accents, if it has any."""

    @property
    def spelling(self) -> str:
        return self.written or self.word


class WordList(NamedTuple):
    name: str
    entries: tuple[Entry, ...]

    @property
    def is_practice(self) -> bool:
        """A round of practice is the only list without a name."""
        return not self.name

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(entry.word for entry in self.entries)

    def entry_of(self, word: str) -> Entry:
        return next(entry for entry in self.entries if entry.word == word)


def pack_list(word_list: WordList) -> str:
    entries = ("\t".join(entry).rstrip("\t") for entry in word_list.entries)
    return pack("\n".join((str(FORMAT), word_list.name, *entries)))


def unpack_link(packed: str) -> WordList:
    """Refuses a damaged list in words that suit a link."""
    version, _, rest = unpack(packed, _NOUN).partition("\n")
    if version != str(FORMAT):
        raise newer_link(_NOUN)
    name, *lines = rest.split("\n", MOST_WORDS + 1)
    entries = tuple(_entry(*line.split("\t", 2)) for line in lines)
    different = len({entry.word for entry in entries if _WORD.fullmatch(entry.word)})
    if not 1 <= different == len(entries) <= MOST_WORDS:
        raise RefusedError("This link holds a word list that can't be played.")
    return WordList(clean_text(name, LONGEST_TITLE), entries)


@lru_cache(maxsize=16)
def unpack_list(packed: str) -> WordList:
    try:
        return unpack_link(packed)
    except NewerError:
        raise
    except RefusedError as error:
        raise DamagedError("its word list can't be read") from error


def _entry(word: str, clue: str = "", written: str = "") -> Entry:
    return Entry(word, clean_text(clue, LONGEST_CLUE), clean_text(written, LONGEST_WORD))
