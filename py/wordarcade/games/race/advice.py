"""What a WordRace player could have made of one List."""

from collections.abc import Container, Iterator
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple

from wordarcade.core.analysis import Position, Puzzle, Tiles
from wordarcade.games.race.rules import MOST_LETTERS, Race, Tile
from wordarcade.games.race.scoring import word_points
from wordarcade.wording import minutes, number_word
from wordarcade.words import familiar
from wordarcade.words.rack import spellable

REACH = 2
"""How many letters longer than the player's usual words a suggestion may be."""
_SHORTEST_TO_DROP_E = 4
"""THING is not THE with -ING."""
_EACH_LENGTH = 2
_MARKS = str.maketrans("*" + ascii_lowercase, "w" + "." * len(ascii_lowercase))


class Spot(NamedTuple):
    """The game just before a move."""

    position: Position
    tiles: tuple[Tile, ...]
    letters: str
    can_claim: bool
    can_delete: bool

    @staticmethod
    def of(game: Race) -> "Spot":
        return Spot(
            Position(f"At {minutes(game.time)}", len(game.moves), game.time),
            game.tiles,
            game.letters,
            game.bonuses_used < game.bonuses_earned and len(game.tiles) < MOST_LETTERS,
            game.deletes_used < game.deletes_earned,
        )

    def picture(self, word: str) -> tuple[Tiles, ...]:
        """The List, with the tiles of `word` in white."""
        marked = self.letters
        for letter in word:
            marked = marked.replace(letter, "*", 1)
        return (Tiles(self.letters, marked.translate(_MARKS)),)

    def puzzle(self, answer: str, shown: int, lead: str = "") -> Puzzle:
        """Its hint shows so many of the answer's first letters."""
        task = f"{lead}Find a word of {number_word(len(answer))} letters."
        return Puzzle(task, self.letters, answer[:shown].ljust(len(answer), "_"), answer)


def ending_of(word: str, grown: str) -> str:
    """The ending that makes `grown` of `word`, as -ING makes MAKING and STOPPING, or ""."""
    if grown in (word[:-1] + "ing", word + word[-1] + "ing"):
        return "ing"
    if grown == word + word[-1] + "ed":
        return "ed"
    added = grown.removeprefix(word)
    if added == "d":
        return added if word.endswith("e") else ""
    if added == "s":
        return "" if word.endswith("s") else added
    # CODING comes from CODE, not from COD.
    return added if added in ("es", "ed", "ing") and not familiar.level_of(word + "e") else ""


def extensions(word: str) -> Iterator[str]:
    """The common words that are `word` with an ending, or with a letter or two more."""
    for added in range(1, 5):
        # Level 2 holds such forms as CODDING, which nobody would think of.
        levels = familiar.COMMON if added <= REACH else (1,)
        for grown in familiar.beginning(word, len(word) + added, levels):
            if added <= REACH or ending_of(word, grown):
                yield grown
    if word.endswith("e") and len(word) >= _SHORTEST_TO_DROP_E:
        yield from familiar.beginning(word[:-1] + "ing", len(word) + 2, (1,))


def best_extension(word: str, candidates: list[str]) -> str:
    """The commoner word; then an ending, which is easiest to see; then the one worth more."""

    def appeal(grown: str) -> tuple[bool, bool, int]:
        return familiar.level_of(grown) == 1, bool(ending_of(word, grown)), word_points(grown)

    return max(candidates, key=appeal, default="")


def longer_words(letters: str, played: str, usual: int, stale: Container[str]) -> list[str]:
    """Common words that beat `played` and are a little longer than `usual`, commonest first."""
    floor = word_points(played)
    found: list[str] = []
    for length in range(max(usual, len(played)) + 1, usual + REACH + 1):
        fresh = (word for word in spellable(letters, length) if word not in stale)
        found += islice((word for word in fresh if word_points(word) > floor), _EACH_LENGTH)
    return [word for word in found if familiar.level_of(word) == 1] or found[:1]


def word_with(letter: str, letters: str, usual: int) -> str:
    """The commonest word within the player's reach that uses `letter`, or ""."""
    found = (
        word
        for level in familiar.COMMON
        for length in range(3, usual + REACH + 1)
        for word in spellable(letters, length, (level,))
        if letter in word
    )
    return next(found, "")


def longest_word(letters: str, longer_than: int) -> str:
    """The longest familiar word, if any is longer than that."""
    lengths = range(min(len(letters), familiar.LONGEST), longer_than, -1)
    return next(
        (word for length in lengths for word in spellable(letters, length, familiar.ANY)), ""
    )
