"""One game, finished or not, as one line of text. docs/storage.md describes the fields."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import Any
from zlib import crc32

from wordarcade.core.game import Game, Scored
from wordarcade.core.moves import Move, decode_moves
from wordarcade.core.playback import play_through
from wordarcade.core.ranks import Rank, rank_at
from wordarcade.core.setup import Setup
from wordarcade.core.spec import GameSpec
from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.games import GAMES, LIST_GAMES, spec_of
from wordarcade.records.word_list import WordList, unpack_list
from wordarcade.wording import count
from wordarcade.words.dictionary import DICTIONARY, list_source
from wordarcade.words.source import WordSource

FORMAT = 2
"""Adds a field for a word list. A game without one is still written in format 1."""
RULES = 1
SLOWEST = 10

_CLEARED = "~"
_DAY = r"[1-9]\d{3}-\d\d-\d\d"
_CODE = re.compile(r"([a-z]+)\.([1-9][0-9]{0,5}|1000000)(?:\.([0-9]{1,20}))?(?:-[0-9a-f]{8})?")
_VERSIONS = re.compile(r"(\d{1,6})\|(\d{1,6})\|", re.ASCII)
_LINE = re.compile(
    rf"[1-{FORMAT}]\|{RULES}\|([^|]+)\|([a-z0-9]{{1,16}})\|(\d{{1,14}})\|(\d{{1,14}})\|({_DAY})"
    rf"\|({_DAY}|)\|(\d{{1,6}})\|(\d{{1,6}})\|([1-9]|{SLOWEST})\|([01])\|(\d{{1,7}})\|(\d{{1,7}})"
    r"\|([01])\|([a-z]*)(\d{1,5})\|([^|]*)\|([^|]*)\|([\w-]*)\|([a-z0-9]*)\|(\d{0,14})"
    r"(?:\|([\w-]+))?",
    re.ASCII,
)


@dataclass(slots=True)
class Record:
    setup: Setup
    id: str
    started: int
    """Milliseconds since 1970, like `updated`, which for a finished game is when it ended."""
    updated: int
    day: str
    """The player's calendar date when the game was opened."""
    daily: str = ""
    attempt: int = 1
    pauses: int = 0
    slow: int = 1
    practice: bool = False
    """Whether it was played on from the middle of another game."""
    time: int = 0
    score: int = 0
    won: bool = False
    best: Scored = Scored("", 0)  # noqa: RUF009
    dealt: str = ""
    moves: str | None = ""
    """None once the player has cleared this game's replay."""
    rival: str = ""
    """The challenge that this game answers, packed as in its link."""
    draft: str = ""
    ticking: int | None = None
    """The page's time when a running clock was saved."""

    @property
    def ref(self) -> str:
        """Names the game in storage keys and addresses."""
        return f"{self.setup.code}:{self.id}"

    @property
    def spec(self) -> GameSpec[Any]:
        return spec_of(self.setup.kind, self.setup.word_list)

    @property
    def source(self) -> WordSource:
        """The words that this game deals from and accepts."""
        return list_source(self.word_list.words) if self.word_list else DICTIONARY

    @property
    def list_name(self) -> str | None:
        """None for a game on the site's own words."""
        try:
            return (self.word_list.name or "Practice") if self.word_list else None
        except RefusedError:
            return "Word list"

    @property
    def word_list(self) -> WordList | None:
        return unpack_list(self.setup.word_list) if self.setup.word_list else None

    @property
    def settings(self) -> str:
        """The game's rule settings in words."""
        return self.spec.settings.describe(self.setup.digits)

    @property
    def plain(self) -> bool:
        """Whether this is just a numbered game: no daily, challenge, list or review position."""
        return not (self.daily or self.rival or self.practice or self.setup.word_list)

    @property
    def eligible(self) -> bool:
        """Whether it may count for bests and ratings."""
        return self.attempt == 1 and self.slow == 1 and not (self.practice or self.setup.word_list)

    @property
    def ranks(self) -> list[Rank]:
        """Lowest first. A ladder is measured on the site's own words, so other words have none."""
        ladder = self.spec.ladder
        if ladder is None or self.setup.word_list:
            return []
        return ladder.ranks(self.spec.settings.decode(self.setup.digits))

    @property
    def rank(self) -> Rank | None:
        return rank_at(self.ranks, self.score)

    def remarks(self) -> list[str]:
        """What sets this game apart from a first, uninterrupted attempt."""
        remarks = []
        if self.practice:
            remarks.append("Played on from a review")
        elif self.attempt > 1:
            remarks.append(f"Attempt {self.attempt}")
        if self.slow > 1:
            remarks.append(f"Clock {self.slow} times slower")
        if self.pauses:
            remarks.append(count(self.pauses, "pause"))
        return remarks

    def without_replay(self) -> "Record":
        return replace(self, dealt="", moves=None, rival="")

    def require_replay(self) -> str:
        if self.moves is None:
            raise RefusedError("This game's replay was cleared to make room. Its result is kept.")
        return self.moves

    def before_first_move(self) -> Game:
        self.require_replay()
        dealt = tuple(self.dealt.split(",")) if self.dealt else ()
        game: Game = self.spec.rules(self.setup, dealt, self.source)
        return game

    def move_list(self) -> list[Move]:
        return decode_moves(self.require_replay())

    def rebuild(self) -> Game:
        """The game as it stood when recorded."""
        return play_through(self.before_first_move(), self.move_list(), self.time)


