"""What a guess shows, and what the guesses so far prove about the letters still to place."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from wordarcade.games.wordstorm.patterns import BLANK

PLACED = "w"
PRESENT = "r"
ABSENT = "."


def mark(guess: str, answer: str) -> str:
    """White, rose or plain for each letter: SEEKER against SNEERS is `wrw..r`.

    Copies of a letter turn rose from the left, as many as the answer holds outside its whites.
    """
    pairs = list(zip(guess, answer, strict=True))
    spare = [wanted for letter, wanted in pairs if letter != wanted]
    marks = ""
    for letter, wanted in pairs:
        if letter == wanted:
            marks += PLACED
        elif letter in spare:
            spare.remove(letter)
            marks += PRESENT
        else:
            marks += ABSENT
    return marks


class Clue(NamedTuple):
    guess: str
    marks: str


class Known(NamedTuple):
    """A letter that belongs in `copies` of the blanks, or in at least that many."""

    letter: str
    copies: int
    exact: bool


class LetterRow(NamedTuple):
    known: tuple[Known, ...]
    possible: str
    excluded: str


def letter_row(pattern: str, clues: Sequence[Clue]) -> LetterRow:
    """Uses only what the player has seen: it is not given the answer."""
    blanks = [position for position, letter in enumerate(pattern) if letter == BLANK]
    proven = {letter: pattern.count(letter) for letter in ascii_lowercase}
    capped = set()
    for guess, marks in clues:
        for letter in set(guess):
            own = [marks[position] for position, used in enumerate(guess) if used == letter]
            proven[letter] = max(proven[letter], len(own) - own.count(ABSENT))
            if ABSENT in own:
                capped.add(letter)
    unplaced = {letter: copies - pattern.count(letter) for letter, copies in proven.items()}
    filled = sum(unplaced.values()) == len(blanks)

    known, possible, excluded = [], "", ""
    for letter, copies in unplaced.items():
        room = sum(all(guess[blank] != letter for guess, _ in clues) for blank in blanks)
        exact = filled or letter in capped or room == copies
        if copies:
            known.append(Known(letter, copies, exact))
        elif exact:
            excluded += letter
        else:
            possible += letter
    return LetterRow(tuple(known), possible, excluded)
