"""Untimed WordStorm's active row, letter row and spoken summaries."""

from functools import lru_cache
from typing import Literal, TypedDict

from wordarcade.core.controller import Action
from wordarcade.core.moves import Op
from wordarcade.games.storm.marks import PLACED, PRESENT, LetterRow, letter_row
from wordarcade.games.storm.rules import TURNS, Row, Storm
from wordarcade.games.wordstorm.blanks import BlanksController
from wordarcade.wording import count, spell_out

# Every key redraws the view, but only a move changes the letter row.
_letter_row = lru_cache(maxsize=1)(letter_row)


class StormView(TypedDict):
    kind: Literal["storm"]
    listed: int
    """How many words its word list has. 0 in a game without one."""
    rows: tuple[Row, ...]
    longest: int
    """The most letters that a word of this game can have."""
    slot: int
    known: str
    pattern: str
    entry: str
    typedThrough: int
    letters: LetterRow
    worth: int
    turnsLeft: int
    canHint: bool
    confirms: bool
    revealed: str


def _describe_marks(row: Row) -> str:
    def having(wanted: str) -> str:
        pairs = zip(row.letters, row.marks, strict=True)
        return spell_out(letter for letter, mark in pairs if mark == wanted) or "none"

    return f"Placed: {having(PLACED)}. Elsewhere: {having(PRESENT)}."


class StormController(BlanksController[Storm]):
    ACTIONS = ("hint", "skip")
    TASK = "Guess the hidden word."

    @property
    def enter_confirms(self) -> bool:
        return bool(self.options.get("confirm"))

    def pattern(self) -> str:
        return self.game.pattern

    def act(self, action: Action, value: str) -> None:
        game = self.game
        if action == "hint":
            game.play(Op.HINT)
            self.typing.clear()
            self.cue("credit", spoken=f"Hint. {self._next_turn()}")
        elif action == "skip":
            answer = game.answer
            game.play(Op.SKIP)
            self.typing.clear()
            self.cue("miss", f"It was {answer.upper()}.", f"It was {answer}. {self._next_turn()}")
        else:
            super().act(action, value)

    def submit(self, word: str) -> None:
        game, answer = self.game, self.game.answer
        accepted = game.submit(word)
        row = game.rows[-1]
        if not accepted:
            verdict = f"{word.upper()} is not in the dictionary."
            shown = f" It was {answer}." if row.kind == "answer" else ""
            self.cue("miss", verdict, f"{verdict}{shown} {self._next_turn()}")
        elif row.kind == "solved":
            spoken = f"{word.title()}, solved, {row.points} points. {self._next_turn()}"
            self.cue("word", f"{word.upper()} +{row.points}", spoken, len(word))
        elif row.kind == "answer":
            self.cue("miss", f"It was {answer.upper()}.", f"It was {answer}. {self._next_turn()}")
        else:
            self.cue("guess", spoken=f"{word.title()}. {_describe_marks(row)} {self._next_turn()}")

    def _next_turn(self) -> str:
        game = self.game
        if game.over:
            return f"The last word was {game.answer}." if game.unfinished_answer else ""
        lead = "New word" if game.rows[-1].slot != game.slot else "Now"
        return f"{lead}: {spell_out(game.known)}."

    def view(self) -> StormView:
        game = self.game
        return {
            "kind": "storm",
            "listed": len(game.source.listed),
            "rows": game.rows,
            "longest": game.longest,
            "slot": game.slot,
            "known": game.known,
            "pattern": game.pattern,
            "entry": self.entry(),
            "typedThrough": self.typing.typed_through,
            "letters": _letter_row(game.known, game.clues),
            "worth": game.worth,
            "turnsLeft": game.turns_left,
            "canHint": game.can_hint,
            "confirms": self.enter_confirms,
            "revealed": game.unfinished_answer,
        }

    def cost_of_a_miss(self) -> str:
        return "costs two turns" + ("" if self.game.settings["forgiving"] else " and the word")

    def advice(self) -> str:
        game = self.game
        if not game.rows and game.settings["typeAll"]:
            return "Guess the hidden word. Type all of it; the first letter is shown faintly."
        if not game.rows:
            length, first = len(game.known), game.known[0].upper()
            return f"Find the hidden word. Type any {length}-letter word that starts with {first}."
        if about_marks := self.marks_coaching():
            return about_marks
        if len(game.rows) < 5:
            return f"Solve as many words as you can in {TURNS} turns."
        if len(game.rows) < 7:
            return "Stuck? A Hint shows one letter and Skip brings a new word. Each takes a turn."
        return ""

    def marks_coaching(self) -> str:
        guesses = sum(row.kind == "guess" for row in self.game.rows)
        if 0 < guesses < 3 and self.game.clues:
            return "White is in the right place. Round and rose is in the word, but elsewhere."
        return ""

    def read_letters(self) -> str:
        row = _letter_row(self.game.known, self.game.clues)
        known = ", ".join(
            f"{'exactly' if exact else 'at least'} {copies} {letter.upper()}"
            for letter, copies, exact in row.known
        )
        return f"To place: {known or 'none known'}. Ruled out: {spell_out(row.excluded) or 'none'}."

    def read_word(self) -> str:
        typed = f" Typed: {spell_out(self.typing.keys)}." if self.typing.keys else ""
        return f"{len(self.game.known)} letters: {spell_out(self.game.known)}.{typed}"

    def read_score(self) -> str:
        game = self.game
        return (
            f"Score {game.score}. {count(game.turns_left, 'turn')} left. Word worth {game.worth}."
        )
