"""The rules of WordRace."""

import re
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from wordarcade.core.game import Figure, Game, Scored
from wordarcade.core.moves import Op
from wordarcade.core.setup import Setup
from wordarcade.errors import RefusedError
from wordarcade.games.race.letters import FEWEST_LETTERS, sequence, wait_after
from wordarcade.games.race.scoring import SHORTEST_WORD, word_points
from wordarcade.wording import minutes
from wordarcade.words.source import WordSource

MOST_LETTERS = 32
CREDIT_EVERY = 60_000
DELETE_CREDIT_LAG = 30_000

_NAMED_TILE = re.compile(r"([a-z])([0-9]{0,2})")


class Tile(NamedTuple):
    id: int
    letter: str


class Race(Game):
    def __init__(self, setup: Setup, dealt: tuple[str, ...], source: WordSource) -> None:
        super().__init__(setup, dealt, source)
        self._sequence = sequence(setup.number, source)
        self.tiles = tuple(Tile(index, next(self._sequence)) for index in range(FEWEST_LETTERS))
        self.letters_dealt = FEWEST_LETTERS
        self.next_arrival = wait_after(FEWEST_LETTERS)
        self.letters_called = 0
        self.bonuses_used = 0
        self.deletes_used = 0

    @property
    def letters(self) -> str:
        return "".join(tile.letter for tile in self.tiles)

    @property
    def bonuses_earned(self) -> int:
        return self.time // CREDIT_EVERY

    @property
    def deletes_earned(self) -> int:
        return max(0, self.time - DELETE_CREDIT_LAG) // CREDIT_EVERY

    def clock_points(self, time: int) -> int:
        return time // 1000

    def run_until(self, time: int) -> None:
        while not self.over and self.next_arrival <= time:
            self._deal()
        if not self.over:
            self.time = max(self.time, time)

    def name_tiles(self, tiles: Iterable[Tile]) -> str:
        """Tiles as a move's text: each letter, then how many older free copies it passes over."""
        free = list(self.tiles)
        text = ""
        for tile in tiles:
            passed = [copy for copy in free if copy.letter == tile.letter].index(tile)
            free.remove(tile)
            text += f"{tile.letter}{passed or ''}"
        return text

    def find_tiles(self, text: str) -> list[Tile]:
        """The inverse of `name_tiles`."""
        free = list(self.tiles)
        found = []
        for letter, passed in _NAMED_TILE.findall(text):
            copies = [tile for tile in free if tile.letter == letter][int(passed or 0) :]
            if not copies:
                raise RefusedError(f"There is no free {letter.upper()} in the List.")
            free.remove(copies[0])
            found.append(copies[0])
        return found

    def word_of(self, text: str) -> str:
        return "".join(filter(str.isalpha, text))

    def check_bonus(self) -> None:
        if self.bonuses_used >= self.bonuses_earned:
            due = (self.bonuses_earned + 1) * CREDIT_EVERY // 1000
            raise RefusedError(f"No Bonus Letter until the Timer reaches {due}.")
        if len(self.tiles) == MOST_LETTERS:
            raise RefusedError("The List is full, so there is no room for a Bonus Letter.")

    def check_delete(self) -> None:
        if self.deletes_used >= self.deletes_earned:
            due = ((self.deletes_earned + 1) * CREDIT_EVERY + DELETE_CREDIT_LAG) // 1000
            raise RefusedError(f"No Delete Letter until the Timer reaches {due}.")

    def facts(self) -> list[Figure]:
        longest = max((len(scored.word) for scored in self.words), default=0)
        return [
            Figure("Time", minutes(self.time)),
            Figure("Words", str(len(self.words))),
            Figure("Longest word", str(longest)),
        ]

    def _apply(self, op: Op, text: str) -> None:
        if op in (Op.WORD, Op.MISS):
            self._spell(text, accepted=op is Op.WORD)
        elif op is Op.PULL and not text:
            self._deal()
            self.letters_called += not self.over
        elif op is Op.BONUS and len(text) == 1 and text in ascii_lowercase:
            self.check_bonus()
            self._add(text)
            self.bonuses_used += 1
        elif op is Op.DELETE and len(self.word_of(text)) == 1:
            self.check_delete()
            self._remove(self.find_tiles(text))
            self.deletes_used += 1
        else:
            raise RefusedError("WordRace has no such move.")
        while len(self.tiles) < FEWEST_LETTERS:
            self._deal()
        self.run_until(self.time)

    def _spell(self, text: str, accepted: bool) -> None:
        word, tiles = self.word_of(text), self.find_tiles(text)
        if len(word) < SHORTEST_WORD:
            raise RefusedError("A word needs at least three letters.")
        if accepted:
            self.words.append(Scored(word, word_points(word)))
            self.earned += self.words[-1].points
            self._remove(tiles)
        else:
            self.misses.append(word)

    def _deal(self) -> None:
        self.time = self.next_arrival
        if len(self.tiles) == MOST_LETTERS:
            self.over = True
            return
        self._add(next(self._sequence))
        self.letters_dealt += 1
        self.next_arrival += wait_after(self.letters_dealt)

    def _add(self, letter: str) -> None:
        self.tiles += (Tile(self.letters_dealt + self.bonuses_used, letter),)

    def _remove(self, tiles: list[Tile]) -> None:
        self.tiles = tuple(tile for tile in self.tiles if tile not in tiles)
