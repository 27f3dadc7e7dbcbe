"""A finished game as a run of frames: one for each second, each typed word and each move."""

from typing import NamedTuple, TypedDict

from wordarcade.core.controller import View
from wordarcade.core.game import Game
from wordarcade.core.moves import Op
from wordarcade.core.playback import play_through, step_through
from wordarcade.records.record import Record

_TYPED_HOLD = 450
_UNTIMED_HOLD = 1000
_CAPTIONS = {
    Op.WORD: "Played {}",
    Op.MISS: "{} is not in the dictionary",
    Op.PULL: "Called the next letter",
    Op.BONUS: "Claimed Bonus Letter {}",
    Op.DELETE: "Deleted {}",
    Op.HINT: "Took a hint",
    Op.SKIP: "Skipped",
}


class _Frame(NamedTuple):
    time: int
    played: int
    """How many moves have been made."""
    typed: bool = False
    """Whether the next move's word is shown typed."""


class Sender(NamedTuple):
    name: str
    board: str


class ReplayView(TypedDict):
    view: View
    sender: Sender | None
    """Who played it, if the viewer did not."""
    number: int
    daily: str
    listName: str | None
    score: int
    caption: str
    frame: int
    last: int
    hold: int
    """Milliseconds until the next frame at normal speed."""
    back: int
    forward: int
    """The frames of the moves before and after this one."""


class Replay:
    def __init__(self, record: Record, ref: str, sender: Sender | None = None) -> None:
        self.record = record
        self.ref = ref
        self._sender = sender
        self._moves = record.move_list()
        self._frames = [_Frame(0, 0)]
        self._move_frames = [0]
        game = record.before_first_move()
        for move in step_through(game, self._moves):
            played = len(game.moves)
            self._add_seconds(move.time, played)
            if move.op in (Op.WORD, Op.MISS):
                self._frames.append(_Frame(move.time, played, typed=True))
            self._move_frames.append(len(self._frames))
            self._frames.append(_Frame(move.time, played + 1))
        if not game.over:
            self._add_seconds(record.time, len(self._moves))
            self._frames.append(_Frame(record.time, len(self._moves)))

    def _add_seconds(self, until: int, played: int) -> None:
        """Starts from the previous move's own time, which a jump of the Timer may have passed."""
        start = self._frames[-1].time // 1000 + 1
        self._frames += (_Frame(time, played) for time in range(start * 1000, until, 1000))

    def seek(self, index: int) -> ReplayView:
        last = len(self._frames) - 1
        index = max(0, min(index, last))
        frame = self._frames[index]
        game = play_through(
            self.record.before_first_move(), self._moves[: frame.played], frame.time
        )
        controller = self.record.spec.controller(game)
        if frame.typed:
            controller.type_move(self._moves[frame.played])
        return {
            "view": controller.view(),
            "sender": self._sender,
            "number": self.record.setup.number,
            "daily": self.record.daily,
            "listName": self.record.list_name,
            "score": game.score,
            "caption": self._caption(game, frame),
            "frame": index,
            "last": last,
            "hold": self._hold(game, frame, self._frames[min(index + 1, last)]),
            "back": max((at for at in self._move_frames if at < index), default=0),
            "forward": min((at for at in self._move_frames if at > index), default=last),
        }

    def _caption(self, game: Game, frame: _Frame) -> str:
        if game.over:
            return "Game over"
        if not (frame.played or frame.typed):
            return "The start"
        move = self._moves[frame.played if frame.typed else frame.played - 1]
        caption = "Typing {}" if frame.typed else _CAPTIONS[move.op]
        return caption.format(game.word_of(move.text).upper())

    @staticmethod
    def _hold(game: Game, frame: _Frame, following: _Frame) -> int:
        if frame.typed:
            return _TYPED_HOLD
        # Time that a jump skipped took the player none, so it takes none here.
        return max(0, following.time - game.time) if game.clocked else _UNTIMED_HOLD
