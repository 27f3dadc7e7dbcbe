"""Short definitions, looked up in the packed bytes without parsing the rest.

A shard holds the words of one first letter, a line each: the word, then its senses, split by tabs.

- `n:meaning` is a noun sense of the word itself, and `n:meaning|example` one with an example.
- `v>3y` points at another word, spelled by dropping 3 letters and adding "y" (tried, try). It
  means the first verb sense on that word's line, or the second if the field repeats.
- `V:meaning`, with a capital, is not shown for this word. It is only there to be pointed at.
"""

import re
from typing import TypedDict

from wordarcade import resources
from wordarcade.words.stems import gives_away

PART_CODES = {
    "n": "noun",
    "v": "verb",
    "m": "modal verb",
    "a": "adjective",
    "r": "adverb",
    "o": "pronoun",
    "p": "preposition",
    "c": "conjunction",
    "t": "article",
    "i": "interjection",
}


class Sense(TypedDict):
    part: str
    lemma: str
    """The word that the sense belongs to: "cat" for cats, and "color" for colour."""
    text: str
    example: str
    """A sentence that uses the lemma, or empty."""


class Definition(TypedDict):
    word: str
    senses: list[Sense]


def shard_name(word: str) -> str:
    return f"definitions-{word[0]}"


def define(word: str) -> Definition:
    """At most two senses of `word`, and none unless it is a known word in lower-case a to z.

    Raises `MissingResourceError` until the shards of the word and its lemma are provided.
    """
    fields = _fields(word) if re.fullmatch("[a-z]+", word) else []
    shown = [field for field in fields if field[0].islower()]
    senses = [_sense(word, field, shown[:at].count(field)) for at, field in enumerate(shown)]
    return {"word": word, "senses": senses}


def clue(word: str) -> str:
    """The first meaning of `word`, or "" if it has none or that meaning gives the word away.

    Takes and raises what `define` does.
    """
    senses = define(word)["senses"]
    if not senses:
        return ""
    text, lemma = senses[0]["text"], senses[0]["lemma"]
    return "" if gives_away(word, text) or gives_away(lemma, text) else text


def _fields(word: str) -> list[str]:
    shard = resources.require(shard_name(word))
    start = shard.find(f"\n{word}\t".encode())
    if start < 0:
        return []
    return shard[start : shard.index(b"\n", start + 1)].decode().split("\t")[1:]


def _sense(word: str, field: str, repeats: int) -> Sense:
    code, kind, rest = field[0].lower(), field[1], field[2:]
    if kind == ":":
        text, _, example = rest.partition("|")
        return {"part": PART_CODES[code], "lemma": word, "text": text, "example": example}
    ending = rest.lstrip("0123456789")
    lemma = word[: len(word) - int(rest.removesuffix(ending))] + ending
    own = [each for each in _fields(lemma) if each[:2].lower() == f"{code}:"]
    return _sense(lemma, own[repeats], 0)
