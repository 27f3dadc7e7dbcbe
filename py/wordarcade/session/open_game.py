"""The game that is open: its clock, its pauses, its rival and its record."""

from dataclasses import replace
from typing import Literal

from wordarcade.core.controller import Action
from wordarcade.core.moves import encode_moves
from wordarcade.core.ranks import climb_at
from wordarcade.core.settings import Options
from wordarcade.errors import RefusedError
from wordarcade.records.challenge import decode_challenge
from wordarcade.records.record import Record
from wordarcade.session.clock import Clock

Phase = Literal["ready", "running", "paused", "buzzer", "over"]
BUZZER = 700
"""Milliseconds for which keys are ignored after the end, so that a late one wipes no result."""


class OpenGame:
    def __init__(self, record: Record, epoch_offset: int, daily: str = "") -> None:
        """`epoch_offset` turns the page's time into milliseconds since 1970.

        `daily` is the date of the daily that the record is another go at, if it is.
        """
        self.daily = record.daily or daily
        self.record = record
        self.epoch_offset = epoch_offset
        self.game = record.rebuild()
        self.controller = record.spec.controller(self.game)
        self.controller.retype(record.draft)
        self.challenge = decode_challenge(record.rival, judged=False) if record.rival else None
        self.clock = Clock(record.slow)
        self.from_review = False
        """Whether it was opened as a position from a review, with no move of the player's yet."""
        self.phase: Phase = "running"
        if self.game.over:
            self.phase = "over"
        elif self.game.clocked:
            self.phase = "paused" if self.game.time or self.game.moves else "ready"
        self._quiet_until = 0
        self._time_when_opened = record.time
        self._encoded_moves = self._moves_when_opened = len(self.game.moves)
        self.ranks = record.ranks
        self.options_when_opened: Options = {}

    @property
    def for_others(self) -> Record:
        """A second go at a daily is that daily to a friend, whose one attempt it would use up."""
        return replace(self.record, daily=self.daily)

    @property
    def in_progress(self) -> bool:
        """Whether leaving now would leave something unfinished."""
        begun = self.phase != "ready" if self.game.clocked else bool(self.game.moves)
        return (begun or self.record.practice) and not self.game.over

    @property
    def untried(self) -> bool:
        """Whether a position from a review still has no new move. Its clock waits until then."""
        return self.from_review and len(self.game.moves) == self._moves_when_opened

    @property
    def only_looked_at(self) -> bool:
        """Whether leaving would lose nothing: a new, plain game with no move, or an untried one."""
        played = self.game.moves or self.controller.draft() or self._time_when_opened
        return self.untried or (self.record.plain and not played)

    def apply(self, options: Options) -> None:
        self.controller.options = options
        self.options_when_opened = self.options_when_opened or options
        # The clock's speed can change only before it has started.
        if self.phase == "ready":
            self.record.slow = self.clock.slow = options["slow"]

    def advance(self, now: int) -> None:
        if self.clock.running:
            self.run_for(self.clock.take(now), now)
        elif self.phase == "buzzer" and now >= self._quiet_until:
            self.phase = "over"

    def run_for(self, milliseconds: int, now: int) -> None:
        self.controller.run_until(self.game.time + milliseconds)
        self.check_for_end(now)

    def act(self, action: Action, value: str, now: int) -> None:
        self.advance(now)
        if self.game.over:
            return
        if self.phase != "running":
            if action in ("space", "enter", "toggle-pause"):
                self.resume(now)
            elif action.startswith("read"):
                self.controller.cue("say", spoken=f"Covered. {self.controller.read_score()}")
        elif action in self.controller.PAUSED_BY:
            self.pause()
        elif action.startswith("read"):
            self.controller.cue("say", spoken=self._reading(action))
        else:
            try:
                self.controller.act(action, value)
            except RefusedError as refusal:
                self.controller.cue("refuse", str(refusal))
            if self.game.clocked and not self.clock.running:
                self._start_clock(now)
            self.check_for_end(now)

    def resume(self, now: int) -> None:
        self.phase = "running"
        self._start_clock(now)
        self.controller.cue("say", spoken=self._reading(self.controller.READ_ON_RESUMING))

    def _start_clock(self, now: int) -> None:
        if not self.untried:
            self.clock.start(now)

    def pause(self) -> None:
        if self.phase == "running" and self.game.clocked:
            self.clock.stop()
            self.phase = "paused"
            self.record.pauses += 1
            self.controller.cue("say", spoken="Paused. Press Space to go on.")

    def _reading(self, action: str) -> str:
        if action == "read-letters":
            return self.controller.read_letters()
        if action == "read-word":
            return self.controller.read_word()
        return self.controller.read_score() + self._spoken_rank()

    def _spoken_rank(self) -> str:
        climb = climb_at(self.ranks, self.game.score)
        return f" Rank: {climb.rank.name}." if climb else ""

    def check_for_end(self, now: int) -> None:
        if self.game.over:
            self.clock.stop()
            self.phase, self._quiet_until = "buzzer", now + BUZZER
            self.controller.cue(
                "over", spoken=f"Game over. Score {self.game.score}.{self._spoken_rank()}"
            )

    def until_change(self, now: int) -> int | None:
        """The page's milliseconds until the board changes by itself; None if it never will."""
        if self.phase == "buzzer":
            return self._quiet_until - now
        return (
            self.clock.page_time(self.controller.until_change()) - now
            if self.clock.running
            else None
        )

    def update_record(self, now: int) -> Record:
        game = self.game
        done = self._encoded_moves
        previous = game.moves[done - 1].time if done else 0
        self._encoded_moves = len(game.moves)
        self.record = replace(
            self.record,
            updated=self.epoch_offset + now,
            time=game.time,
            score=game.score,
            won=game.over and game.won,
            best=game.best,
            moves=(self.record.moves or "") + encode_moves(game.moves[done:], previous),
            draft="" if game.over else self.controller.draft(),
            ticking=now if self.clock.running else None,
        )
        return self.record
