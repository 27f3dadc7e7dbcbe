"""The common words of every length, in the order in which a review suggests them."""

from arcadesite.wordlists import scowl
from arcadesite.wordlists.inflections import Inflections
from arcadesite.wordlists.levels import LARGEST_SIZE_OF_LEVEL
from arcadesite.wordlists.wordnet import PARTS, WordNet


def common_words(wordnet: WordNet, inflections: Inflections) -> list[list[str]]:
    """Levels 1 and 2, each with its plain words before its inflections, and the most used first."""
    sizes = scowl.word_sizes("english", "american")

    def rarity(word: str) -> tuple[bool, int, int, str]:
        inflected = inflections.is_regular(word)
        lemmas = inflections.readings(word) if inflected else {(word, part) for part in PARTS}
        return inflected, sizes[word], -sum(wordnet.uses[lemma] for lemma in lemmas), word

    first, second = LARGEST_SIZE_OF_LEVEL[:2]
    return [
        sorted((word for word, size in sizes.items() if smaller < size <= largest), key=rarity)
        for smaller, largest in ((0, first), (first, second))
    ]
