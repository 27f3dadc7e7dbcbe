"""Typing into the blanks of a pattern, as both WordStorm games do."""

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from string import ascii_lowercase

from wordarcade.core.controller import Action, Controller, Foresight, G
from wordarcade.core.moves import Move
from wordarcade.errors import RefusedError
from wordarcade.games.wordstorm.keystrokes import Keystrokes
from wordarcade.games.wordstorm.patterns import BLANK


class BlanksController(Controller[G]):
    def __init__(self, game: G) -> None:
        super().__init__(game)
        self.typing = Keystrokes(self.pattern, self.is_ready)
        self._caught_at: int | None = None
        """How many moves had been made when a newcomer's first non-word was caught."""
        self._caught = ""

    def remember(self) -> Mapping[str, str]:
        return {"habit": self.typing.habit}

    def recall(self, stored: Mapping[str, object]) -> None:
        self.typing.habit = str(stored.get("habit", ""))

    @property
    def enter_confirms(self) -> bool:
        """Otherwise the last letter submits the word."""
        return False

    def is_ready(self, word: str) -> bool:
        """Whether `word` is played at once, although the player may still be typing."""
        return self.game.source.accepts(word)

    @abstractmethod
    def pattern(self) -> str:
        """The letters that are locked, with a blank for each one to type."""

    @abstractmethod
    def submit(self, word: str) -> None: ...

    @abstractmethod
    def cost_of_a_miss(self) -> str:
        """Completes "Next time, that ..."."""

    @abstractmethod
    def advice(self) -> str:
        """The hint that a newcomer needs now."""

    def act(self, action: Action, value: str) -> None:
        typing = self.typing
        if action == "letter":
            self._press(value)
        elif action == "backspace":
            if typing.keys:
                self.cue("erase")
            typing.erase()
        elif action == "enter" and typing.keys:
            if not (word := typing.confirmed()):
                raise RefusedError("Fill every blank first.")
            self._play(typing.take(word))

    def foresee(self) -> Foresight:
        erased = copy(self.typing)
        erased.erase()
        trials = {"backspace ": erased}
        for letter in "" if self._may_play(self.typing) else ascii_lowercase:
            trial = copy(self.typing)
            with suppress(RefusedError):
                trial.add(letter)
                if not self._may_play(trial):
                    trials[f"letter {letter}"] = trial
        return {
            key: {"entry": trial.entry, "typedThrough": trial.typed_through}
            for key, trial in trials.items()
        }

    def _may_play(self, typing: Keystrokes) -> bool:
        """Such keys are not foreseen, since their verdict would give the answer away."""
        return typing.fills_pattern and not self.enter_confirms

    def _press(self, key: str) -> None:
        if self.enter_confirms:
            self.typing.add(key)
            self.cue("key")
            return
        words = self.typing.press(key)
        word = next(words, "")
        self.cue("key")
        while word:
            self._play(word)
            word = "" if self.game.over else next(words, "")
        if self.typing.keys and BLANK not in (entry := self.entry()):
            self.cue("say", f"{entry.upper()}? {self._other_way()}, or press Enter to play it.")

    def _other_way(self) -> str:
        return "Type on" if self.typing.can_go_on else "Backspace to change it"

    def _play(self, word: str) -> None:
        game = self.game
        is_first = self.coached and not (self._caught or game.misses or game.setup.word_list)
        if is_first and not game.source.accepts(word):
            self._caught, self._caught_at = word, len(game.moves)
            self.cue("refuse", spoken=self.coaching())
        else:
            self.submit(word)

    def coaching(self) -> str:
        if self._caught_at == len(self.game.moves):
            cost = self.cost_of_a_miss()
            return f"{self._caught.upper()} is not a word, so try again. Next time, that {cost}."
        return self.advice()

    def entry(self) -> str:
        return self.typing.entry

    def draft(self) -> str:
        return self.typing.keys

    def retype(self, draft: str) -> None:
        with suppress(RefusedError):
            for key in filter(str.isalpha, draft):
                self.typing.add(key)

    def type_move(self, move: Move) -> None:
        self.typing.keys = move.text
