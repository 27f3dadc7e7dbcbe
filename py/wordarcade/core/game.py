"""The contract of a game's rules: a setup and its moves make its state."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal, NamedTuple

from wordarcade.core.moves import Move, Op
from wordarcade.core.settings import SettingsTable
from wordarcade.core.setup import Setup
from wordarcade.words.source import WordSource


class Scored(NamedTuple):
    word: str
    points: int


class Figure(NamedTuple):
    label: str
    value: str


WordResult = Literal["right", "late", "missed", "unseen"]
"""`late` is solved, but only at a second try or with a hint. `unseen` was never answered."""


class WordOutcome(NamedTuple):
    word: str
    result: WordResult
    typed: tuple[str, ...]
    """The wrong spellings, in order."""


class Game(ABC):
    """Reads no clock and no entropy: time passes only through `run_until`."""

    SETTINGS: ClassVar = SettingsTable("")
    FIXED_RULES: ClassVar[dict[str, int]] = {}
    """In a variant, the values of the rules that it inherits but offers no setting for."""
    clocked: bool = True
    winnable: ClassVar[bool] = False
    """Set it in a game that overrides `won`."""

    def __init__(self, setup: Setup, dealt: tuple[str, ...], source: WordSource) -> None:
        self.setup = setup
        self.settings = self.FIXED_RULES | self.SETTINGS.decode(setup.digits)
        self.source = source
        self.dealt = dealt
        """The words dealt, as a record stores them."""
        self.moves: list[Move] = []
        self.time = 0
        self.over = False
        self.earned = 0
        """Points from moves, as opposed to points from the clock."""
        self.words: list[Scored] = []
        self.misses: list[str] = []

    @staticmethod
    def deal(setup: Setup, source: WordSource) -> tuple[str, ...]:
        return ()

    @abstractmethod
    def run_until(self, time: int) -> None:
        """Let the game's clock reach `time`, or the moment before it at which the game ends."""

    @abstractmethod
    def _apply(self, op: Op, text: str) -> None:
        """Make a move, or raise RefusedError and change nothing."""

    @abstractmethod
    def facts(self) -> list[Figure]:
        """The headline figures, spoiling no answer."""

    def play(self, op: Op, text: str = "") -> None:
        move = Move(self.time, op, text)
        self._apply(op, text)
        self.moves.append(move)

    def word_of(self, text: str) -> str:
        """The word that a move's text spells."""
        return text

    def submit(self, text: str) -> bool:
        """Judge a word, play it with its verdict, and return that."""
        accepted = self.source.accepts(self.word_of(text))
        self.play(Op.WORD if accepted else Op.MISS, text)
        return accepted

    @property
    def asked(self) -> str:
        """In a game on somebody's list, the word that is being asked for."""
        return ""

    def word_outcomes(self) -> list[WordOutcome]:
        """In a game on somebody's list, how each word went, in the list's order."""
        return []

    def clock_points(self, time: int) -> int:
        return 0

    @property
    def score(self) -> int:
        return self.earned + self.clock_points(self.time)

    @property
    def progress(self) -> int:
        """How far the game has come, in the unit by which two players of it are compared."""
        return self.time

    @property
    def won(self) -> bool:
        return False

    @property
    def best(self) -> Scored:
        return max(self.words, key=lambda scored: scored.points, default=Scored("", 0))

    def best_words(self, most: int) -> list[Scored]:
        return sorted(self.words, key=lambda scored: -scored.points)[:most]
