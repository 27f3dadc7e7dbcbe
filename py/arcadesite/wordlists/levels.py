"""What the games deal: answers in five vocabulary levels, and letters by weight."""

from bisect import bisect_left
from collections import Counter

from arcadesite.wordlists import scowl
from arcadesite.wordlists.glossary import Glossary
from wordarcade.words.source import LENGTHS

LARGEST_SIZE_OF_LEVEL = (20, 35, 50, 60, 70)


def level_candidates(glossary: Glossary) -> list[set[str]]:
    levels: list[set[str]] = [set() for _ in LARGEST_SIZE_OF_LEVEL]
    for word, size in scowl.word_sizes("english", "american").items():
        if len(word) in LENGTHS and size <= LARGEST_SIZE_OF_LEVEL[-1]:
            levels[bisect_left(LARGEST_SIZE_OF_LEVEL, size)].add(word)
    # The rarest words are only fair when the player can look them up afterwards.
    levels[-1] = {word for word in levels[-1] if glossary.has_own_entry(word)}
    return levels


def letter_weights(accepted: set[str]) -> list[str]:
    return [f"{letter} {count}" for letter, count in Counter("".join(accepted)).items()]
