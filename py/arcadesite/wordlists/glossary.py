"""Chooses each word's senses and writes them in the format that `words.definitions` reads."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from os.path import commonprefix

from arcadesite.wordlists.inflections import Inflections, Reading, suffix_readings
from arcadesite.wordlists.wordnet import PARTS, Synset, WordNet
from arcadesite.wordlists.written import CODE_OF_PART, Written

SENSES_SHOWN = 2
_PART_NAMES = {"adj": "adjective", "adv": "adverb"}
_WORDNET_PARTS = {name: part for part, name in _PART_NAMES.items()}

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
        self,
        wordnet: WordNet,
        inflections: Inflections,
        blocked: set[str],
        written: Written,
        american: Mapping[str, str],
    ) -> None:
        self._wordnet = wordnet
        self._inflections = inflections
        self._blocked = blocked
        self._written = {
            word: [(word, _WORDNET_PARTS.get(sense.part, sense.part)) for sense in senses]
            for word, senses in written.items()
        }
        self._respelled = {
            british: word
            for british, word in american.items()
            if word in written and british not in written
        }

    def has_own_entry(self, word: str) -> bool:
        return any(lemma == word for lemma, _ in self.chosen_senses(word))

    def chosen_senses(self, word: str) -> list[Reading]:
        """One reading for each sense shown: a repeated reading means that reading's next sense."""
        if word in self._blocked:
            return []
        if word in self._respelled:
            return self._written[self._respelled[word]]
        forms = self._forms(word)
        if word in self._written:
            # "rose" the flower is also a form of "rise".
            own = self._written[word]
            parts = {part for _, part in own}
            verbs = [form for form in forms if form[1] == "verb" and "verb" not in parts]
            also = [verb for verb in verbs if self._is_attested(verb) and self._is_written(verb)]
            return [*own, *also][:SENSES_SHOWN]
        own = [(word, part) for part in PARTS if self._meanings(word, part)]
        ranked = sorted(own + forms, key=lambda reading: -self._wordnet.uses[reading])
        if not ranked:
            return []
        if borrowed := self._written_senses_of(forms, ranked[0]):
            first, *rest = borrowed
            return [first, *filter(self._is_attested, own), *rest, *own][:SENSES_SHOWN]
        first, *others = ranked
        # "thinking" must show its own meaning, however much commoner "think" is.
        own_first = [reading for reading in others if reading in own and first not in own]
        attested = filter(self._is_attested, others)
        second_sense = [first] if len(self._meanings(*first)) > 1 else []
        return [first, *own_first, *attested, *second_sense, *others][:SENSES_SHOWN]

    def lines(self, words: Iterable[str]) -> list[str]:
        """What each word's line holds besides its written senses, which the build adds."""
        shown = {word: senses for word in words if (senses := self.chosen_senses(word))}
        hidden: dict[str, list[Reading]] = defaultdict(list)
        for senses in list(shown.values()):
            for reading in senses:
                lemma = reading[0]
                if lemma not in shown:  # Too short to be played, like "go".
                    shown[lemma] = self.chosen_senses(lemma)
                if (shown[lemma] + hidden[lemma]).count(reading) < senses.count(reading):
                    hidden[lemma].append(reading)
        lines = (self._line(word, senses, hidden[word]) for word, senses in shown.items())
        return [line for line in lines if "\t" in line]

    def _line(self, word: str, shown: list[Reading], hidden: list[Reading]) -> str:
        fields = [word]
        senses = shown + hidden
        for at, (lemma, part) in enumerate(senses):
            code = CODE_OF_PART[_PART_NAMES.get(part, part)]
            if lemma != word:
                fields.append(f"{code}>{_pointer(word, lemma)}")
            elif (word, part) not in self._written.get(word, []):
                meaning = self._meanings(word, part)[senses[:at].count((word, part))]
                fields.append(f"{code if at < len(shown) else code.upper()}:{meaning}")
        return "\t".join(fields)

    def _forms(self, word: str) -> list[Reading]:
        """The readings of `word` as a form of another word that has a meaning, commonest first."""

        def defined(readings: Iterable[Reading]) -> set[Reading]:
            spelled = {(self._respelled.get(lemma, lemma), part) for lemma, part in readings}
            return {each for each in spelled if self._is_written(each) or self._meanings(*each)}

        forms = defined(self._inflections.readings(word))
        if word not in self._written and not self._wordnet.knows(word):
            # The tables lack recent words (vaped), and know some plurals only as verbs (abscesses).
            guessed = defined(suffix_readings(word))
            if word.endswith("s"):
                forms |= {each for each in guessed if not forms or self._is_written(each)}
            elif not forms:
                forms = set(filter(self._is_written, guessed))
        return sorted(forms, key=lambda reading: (-self._wordnet.uses[reading], reading))

    def _written_senses_of(self, forms: list[Reading], commonest: Reading) -> list[Reading]:
        """The written senses that an inflection shares with its lemmas, in their written order."""
        if self._is_attested(commonest) and commonest[0] not in self._written:
            return []
        shared = [
            [sense for sense in self._written.get(lemma, []) if sense in forms]
            for lemma in dict.fromkeys(lemma for lemma, _ in forms)
        ]
        # The lemmas take turns, so "leaves" shows leave and leaf, not two senses of leave.
        return [sense for turn in zip_longest(*shared) for sense in turn if sense]

    def _is_written(self, reading: Reading) -> bool:
        return reading in self._written.get(reading[0], [])

    def _is_attested(self, reading: Reading) -> bool:
        return self._wordnet.uses[reading] >= _FEWEST_USES

    def _meanings(self, lemma: str, part: str) -> list[str]:
        """WordNet's, unless the word has a written sense of that part of speech."""
        if lemma in self._blocked or self._is_written((lemma, part)):
            return []
        senses = self._wordnet.senses(lemma, part)
        return [_meaning(sense) for sense in senses if not self._is_offensive(sense)]

    def _is_offensive(self, sense: Synset) -> bool:
        return bool(
            self._wordnet.usage_labels(sense) & _OFFENSIVE_LABELS
            or _OFFENSIVE_SYNONYMS.intersection(sense.words)
            or _OFFENSIVE_GLOSS.search(_EXAMPLES.sub("", sense.gloss))
        )
