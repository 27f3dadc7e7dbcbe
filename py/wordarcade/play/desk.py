"""The contract between a game and the player's hands: keys become moves, state becomes a view."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from wordarcade.play.game import Game
from wordarcade.play.moves import Move

Action = Literal[
    "letter",
    "tile",
    "erase",
    "backspace",
    "delete",
    "clear",
    "left",
    "right",
    "home",
    "end",
    "cursor",
    "enter",
    "space",
    "pull",
    "arm-bonus",
    "arm-delete",
    "bonus",
    "delete-tile",
    "delete-pointed",
    "pointer-left",
    "pointer-right",
    "pointer-home",
    "pointer-end",
    "hint",
    "skip",
    "pause",
    "toggle-pause",
    "read-letters",
    "read-word",
    "read-score",
]
CueKind = Literal[
    "key", "erase", "arrive", "danger", "credit", "guess", "word", "miss", "refuse", "over", "say"
]


class Cue(NamedTuple):
    """Something that just happened: `kind` picks its sound, and the texts are seen and heard."""

    kind: CueKind
    shown: str = ""
    spoken: str = ""


G = TypeVar("G", bound=Game, covariant=True)


class Desk(ABC, Generic[G]):
    """Holds what is typed but not yet played."""

    COVERED: ClassVar[Mapping[str, object]] = {}
    """Replaces the fields of the view that would give a letter away during a pause."""

    def __init__(self, game: G) -> None:
        self.game = game
        self.cues: list[Cue] = []
        self.enter_confirms = False

    def cue(self, kind: CueKind, shown: str = "", spoken: str = "") -> None:
        self.cues.append(Cue(kind, shown, spoken or shown))

    def run_until(self, time: int) -> None:
        self.game.run_until(time)

    def until_change(self) -> int:
        """Game milliseconds until the view next changes by itself."""
        return 1000 - self.game.time % 1000

    @abstractmethod
    def act(self, action: Action, value: str) -> None:
        """Raises RefusedError when the rules forbid it; ignores other games' actions."""

    @abstractmethod
    def view(self) -> Mapping[str, object]:
        """What the page draws."""

    @abstractmethod
    def draft(self) -> str:
        """The typed letters, as `retype` takes them."""

    @abstractmethod
    def retype(self, draft: str) -> None: ...

    @abstractmethod
    def rehearse(self, move: Move) -> None:
        """Type a word move without playing it, for a replay to show."""

    @abstractmethod
    def coaching(self) -> str:
        """The hint that a newcomer needs now."""

    @abstractmethod
    def read_letters(self) -> str: ...

    @abstractmethod
    def read_word(self) -> str: ...

    @abstractmethod
    def read_score(self) -> str: ...
