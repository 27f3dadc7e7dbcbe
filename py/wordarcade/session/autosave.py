"""When the open game is saved, and when its save is dropped."""

from typing import Literal

from wordarcade.records.record import Record, encode_record
from wordarcade.session.open_game import OpenGame
from wordarcade.session.saves import Saves

Closing = Literal["keep", "save", "drop"]
"""`keep` follows the player's options; the other two overrule them."""


class Autosave:
    """Looks after one open game."""

    def __init__(self, current: OpenGame, saves: Saves) -> None:
        self._current = current
        self._saves = saves
        # A game opened at its end is only being looked at.
        self._saved_at = self._position() if current.game.over else ()
        self._saved_moves = current.record.moves
        self._saved_draft = current.record.draft
        self._has_moved = False

    def _position(self) -> tuple[object, ...]:
        game = self._current.game
        return ("over",) if game.over else (len(game.moves), game.time // 1000, self._current.phase)

    def due(self, now: int, with_draft: bool) -> Record | None:
        """The record, if the game has moved on. Mere typing waits, to keep keys quick."""
        current = self._current
        before, self._saved_at = self._saved_at, self._position()
        if current.game.over:
            is_due = before != self._saved_at
        else:
            typed = with_draft and current.controller.draft() != self._saved_draft
            is_due = current.in_progress and (typed or before != self._saved_at)
        return current.update_record(now) if is_due else None

    async def write(self, record: Record, saving: bool) -> str:
        """Store an unfinished game if `saving` is on. Returns its line in any case."""
        line = encode_record(record)
        if saving:
            self._saves.put(record.ref, line)
        elif record.moves != self._saved_moves:
            # A save from before this move would let the player take it back.
            self._saves.discard(record.ref)
        elif await self._saves.has(record.ref):
            # It was saved by hand. Left as it is, it would give back the time played since.
            self._saves.put(record.ref, line)
        self._saved_moves, self._saved_draft = record.moves, record.draft
        return line

    def mark_attempt(self) -> bool:
        """True just once, when the player's first move, or the end, is first seen."""
        current, game = self._current, self._current.game
        if self._has_moved or current.untried or not (game.moves or game.over):
            return False
        self._has_moved = True
        if not game.over:
            self._saves.mark_tried(current.record.ref)
        return True

    async def save_or_drop(self, how: Closing, now: int) -> None:
        current, ref = self._current, self._current.record.ref
        if how == "save" and not current.game.over:
            await self._saves.put_unless_behind(current.update_record(now))
        # Another tab may have made a move in a game that has none here.
        elif how == "drop" or (current.only_looked_at and not await self._saves.was_tried(ref)):
            self._saves.discard(ref)
