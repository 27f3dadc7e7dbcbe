"""The site's own words, as a source for games."""

from wordarcade.words import dealing
from wordarcade.words.accepted import is_accepted
from wordarcade.words.source import WordSource

DICTIONARY = WordSource(is_accepted, dealing.pool, dealing.blocked_answers, dealing.letter_weights)
