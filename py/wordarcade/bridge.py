"""The one door into the engine: a JSON request in, a JSON reply out.

A request is `[command, now, arguments]`. While a command waits for storage, the reply is
`{"read": prefix, ...}` and the page's next message is the object of matching entries. To save
that round trip, a request may end with the entries that a reply has asked the page to `bring`.
"""

import json
import traceback
from collections.abc import Callable, Coroutine
from types import FunctionType
from typing import Any, TypedDict

from wordarcade.commands import (
    addresses,
    data,
    events,
    home,
    lists,
    playing,
    practice,
    review,
    scoreboards,
    settings,
    starting,
    statistics,
)
from wordarcade.core.controller import Cue
from wordarcade.core.settings import Options
from wordarcade.errors import DamagedError, RefusedError
from wordarcade.games import KINDS
from wordarcade.records.store import Read
from wordarcade.resources import MissingResourceError
from wordarcade.session.board import Board
from wordarcade.session.daily import FIRST_DAILY, daily_setup
from wordarcade.session.saves import keys_checked_on_saving
from wordarcade.session.session import Session
from wordarcade.words import dealing
from wordarcade.words.accepted import is_accepted
from wordarcade.words.source import LENGTHS, LEVELS

Running = Coroutine[Read, dict[str, str] | None, object]

_CO_COROUTINE = 0x80


def _is_coroutine(function: object) -> bool:
    """As `inspect` would say, which is too large to download for this alone."""
    return isinstance(function, FunctionType) and bool(function.__code__.co_flags & _CO_COROUTINE)


COMMANDS: dict[str, Callable[..., Running]] = {
    name: function
    for module in (
        starting,
        playing,
        lists,
        practice,
        home,
        settings,
        statistics,
        review,
        data,
        addresses,
        events,
        scoreboards,
    )
    for name, function in vars(module).items()
    if _is_coroutine(function) and function.__module__ == module.__name__ and name[0] != "_"
}
_DRAFT_DELAY = 60
"""Milliseconds after a key at which typed letters are saved."""

_PLAIN = frozenset((str, int, bool))
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Reply(TypedDict, total=False):
    read: str
    only: bool
    bring: list[str]
    """The keys that a move reads, whose entries should come with every request from now on."""
    result: object
    refused: str
    missing: str
    """A resource to load before the request is repeated."""
    crash: str
    board: dict[str, object] | None
    """The fields of the board that changed; None once no game is open."""
    options: Options
    cues: list[Cue]
    notices: list[str]
    writes: dict[str, str | None]
    checkpoint: str
    wake: int
    """Milliseconds after which the page should send a tick."""


def _named(value: Any) -> Any:
    """JSON would write a NamedTuple as an array. The page gets an object with its field names."""
    if type(value) is dict:
        return {
            name: item if type(item) in _PLAIN else _named(item) for name, item in value.items()
        }
    if not isinstance(value, (list, tuple)):
        return value
    items = [item if type(item) in _PLAIN else _named(item) for item in value]
    fields = getattr(value, "_fields", None)
    return dict(zip(fields, items, strict=True)) if fields else items


class Bridge:
    def __init__(self) -> None:
        self.session = Session()
        self._running: Running | None = None
        self._command = ""
        self._brought: dict[str, str | None] = {}
        self._board: Board | None = None
        self._sent: dict[str, object] = {}
        """The board's fields as the page has them."""
        self._options: Options | None = None
        self._draft_due: int | None = None

    def handle(self, request: str) -> str:
        try:
            return _encode(self._answer(json.loads(request)))
        except Exception:
            # The state may be half changed, so none of it is kept or stored.
            Bridge.__init__(self)
            return _encode({"crash": traceback.format_exc()})

    def _answer(self, message: Any) -> Reply:
        running, self._running = self._running, None
        if running is None:
            self._command, self.session.now, arguments, *brought = message
            self._brought = brought[0] if brought else {}
            running, message = COMMANDS[self._command](self.session, **arguments), None
        reply: Reply = {}
        try:
            wanted = running.send(message)
            while wanted.only and wanted.prefix in self._brought:
                text = self._brought[wanted.prefix]
                wanted = running.send({} if text is None else {wanted.prefix: text})
        except StopIteration as finished:
            if finished.value is not None:
                reply["result"] = _named(finished.value)
        except DamagedError as damage:
            reply["refused"] = f"That data is damaged: {damage}."
        except RefusedError as refusal:
            reply["refused"] = str(refusal)
        except MissingResourceError as error:
            reply["missing"] = error.name
        else:
            self._running = running
            return {"read": wanted.prefix, "only": wanted.only}
        self._add_board(reply)
        self._add_side_effects(reply)
        return reply

    def _add_board(self, reply: Reply) -> None:
        current = self.session.current
        if current is not (self._board.current if self._board else None):
            self._board, self._sent = Board(current) if current else None, {}
            reply["board"] = None
            reply["bring"] = keys_checked_on_saving(current.record.ref) if current else []
        if current is None or self._board is None:
            return
        board, before = self._board.fields(), self._sent
        self._sent = board
        if before:
            board = {name: value for name, value in board.items() if value != before[name]}
        if board:
            reply["board"] = _named(board)
        if current.controller.cues:
            reply["cues"], current.controller.cues = _named(current.controller.cues), []
        now = self.session.now
        if self._command in ("act", "tick"):
            self._draft_due = now + _DRAFT_DELAY if self._command == "act" else None
        wake = current.until_change(now)
        if self._draft_due is not None and current.in_progress:
            wake = self._draft_due - now if wake is None else min(wake, self._draft_due - now)
        if wake is not None:
            reply["wake"] = wake

    def _add_side_effects(self, reply: Reply) -> None:
        session = self.session
        if session.options is not self._options:
            reply["options"] = self._options = session.options
        if session.store.writes:
            reply["writes"], session.store.writes = session.store.writes, {}
        if notices := session.notices + session.store.take_notices():
            reply["notices"], session.notices = notices, []
        if session.checkpoint is not None:
            reply["checkpoint"], session.checkpoint = session.checkpoint, None


handle = Bridge().handle


def warm_up() -> None:
    """Build what every visit needs, so that a memory snapshot holds it ready."""
    is_accepted("word")
    for kind in KINDS:
        daily_setup(kind, FIRST_DAILY)
    dealing.blocked_answers()
    for level in LEVELS:
        for length in LENGTHS:
            dealing.pool(level, length)
