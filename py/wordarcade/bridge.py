"""The one door into the engine: a JSON request in, a JSON reply out.

A request is `[command, now, arguments]`. While a command waits for storage, the reply is
`{"read": prefix, ...}` and the page's next message is the object of matching entries.
"""

import json
import traceback
from collections.abc import Callable, Coroutine
from inspect import iscoroutinefunction
from typing import Any, TypedDict

from wordarcade.arcade import Arcade
from wordarcade.commands import browsing, keeping, opening, playing, studying
from wordarcade.errors import DamagedError, RefusedError
from wordarcade.play.daily import playable_openings
from wordarcade.play.desk import Cue
from wordarcade.play.sitting import Sitting
from wordarcade.records.options import Options
from wordarcade.records.store import Read
from wordarcade.resources import MissingResourceError
from wordarcade.words import dealing
from wordarcade.words.accepted import is_accepted

Running = Coroutine[Read, dict[str, str] | None, object]

COMMANDS: dict[str, Callable[..., Running]] = {
    name: function
    for module in (opening, playing, browsing, studying, keeping)
    for name, function in vars(module).items()
    if iscoroutinefunction(function) and function.__module__ == module.__name__ and name[0] != "_"
}
_DRAFT_DELAY = 60
"""Milliseconds after a key at which typed letters are saved."""

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Reply(TypedDict, total=False):
    read: str
    only: bool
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


class Bridge:
    def __init__(self) -> None:
        self.arcade = Arcade()
        self._running: Running | None = None
        self._command = ""
        self._shown: Sitting | None = None
        self._board: dict[str, object] = {}
        self._options: Options | None = None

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
            self._command, self.arcade.now, arguments = message
            running, message = COMMANDS[self._command](self.arcade, **arguments), None
        reply: Reply = {}
        try:
            wanted = running.send(message)
        except StopIteration as finished:
            if finished.value is not None:
                reply["result"] = finished.value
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
        self._add_upkeep(reply)
        return reply

    def _add_board(self, reply: Reply) -> None:
        sitting = self.arcade.sitting
        if sitting is not self._shown:
            self._shown, self._board = sitting, {}
            reply["board"] = None
        if sitting is None:
            return
        board, before = sitting.view(), self._board
        self._board = board
        if before:
            board = {name: value for name, value in board.items() if value != before[name]}
        if board:
            reply["board"] = board
        if sitting.desk.cues:
            reply["cues"], sitting.desk.cues = sitting.desk.cues, []
        wake = sitting.until_change(self.arcade.now)
        if self._command == "act" and sitting.in_progress:
            wake = _DRAFT_DELAY if wake is None else min(wake, _DRAFT_DELAY)
        if wake is not None:
            reply["wake"] = wake

    def _add_upkeep(self, reply: Reply) -> None:
        arcade = self.arcade
        if arcade.options is not self._options:
            reply["options"] = self._options = arcade.options
        if arcade.store.writes:
            reply["writes"], arcade.store.writes = arcade.store.writes, {}
        if notices := arcade.notices + arcade.store.take_notices():
            reply["notices"], arcade.notices = notices, []
        if arcade.checkpoint is not None:
            reply["checkpoint"], arcade.checkpoint = arcade.checkpoint, None


handle = Bridge().handle


def warm_up() -> None:
    """Build what every visit needs, so that a memory snapshot holds it ready."""
    is_accepted("word")
    playable_openings()
    dealing.blocked_answers()
    for level in dealing.LEVELS:
        for length in dealing.LENGTHS:
            dealing.pool(level, length)