def parse_code(code: str, word_list: str = "") -> Setup:
    match = _CODE.fullmatch(code)
    if not match:
        raise DamagedError("it names no known game")
    kind, number, digits = match.groups("")
    _check_known(kind, digits, bool(word_list))
    return Setup(kind, int(number), digits, word_list)


@cache
def _check_known(kind: str, digits: str, listed: bool) -> None:
    """A game or a setting that a later version added must be left alone, not set aside."""
    games = LIST_GAMES if listed else GAMES
    if kind not in games:
        raise NewerError
    games[kind].settings.decode(digits)


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"


def _check_day(day: str) -> None:
    try:
        date.fromisoformat(day)
    except ValueError as error:
        raise DamagedError("it has an impossible date") from error


def encode_record(record: Record) -> str:
    r = record
    version, word_list = (FORMAT, f"|{r.setup.word_list}") if r.setup.word_list else (1, "")
    body = (
        f"{version}|{RULES}|{r.setup.code}|{r.id}|{r.started}|{r.updated}|{r.day}|{r.daily}"
        f"|{r.attempt}|{r.pauses}|{r.slow}|{r.practice:d}|{r.time}|{r.score}|{r.won:d}"
        f"|{r.best.word}{r.best.points}|{r.dealt}|{_CLEARED if r.moves is None else r.moves}"
        f"|{r.rival}|{r.draft}|{'' if r.ticking is None else r.ticking}{word_list}"
    )
    return f"{body}|{_checksum(body)}"


def decode_record(line: str) -> Record:
    body, _, checksum = line.rpartition("|")
    intact = body.isascii() and checksum == _checksum(body)
    match = _LINE.fullmatch(body) if intact else None
    if not match:
        versions = _VERSIONS.match(line)
        if versions and (int(versions[1]) > FORMAT or int(versions[2]) > RULES):
            raise NewerError
        raise DamagedError("its fields can't be read" if intact else "it fails its checksum")
    code, name, started, updated, day, daily, attempt, pauses, slow, practice, *rest = (
        match.groups()
    )
    time, score, won, best_word, best_points, dealt, moves, rival, draft, ticking, word_list = rest
    for written in filter(None, (day, daily)):
        _check_day(written)
    return Record(
        parse_code(code, word_list or ""),
        name,
        int(started),
        int(updated),
        day,
        daily,
        int(attempt),
        int(pauses),
        int(slow),
        practice == "1",
        int(time),
        int(score),
        won == "1",
        Scored(best_word, int(best_points)),
        dealt,
        None if moves == _CLEARED else moves,
        rival,
        draft,
        int(ticking) if ticking else None,
    )
