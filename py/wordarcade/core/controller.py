"""The contract of a game's controller, which turns keys into moves and state into a view."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Annotated, ClassVar, Generic, Literal, NamedTuple, TypeVar

from wordarcade.core.game import Game
from wordarcade.core.moves import Move
from wordarcade.core.settings import Options

Action = Annotated[str, "Action"]
"""What a key, click or tap asks for: a `SharedAction`, or one of the game's own."""
SharedAction = Literal[
    "letter",
    "backspace",
    "enter",
    "space",
    "pause",
    "toggle-pause",
    "read-letters",
    "read-word",
    "read-score",
]
View = Annotated[Mapping[str, object], "View"]
Foresight = dict[str, dict[str, object]]
"""By a key's action and value, such as `letter e`: the fields of the view that it would change."""
CueKind = Literal[
    "key", "erase", "arrive", "danger", "credit", "guess", "word", "miss", "refuse", "over", "say"
]


class Cue(NamedTuple):
    """Something that just happened: `kind` picks its sound, and the texts are seen and heard."""

    kind: CueKind
    shown: str = ""
    spoken: str = ""
    size: int = 0
    """The length of the word that scored."""


G = TypeVar("G", bound=Game, covariant=True)


class Controller(ABC, Generic[G]):
    """Holds what is typed but not yet played."""

    ACTIONS: ClassVar[tuple[Action, ...]] = ()
    """The game's own actions, beside the shared ones."""
    PAUSED_BY: ClassVar[tuple[Action, ...]] = ("pause", "toggle-pause")
    TASK: ClassVar[str] = ""
    """Follows a rival's name, in a game that has no clock and so no cover to show its goal."""
    READ_ON_RESUMING: ClassVar[SharedAction] = "read-word"
    COVERED: ClassVar[Mapping[str, object]] = {}
    """Replaces the fields of the view that would give a letter away during a pause."""

    def __init__(self, game: G) -> None:
        self.game = game
        self.cues: list[Cue] = []
        self.options: Options = {}
        """The player's options as they are now, for settings that apply at once."""
        self.coached = False
        """Whether this is the player's first game of its kind."""

    def cue(self, kind: CueKind, shown: str = "", spoken: str = "", size: int = 0) -> None:
        self.cues.append(Cue(kind, shown, spoken or shown, size))

    def remember(self) -> Mapping[str, str]:
        """What this game has learned about the player, to be stored for later games."""
        return {}

    def recall(self, stored: Mapping[str, object]) -> None:
        """Take up what earlier games remembered."""

    def run_until(self, time: int) -> None:
        self.game.run_until(time)

    def until_change(self) -> int:
        """Game milliseconds until the view next changes by itself."""
        return 1000 - self.game.time % 1000

    def foresee(self) -> Foresight:
        """The keys that only edit what is typed. The page draws those without waiting."""
        return {}

    @abstractmethod
    def act(self, action: Action, value: str) -> None:
        """Raises RefusedError when the rules forbid it; ignores other games' actions."""

    @abstractmethod
    def view(self) -> View:
        """What the page draws: a TypedDict whose `kind` is the game's."""

    @abstractmethod
    def draft(self) -> str:
        """The typed letters, as `retype` takes them."""

    @abstractmethod
    def retype(self, draft: str) -> None:
        """Take up the letters of a `draft`."""

    @abstractmethod
    def type_move(self, move: Move) -> None:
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
