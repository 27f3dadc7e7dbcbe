"""Short definitions, looked up in the packed bytes without parsing the rest.

A shard holds the words of one first letter, a line each: the word, then its senses, split by
tabs. `n:text` is a noun sense of the word itself. `v>3y` points at a lemma, spelled by dropping
3 letters and adding "y" (tried, try): at the first verb sense on its line, or at the second if
the field repeats. Senses past the ones shown are only there to be pointed at.
"""

import re
from typing import TypedDict

from wordarcade import resources

SENSES_SHOWN = 2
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
    text: str


class Definition(TypedDict):
    word: str
    senses: list[Sense]


def shard_name(word: str) -> str:
    return f"definitions-{word[0]}"


def define(word: str) -> Definition:
    """At most two senses of `word`, and none unless it is a known word in lower-case a to z.

    Raises `MissingResourceError` until the shards of the word and its lemma are provided.
    """
    fields = _fields(word)[:SENSES_SHOWN] if re.fullmatch("[a-z]+", word) else []
    senses = [_sense(word, field, fields[:at].count(field)) for at, field in enumerate(fields)]
    return {"word": word, "senses": senses}


def _fields(word: str) -> list[str]:
    shard = resources.require(shard_name(word))
    start = shard.find(f"\n{word}\t".encode())
    if start < 0:
        return []
    return shard[start : shard.index(b"\n", start + 1)].decode().split("\t")[1:]


def _sense(word: str, field: str, repeats: int) -> Sense:
    code, kind, rest = field[0], field[1], field[2:]
    if kind == ":":
        return {"part": PART_CODES[code], "lemma": word, "text": rest}
    ending = rest.lstrip("0123456789")
    lemma = word[: len(word) - int(rest.removesuffix(ending))] + ending
    own = [each for each in _fields(lemma) if each.startswith(f"{code}:")]
    return _sense(lemma, own[repeats], 0)
