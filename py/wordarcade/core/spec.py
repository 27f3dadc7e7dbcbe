"""Everything that the rest of the engine knows about a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar

from wordarcade.core.analysis import Measure, Moment
from wordarcade.core.controller import Controller
from wordarcade.core.game import Figure, Game, Scored
from wordarcade.core.moves import Move
from wordarcade.core.ranks import Ladder
from wordarcade.core.settings import Options, SettingsTable
from wordarcade.core.setup import Kind, Setup
from wordarcade.words.source import WordSource

G = TypeVar("G", bound=Game)


class Highlight(NamedTuple):
    """A game's best moment."""

    word: str
    note: str


class Ending(NamedTuple):
    """How a finished game is presented."""

    summary: str
    """What the player achieved, said when there is no win, new best or rival to speak of."""
    words: list[Scored]
    lost: list[str]
    """The answers that got away."""
    picture: list[str]
    """At most three lines to share, in symbols that give no letter away."""
    highlight: Highlight | None = None


class ReportSection(NamedTuple):
    title: str
    lines: list[Figure]


class Report(TypedDict):
    sections: list[ReportSection]
    words: list[Scored]
    misses: list[str]


@dataclass(frozen=True)
class Family:
    """Games that share an Options dialog and an overall rating, and can be played in turn."""

    title: str
    kinds: tuple[Kind, ...]
    settings: SettingsTable
    choice: str
    """The setting that names the game to begin. Any other value of it means "in turn"."""
    last_begun: str
    """The name under which the game begun last is stored."""

    def after(self, kind: Kind) -> Kind:
        return self.kinds[(self.kinds.index(kind) + 1) % len(self.kinds)]

    def chosen(self, options: Options) -> tuple[Kind, ...]:
        """One game, or all of them if they are played in turn."""
        return (options[self.choice],) if options[self.choice] in self.kinds else self.kinds


@dataclass(frozen=True)
class GameSpec(Generic[G]):
    kind: Kind
    title: str
    rules: type[G]
    controller: type[Controller[G]]
    review: Callable[[G, list[Move], int], Iterable[Moment]]
    """Takes the game before its first move, the moves to play on it, and the time of its end."""
    ending: Callable[[G], Ending]
    figures: Mapping[str, object] = field(default_factory=dict)
    """The numbers in the rules that the page shows, in Help and elsewhere."""
    family: Family | None = None
    measures: tuple[Measure[G], ...] = ()
    """What the statistics show trends in, besides the score."""
    ladder: Ladder | None = None
    suits_daily: Callable[[int, WordSource], bool] = lambda _number, _source: True
    """Whether a numbered game may be a daily. Like the dailies, this can never change."""
    report: Callable[[G, str, list[str]], Report] | None = None
    """Takes the game, its date and its remarks."""
    for_lists: "GameSpec[Any] | None" = None
    """The same game as it is played on somebody's own list, if it can be."""

    @property
    def settings(self) -> SettingsTable:
        return self.rules.SETTINGS

    def setup(self, number: int, options: Options | None = None, word_list: str = "") -> Setup:
        return Setup(self.kind, number, self.settings.encode(options or {}), word_list)

    def new_game(self, setup: Setup, source: WordSource) -> G:
        return self.rules(setup, self.rules.deal(setup, source), source)
