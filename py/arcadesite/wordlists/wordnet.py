"""The parts of WordNet's database that the lists need. The format is in `man 5 wndb`."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from arcadesite.wordlists.sources import WORDNET

PARTS = ("noun", "verb", "adj", "adv")
_PART_OF_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_USAGE_POINTER = ";u"


@dataclass(frozen=True)
class Synset:
    """One meaning, with the words that share it, capitals kept."""

    words: tuple[str, ...]
    gloss: str
    usages: tuple[str, ...]
    """Offsets of the noun synsets that label this one, such as "slang" or "ethnic slur"."""


def _rows(filename: str) -> list[str]:
    lines = (WORDNET / filename).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]  # The licence is indented.


def _parse_synset(row: str) -> Synset:
    head, _, gloss = row.partition(" | ")
    fields = head.split()
    words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    return Synset(
        words=tuple(word.partition("(")[0] for word in words),
        gloss=gloss.strip(),
        usages=tuple(fields[at + 1] for at, field in enumerate(fields) if field == _USAGE_POINTER),
    )


class WordNet:
    def __init__(self) -> None:
        self._synsets = {
            part: {row[:8]: _parse_synset(row) for row in _rows(f"data.{part}")} for part in PARTS
        }
        self._senses: dict[tuple[str, str], list[Synset]] = {}
        self.irregular: dict[str, set[tuple[str, str]]] = defaultdict(set)
        """Form to (lemma, part), for forms that no plain suffix explains."""
        for part in PARTS:
            for row in _rows(f"index.{part}"):
                lemma, _, count, *rest = row.split()
                offsets = rest[-int(count) :]
                self._senses[lemma, part] = [self._synsets[part][offset] for offset in offsets]
            for row in _rows(f"{part}.exc"):
                form, *lemmas = row.split()
                self.irregular[form] |= {(lemma, part) for lemma in lemmas}
        self.uses: Counter[tuple[str, str]] = Counter()
        """How often each (lemma, part) occurs in WordNet's tagged texts."""
        for row in _rows("cntlist.rev"):
            key, _, count = row.split()
            lemma, _, code = key.partition("%")
            self.uses[lemma, _PART_OF_SENSE_KEY[code[0]]] += int(count)

    def senses(self, lemma: str, part: str) -> list[Synset]:
        """Commonest first, without those in which the word is a name or an acronym."""
        return [sense for sense in self._senses.get((lemma, part), []) if lemma in sense.words]

    def knows(self, word: str) -> bool:
        return any(self.senses(word, part) for part in PARTS)

    def usage_labels(self, sense: Synset) -> set[str]:
        return {word for offset in sense.usages for word in self._synsets["noun"][offset].words}
