"""The site's own words, or those of somebody's list, as a source for games."""

from dataclasses import replace

from wordarcade.words import dealing
from wordarcade.words.accepted import is_accepted
from wordarcade.words.source import WordSource

DICTIONARY = WordSource(is_accepted, dealing.pool, dealing.blocked_answers, dealing.letter_weights)


def list_source(words: tuple[str, ...]) -> WordSource:
    """A list may hold names or another language, so the dictionary has no say in its games."""
    return replace(DICTIONARY, accepts=lambda _word: True, listed=words)
