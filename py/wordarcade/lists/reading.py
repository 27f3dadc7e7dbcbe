"""Turns what somebody typed into the entries of a list, and says what could not be used."""

import re
from typing import NamedTuple
from unicodedata import normalize

from wordarcade.errors import RefusedError
from wordarcade.lists.layout import read_layout
from wordarcade.lists.letters import plain_letters
from wordarcade.lists.table import Item
from wordarcade.records.user_text import clean_text
from wordarcade.records.word_list import LONGEST_CLUE, LONGEST_WORD, SHORTEST_WORD, Entry

LONGEST_TEXT = 30_000
"""Characters: the fullest list takes about 18,000."""
_QUOTED = 40
_MOST_FORMS = 20
_AROUND = "\"'`*_.,;:!?()[] \u00ab\u00bb\u2018\u2019\u201c\u201d\u201e\u2026-"


class LeftOut(NamedTuple):
    text: str
    reason: str


class Reading(NamedTuple):
    entries: list[Entry]
    left_out: list[LeftOut]
    title: str
    """The first heading, which can serve as the list's name."""
    paired: bool | None


def read_list(text: str, paired: bool | None = None) -> Reading:
    if len(text) > LONGEST_TEXT:
        raise RefusedError(
            f"That is over {LONGEST_TEXT:,} characters. Paste only the words and clues."
        )
    items, paired = read_layout(text.replace("\ufeff", "").replace("\xa0", " "), paired)
    entries: dict[str, Entry] = {}
    left_out = []
    for item in (each._replace(text=form) for each in items for form in _forms(each)):
        written = clean_text(item.text, LONGEST_TEXT).strip(_AROUND)
        word = plain_letters(written)
        if reason := "looks like a heading" if item.heading else _flaw(word):
            left_out.append(LeftOut(_shorten(item.text, _QUOTED), reason))
            continue
        clue = _shorten(item.clue, LONGEST_CLUE)
        if earlier := entries.get(word):
            left_out.append(LeftOut(written, "is in the list already"))
            entries[word] = earlier._replace(clue=earlier.clue or clue)
        else:
            entries[word] = Entry(word, clue, "" if written.isascii() else _composed(written))
    title = (
        items[0].text if items and items[0].heading and any(map(str.isdigit, items[0].text)) else ""
    )
    return Reading(list(entries.values()), left_out, title, paired)


def _forms(item: Item) -> list[str]:
    """School lists write two words as `busy/business` or `accident(ally)`."""
    if item.heading or " " in item.text.strip():
        return [item.text]
    return re.sub(r"^(\w+)\((\w+)\)", r"\1/\1\2", item.text.strip()).split("/", _MOST_FORMS)


def _composed(written: str) -> str:
    return normalize("NFC", written.lower())


def _shorten(text: str, longest: int) -> str:
    line = clean_text(text, longest + 1)
    return line if len(line) <= longest else f"{line[: longest - 1].rstrip()}…"


def _flaw(word: str) -> str:
    """Why a word can't be played, or "" if it can."""
    if " " in word:
        return "is more than one word"
    if re.search("['\u2018\u2019]", word):
        return "has an apostrophe, and the tiles have only letters"
    if re.search("[-\u2010\u2011]", word):
        return "has a hyphen, and the tiles have only letters"
    if other := re.search("[^a-z]", word):
        return f"has “{other[0]}”, and the tiles have only A to Z"
    if len(word) < SHORTEST_WORD:
        return f"has fewer than {SHORTEST_WORD} letters"
    return f"has more than {LONGEST_WORD} letters" if len(word) > LONGEST_WORD else ""
