"""Chooses each word's senses, in the format that `wordarcade.words.definitions` reads."""

import re
from collections import defaultdict
from collections.abc import Iterable
from os.path import commonprefix

from arcadesite.wordlists.inflections import Inflections, Reading
from arcadesite.wordlists.wordnet import PARTS, Synset, WordNet
from wordarcade.words.definitions import PART_CODES, SENSES_SHOWN

_PART_NAMES = {"adj": "adjective", "adv": "adverb"}
_CODE_OF_PART = {part: code for code, part in PART_CODES.items()}

_EXAMPLES = re.compile(r'[;:,] *".*|;[^;"]*"$')
_AFTERTHOUGHT = re.compile(r"; | \([^()]*\)$")
_ENOUGH_CHARACTERS = 32
# A part of speech seen less often than this ("to tool") gives way to a second sense of the first.
_FEWEST_USES = 3

_OFFENSIVE_LABELS = {"ethnic_slur", "obscenity", "disparagement"}
_OFFENSIVE_SYNONYMS = {"fuck", "cunt", "masturbate", "fellate", "slut", "whore", "redneck", "sissy"}
_OFFENSIVE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting) (term|name|slang)"
    r"|\((offensive|derogatory|pejorative|vulgar|ethnic slur)|slang (term )?for sex"
    r"|(considered|sometimes|often|used) (offensive|derogatory|disparaging|pejorative)"
    r"|\b(negro|negroes|negroid|retarded|coloreds|gypsy|gypsies|popish|sluts?|whores?|fucked)\b"
    r"|^a prostitute|^frequent prostitutes|effeminate man|unpleasant girl|anal (sex|copul)"
    r"|sexual (favors|partners|appeal)|sexually (unfaithful|unresponsive)|especially sexually"
    r"|sex acts|expose the genitals|passes as a member",
    re.IGNORECASE,
)


def _meaning(sense: Synset) -> str:
    """The gloss without its examples, and without afterthoughts once enough has been said."""
    text = _EXAMPLES.sub("", sense.gloss).strip(" ;:").replace("`", "'")
    for afterthought in _AFTERTHOUGHT.finditer(text, _ENOUGH_CHARACTERS):
        kept = text[: afterthought.start()]
        if kept.count("(") == kept.count(")"):
            return kept.rstrip(" ,;:")
    return text


def _pointer(word: str, lemma: str) -> str:
    shared = len(commonprefix([word, lemma]))  # noqa: RUF071 - words, not paths
    return f"{len(word) - shared}{lemma[shared:]}"


class Glossary:
    def __init__(
        self, wordnet: WordNet, inflections: Inflections, blocked: set[str], curated: list[str]
    ) -> None:
        self._wordnet = wordnet
        self._inflections = inflections
        self._blocked = blocked
        self._curated: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for line in curated:
            word, part, text = line.split(" | ")
            self._curated[word].append((part, text))

    def has_own_entry(self, word: str) -> bool:
        return any(lemma == word for lemma, _ in self.chosen_senses(word))

    def chosen_senses(self, word: str) -> list[Reading]:
        """One reading for each sense shown: a repeated reading means that reading's next sense."""
        if word in self._blocked:
            return []
        if word in self._curated:
            return [(word, part) for part, _ in self._curated[word]]
        own = [(word, part) for part in PARTS if self._meanings(word, part)]
        inflected = sorted(r for r in self._inflections.readings(word) if self._meanings(*r))
        uses = self._wordnet.uses
        ranked = sorted(own + inflected, key=lambda reading: -uses[reading])
        if not ranked:
            return []
        first, *others = ranked
        # "rose" must show the flower, however much commoner "rise" is.
        own_first = [reading for reading in others if reading in own and first not in own]
        attested = [reading for reading in others if uses[reading] >= _FEWEST_USES]
        second_sense = [first] if len(self._meanings(*first)) > 1 else []
        return [first, *own_first, *attested, *second_sense, *others][:SENSES_SHOWN]

    def lines(self, words: Iterable[str]) -> list[str]:
        shown = {word: senses for word in words if (senses := self.chosen_senses(word))}
        stored = defaultdict(list, {word: list(senses) for word, senses in shown.items()})
        # A lemma also stores the senses that only its inflections show.
        for senses in shown.values():
            for reading in senses:
                lemma = reading[0]
                if lemma not in stored:  # Too short to be played, like "go".
                    stored[lemma] = self.chosen_senses(lemma)
                if stored[lemma].count(reading) < senses.count(reading):
                    stored[lemma].append(reading)
        return [self._line(word, senses) for word, senses in stored.items()]

    def _line(self, word: str, senses: list[Reading]) -> str:
        fields = [word]
        for at, (lemma, part) in enumerate(senses):
            code = _CODE_OF_PART[_PART_NAMES.get(part, part)]
            if lemma == word:
                repeats = senses[:at].count((word, part))
                fields.append(f"{code}:{self._meanings(word, part)[repeats]}")
            else:
                fields.append(f"{code}>{_pointer(word, lemma)}")
        return "\t".join(fields)

    def _meanings(self, lemma: str, part: str) -> list[str]:
        if lemma in self._blocked:
            return []
        if curated := [text for each, text in self._curated.get(lemma, []) if each == part]:
            return curated
        senses = self._wordnet.senses(lemma, part)
        return [_meaning(sense) for sense in senses if not self._is_offensive(sense)]

    def _is_offensive(self, sense: Synset) -> bool:
        return bool(
            self._wordnet.usage_labels(sense) & _OFFENSIVE_LABELS
            or _OFFENSIVE_SYNONYMS.intersection(sense.words)
            or _OFFENSIVE_GLOSS.search(_EXAMPLES.sub("", sense.gloss))
        )
