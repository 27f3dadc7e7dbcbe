"""Gives the engine its word data on the host, as the worker does, and finds words to play."""

from functools import cache
from pathlib import Path

from arcadesite.packing import pack_resources
from wordarcade import resources
from wordarcade.core.game import Scored
from wordarcade.games.race.scoring import word_points
from wordarcade.words import familiar, rack

WORDLISTS = Path(__file__).parents[2] / "wordlists"


@cache
def provide_words():
    for name, data in pack_resources(WORDLISTS).items():
        resources.provide(name, data)


def best_words(letters, limit=5):
    """The familiar words that `letters` can spell: most points first, then alphabetical."""
    lengths = range(3, len(letters) + 1)
    found = (word for length in lengths for word in rack.spellable(letters, length, familiar.ANY))
    ranked = sorted((-word_points(word), word) for word in found)
    return [Scored(word, -points) for points, word in ranked[:limit]]
