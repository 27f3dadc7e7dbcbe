"""Turns the word lists into the resources that the engine asks for by name."""

import re
from pathlib import Path

from arcadesite.errors import CommandError
from arcadesite.pack_definitions import pack_definitions
from arcadesite.wordlists.files import read_word_set
from wordarcade.words import accepted, dealing, familiar, rack
from wordarcade.words.source import LEVELS


def read_words(path: Path) -> list[str]:
    words = []
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        word = line.partition("#")[0].strip().lower()
        if word and not re.fullmatch("[a-z]{3,}", word):
            raise CommandError(
                f"{path.name}, line {number}: {word!r} is not a word of 3 or more letters a-z."
            )
        if word:
            words.append(word)
    return words


def blocked_words(wordlists: Path) -> set[str]:
    return {*read_words(wordlists / "blocklist.txt"), *read_words(wordlists / "host-blocked.txt")}


def pack_startup(wordlists: Path) -> dict[str, bytes]:
    words = read_words(wordlists / "accepted.txt") + read_words(wordlists / "host-accepted.txt")
    levels = {level: read_words(wordlists / f"level-{level}.txt") for level in LEVELS}
    lines = (wordlists / "letter-weights.txt").read_text(encoding="utf-8").splitlines()
    weights = {letter: int(weight) for letter, weight in map(str.split, lines)}
    unwelcome = read_word_set(wordlists / "curated" / "drop-from-levels.txt")
    removed = read_word_set(wordlists / "curated" / "remove.txt")
    return {
        "accepted": accepted.pack(words),
        "dealing": dealing.pack(levels, weights, blocked_words(wordlists) | unwelcome, removed),
    }


def suggestions_by_level(wordlists: Path) -> list[list[str]]:
    """The words that a review may suggest: two levels of common ones, then all the others."""
    allowed = set(read_words(wordlists / "familiar.txt")) - blocked_words(wordlists)
    listed = (read_words(wordlists / f"common-{level}.txt") for level in familiar.COMMON)
    common = [[word for word in words if word in allowed] for words in listed]
    return [*common, sorted(allowed.difference(*common))]


def pack_resources(wordlists: Path) -> dict[str, bytes]:
    shelves = familiar.shelve(suggestions_by_level(wordlists))
    review = {"familiar": familiar.pack(shelves), "rack": rack.pack(shelves)}
    return pack_startup(wordlists) | pack_definitions(wordlists) | review
