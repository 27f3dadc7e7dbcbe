"""The best familiar words that a WordRace List can spell."""

from itertools import islice
from string import ascii_lowercase

from wordarcade.play.game import Scored
from wordarcade.race.scoring import word_points
from wordarcade.review.index import rack_index, surplus_trait


def best_words(letters: str, limit: int = 5) -> list[Scored]:
    """Most points first, then alphabetical."""
    index = rack_index()
    out_of_reach = 0
    for letter in ascii_lowercase:
        out_of_reach |= index.having(surplus_trait(letter, letters.count(letter)))
    spellable = index.words(index.everything ^ out_of_reach)
    return [Scored(word, word_points(word)) for word in islice(spellable, limit)]
