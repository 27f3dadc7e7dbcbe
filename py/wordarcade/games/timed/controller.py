"""Timed WordStorm's active word, progress and spoken summaries."""

from typing import ClassVar, Literal, NamedTuple, TypedDict

from wordarcade.core.controller import Action
from wordarcade.core.moves import Op
from wordarcade.games.timed.rules import Timed
from wordarcade.games.wordstorm.blanks import BlanksController
from wordarcade.wording import count, spell_out

WordState = Literal["waiting", "solved", "recovered", "missed"]
_HURRY_SECONDS = 10


class Outcome(NamedTuple):
    """A word of the game. Until the end, an unsolved one has no `word`."""

    state: WordState
    word: str
    pattern: str


class TimedView(TypedDict):
    kind: Literal["timed"]
    listed: int
    """How many words its word list has. 0 in a game without one."""
    timer: int
    seconds: int
    """All the time that the game allows. 0 if it has no clock."""
    hurry: bool
    slot: int
    turn: int
    pattern: str
    entry: str
    typedThrough: int
    worth: int
    outcomes: list[Outcome]


def outcomes(game: Timed) -> list[Outcome]:
    listed = []
    for slot, (answer, pattern) in enumerate(game.puzzles):
        if slot in game.solved:
            state: WordState = "recovered" if slot in game.missed else "solved"
            listed.append(Outcome(state, game.solved[slot].word, pattern))
        else:
            state = "missed" if slot in game.missed else "waiting"
            listed.append(Outcome(state, *((answer, pattern) if game.over else ("", ""))))
    return listed


class TimedController(BlanksController[Timed]):
    ACTIONS = ("skip",)
    PAUSED_BY = ("pause", "toggle-pause", "space")
    COVERED: ClassVar = {"pattern": "", "entry": ""}
    _outcomes_at: tuple[int, bool] | None = None

    def pattern(self) -> str:
        return self.game.pattern

    def act(self, action: Action, value: str) -> None:
        if action == "skip":
            slot = self.game.slot
            self.game.play(Op.SKIP)
            self.typing.clear()
            message = self.miss_message(slot, "")
            self.cue("erase", message, f"{message or 'Skipped.'} {self._next_word()}")
        else:
            super().act(action, value)

    def submit(self, word: str) -> None:
        slot = self.game.slot
        if self.game.submit(word):
            points = self.game.words[-1].points
            spoken = f"{word.title()}, {points} points. {self._next_word()}"
            self.cue("word", f"{word.upper()} +{points}", spoken, len(word))
        else:
            message = self.miss_message(slot, word)
            last = "" if self.game.is_open(slot) else f"{message} "
            self.cue("miss", message, f"No. {last}{self._next_word()}")

    def miss_message(self, slot: int, typed: str) -> str:
        """`typed` is empty after a skip."""
        return f"{typed.upper()} is not in the dictionary." if typed else ""

    def _next_word(self) -> str:
        return "" if self.game.over else self.read_word()

    def view(self) -> TimedView:
        game = self.game
        if self._outcomes_at != (moment := (len(game.moves), game.over)):
            self._outcomes_at, self._outcomes = moment, outcomes(game)
        return {
            "kind": "timed",
            "listed": len(game.source.listed),
            "timer": game.seconds_left,
            "seconds": game.time_limit // 1000,
            "hurry": game.clocked and game.seconds_left <= _HURRY_SECONDS,
            "slot": game.slot,
            "turn": len(game.moves),
            "pattern": game.pattern,
            "entry": self._outcomes[game.slot].word if game.over else self.entry(),
            "typedThrough": self.typing.typed_through,
            "worth": game.worth,
            "outcomes": self._outcomes,
        }

    def cost_of_a_miss(self) -> str:
        return "counts as a miss"

    def advice(self) -> str:
        moves = len(self.game.moves)
        if moves < 2:
            return "Type the missing letter, or the whole word. Any real word counts."
        return "Skip a hard one: it comes round again." if moves < 5 else ""

    def read_letters(self) -> str:
        game = self.game
        return f"Word {game.slot + 1}. {len(game.solved)} of {len(game.puzzles)} solved."

    def read_word(self) -> str:
        return f"{spell_out(self.entry())}."

    def read_score(self) -> str:
        return f"Score {self.game.score}. {count(self.game.seconds_left, 'second')} left."
