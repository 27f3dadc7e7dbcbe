"""Typing into the blanks of a pattern, as both WordStorm games do."""

from abc import abstractmethod

from wordarcade.core.controller import Action, Controller, G
from wordarcade.core.moves import Move
from wordarcade.errors import RefusedError

BLANK = "_"


def fill(pattern: str, typed: str) -> str:
    for letter in typed:
        pattern = pattern.replace(BLANK, letter, 1)
    return pattern


def check_fit(pattern: str, word: str) -> None:
    fits = len(word) == len(pattern) and all(
        letter.isalpha() and known in (BLANK, letter)
        for known, letter in zip(pattern, word, strict=True)
    )
    if not fits:
        raise RefusedError("That word doesn't fit the pattern.")


class BlanksController(Controller[G]):
    def __init__(self, game: G) -> None:
        super().__init__(game)
        self.typed = ""

    @property
    def enter_confirms(self) -> bool:
        """Otherwise the last letter submits the word."""
        return False

    @abstractmethod
    def pattern(self) -> str:
        """The letters that are locked, with a blank for each one to type."""

    @abstractmethod
    def submit(self, word: str) -> None: ...

    def act(self, action: Action, value: str) -> None:
        blanks = self.pattern().count(BLANK)
        if action == "letter":
            if len(self.typed) == blanks:
                raise RefusedError("Press Enter to confirm, or Backspace to change a letter.")
            self.typed += value
            self.cue("key")
        elif action == "backspace" and self.typed:
            self.typed = self.typed[:-1]
            self.cue("erase")
        elif action == "enter" and 0 < len(self.typed) < blanks:
            raise RefusedError("Fill every blank first.")
        submits = action == "enter" or (action == "letter" and not self.enter_confirms)
        if submits and len(self.typed) == blanks:
            word, self.typed = self.entry(), ""
            self.submit(word)

    def entry(self) -> str:
        return fill(self.pattern(), self.typed)

    def draft(self) -> str:
        return self.typed

    def retype(self, draft: str) -> None:
        self.typed = "".join(filter(str.isalpha, draft))[: self.pattern().count(BLANK)]

    def type_move(self, move: Move) -> None:
        pairs = zip(self.pattern(), move.text, strict=False)
        self.typed = "".join(letter for known, letter in pairs if known == BLANK)
