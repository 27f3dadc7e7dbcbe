"""Which words are forms of which. Suffix rules propose; lemminflect and WordNet confirm."""

import csv
import gzip
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from arcadesite.wordlists.sources import LEMMINFLECT
from arcadesite.wordlists.wordnet import PARTS, WordNet

Reading = tuple[str, str]
"""A lemma and its part of speech."""

_PARTS_OF_SUFFIX = {
    "s": ("noun", "verb"),
    "ed": ("verb",),
    "ing": ("verb",),
    "er": ("adj",),
    "est": ("adj",),
}


def _stems(word: str, suffix: str) -> Iterator[str]:
    stem = word.removesuffix(suffix)
    if suffix == "s":
        if not stem.endswith("s"):
            yield stem
        if stem.endswith(("se", "xe", "ze", "che", "she", "oe")):
            yield stem[:-1]
        if stem.endswith("ie"):
            yield stem[:-2] + "y"
        return
    yield from (stem + "e", stem)
    if stem[-2:-1] == stem[-1:] or stem.endswith("ck"):
        yield stem[:-1]
    if stem.endswith("i"):
        yield stem[:-1] + "y"
    if stem.endswith("y") and suffix == "ing":
        yield stem[:-1] + "ie"


def suffix_readings(word: str) -> list[Reading]:
    """Everything that `word` could be a regular form of, going by its spelling alone."""
    return [
        (stem, part)
        for suffix, parts in _PARTS_OF_SUFFIX.items()
        if word.endswith(suffix)
        for stem in _stems(word, suffix)
        for part in parts
        if len(stem) > 1
    ]


def read_lemma_table(cache: Path) -> dict[str, set[Reading]]:
    """lemminflect's dictionary. Its neural guesser is left out: it finds a lemma for anything."""
    packed = LEMMINFLECT.read("lemminflect/resources/lemma_lu.csv.gz", cache)
    table: dict[str, set[Reading]] = defaultdict(set)
    for form, part, lemmas in csv.reader(gzip.decompress(packed).decode().splitlines()):
        if part in PARTS:
            table[form] |= {(lemma, part) for lemma in lemmas.split("/")}
    return table


class Inflections:
    def __init__(self, table: dict[str, set[Reading]], wordnet: WordNet, words: set[str]) -> None:
        self._table = table
        self._wordnet = wordnet
        self._words = words

    def readings(self, word: str) -> set[Reading]:
        """The other words that `word` is a form of, regular (cats) or not (went)."""
        listed = self._table.get(word, set()) | self._wordnet.irregular.get(word, set())
        # A known word in -er is more often a doer (pacer) than a comparison.
        if not listed and not (word.endswith("er") and self._wordnet.knows(word)):
            listed = {each for each in suffix_readings(word) if self._wordnet.senses(*each)}
        return {(lemma, part) for lemma, part in listed if lemma != word and lemma.isalpha()}

    def is_regular(self, word: str) -> bool:
        """Whether `word` is another word plus -s, -ed, -ing, or a comparing -er or -est."""
        proposed = set(suffix_readings(word))
        if word.endswith(("er", "est")) and self._wordnet.uses[word, "noun"]:
            return False  # number, owner, forest
        if proposed & self.readings(word):
            return True
        if word.endswith("s") and any(self._wordnet.senses(*each) for each in proposed):
            return True
        # With no entry of its own anywhere, a word is taken for what it looks like.
        has_entry = self._wordnet.knows(word) or word in self._table
        return not has_entry and any(stem in self._words for stem, _ in proposed)
