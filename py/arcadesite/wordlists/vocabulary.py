"""The words that count, and the everyday ones among them that may be suggested."""

import re

from arcadesite.wordlists import scowl
from arcadesite.wordlists.inflections import suffix_readings
from arcadesite.wordlists.wordnet import WordNet

LARGEST_FAMILIAR_SIZE = 50
# Australian lists file slang (arvo, onya) as common, and later variants are rare (egis, tike).
_FAMILIAR_SPELLINGS = ("english", "american", "british", "british_z", "canadian", "variant_1")
_LARGEST_SIZE_WITHOUT_NAMES = 70
_AMERICAN_FOR = {
    "our": "or",
    "re$": "er",
    "(?<=[iy])s(?=e$|ation$)": "z",
    "ence$": "ense",
    "ogue$": "og",
    "[ao]e": "e",
    "ll": "l",
    "l$": "ll",
    "ou": "o",
    "mme$": "m",
    "^sc": "sk",
    "^grey": "gray",
    "^cosy": "cozy",
    "^plough": "plow",
}


def accepted_words(wordnet: WordNet) -> set[str]:
    """All of SCOWL up to its largest usable size, less the lower-cased names that size brings."""
    sizes = scowl.word_sizes("*")
    trusted = {word for word, size in sizes.items() if size <= _LARGEST_SIZE_WITHOUT_NAMES}

    def is_ordinary(word: str) -> bool:
        stems = {stem for stem, _ in suffix_readings(word)}
        return wordnet.knows(word) or (word.endswith("s") and bool(stems & trusted))

    suspects = (sizes.keys() - trusted) & scowl.names(_LARGEST_SIZE_WITHOUT_NAMES)
    return sizes.keys() - {word for word in suspects if not is_ordinary(word)}


def familiar_words() -> set[str]:
    sizes = scowl.word_sizes(*_FAMILIAR_SPELLINGS)
    return {word for word, size in sizes.items() if size <= LARGEST_FAMILIAR_SIZE}


def american_spellings() -> dict[str, str]:
    """The American spelling of each British one that differs in a regular way (colour: color)."""
    american = scowl.word_sizes("american")
    return {
        word: respelled
        for word in scowl.word_sizes("british").keys() - american.keys()
        for pattern, replacement in _AMERICAN_FOR.items()
        if (respelled := re.sub(pattern, replacement, word)) in american
    }
