"""A game in front of the player: its clock, its pauses, its rival and its record."""

from dataclasses import replace
from typing import Literal, NamedTuple, TypedDict

from wordarcade.errors import RefusedError
from wordarcade.play.catalog import desk_for
from wordarcade.play.clock import Clock
from wordarcade.play.desk import Action
from wordarcade.play.moves import encode_moves
from wordarcade.records.challenge import decode_challenge
from wordarcade.records.links import link_for_others
from wordarcade.records.record import Record

Phase = Literal["ready", "running", "paused", "buzzer", "over"]
BUZZER = 700
"""Milliseconds for which keys are ignored after the end, so that a late one wipes no result."""


class Rival(NamedTuple):
    name: str
    score: int


class Status(TypedDict):
    """The part of the board that every game has."""

    ref: str
    number: int
    link: str
    """This game for somebody else to play, options included."""
    daily: str
    practice: bool
    repeat: bool
    """Whether an earlier attempt has used up this game's rating."""
    unfinished: bool
    slow: int
    phase: Phase
    score: int
    rival: Rival | None
    coaching: str


class Sitting:
    def __init__(self, record: Record, epoch_offset: int) -> None:
        """`epoch_offset` turns the page's time into milliseconds since 1970."""
        self.record = record
        self.epoch_offset = epoch_offset
        self.game = record.rebuild()
        self.desk = desk_for(self.game)
        self.desk.retype(record.draft)
        self.challenge = decode_challenge(record.rival, judged=False) if record.rival else None
        self.clock = Clock(record.slow)
        self.coached = False
        self.opened_untried = False
        """Whether this is a position from a review in which the player had yet to move."""
        self.phase: Phase = "running"
        if self.game.over:
            self.phase = "over"
        elif self.game.clocked:
            self.phase = "paused" if self.game.time or self.game.moves else "ready"
        self._quiet_until = 0
        self._encoded_moves = self._opening_moves = len(self.game.moves)
        self._ref, self._link = record.ref, link_for_others(record)

    @property
    def in_progress(self) -> bool:
        """Whether leaving now would leave something unfinished."""
        begun = self.phase != "ready" if self.game.clocked else bool(self.game.moves)
        return (begun or self.record.practice) and not self.game.over

    @property
    def untried(self) -> bool:
        """Such a position is only being looked at, and may be an instant from the end."""
        return self.opened_untried and len(self.game.moves) == self._opening_moves

    def set_slow(self, slow: int) -> None:
        """The clock's speed can change only before it has started."""
        if self.phase == "ready":
            self.record.slow = self.clock.slow = slow

    def advance(self, now: int) -> None:
        if self.clock.running:
            self.run_for(self.clock.take(now), now)
        elif self.phase == "buzzer" and now >= self._quiet_until:
            self.phase = "over"

    def run_for(self, milliseconds: int, now: int) -> None:
        self.desk.run_until(self.game.time + milliseconds)
        self.notice_end(now)

    def act(self, action: Action, value: str, now: int) -> None:
        self.advance(now)
        if self.game.over:
            return
        if self.phase != "running":
            if action in ("space", "enter", "toggle-pause"):
                self.resume(now)
            elif action.startswith("read"):
                self.desk.cue("say", spoken=f"Covered. {self.desk.read_score()}")
        elif action in ("pause", "toggle-pause") or (
            action == "space" and self.game.setup.kind == "timed"
        ):
            self.pause()
        elif action.startswith("read"):
            self.desk.cue("say", spoken=self._reading(action))
        else:
            try:
                self.desk.act(action, value)
            except RefusedError as refusal:
                self.desk.cue("refuse", str(refusal))
            if self.game.clocked and not self.clock.running:
                self._start_clock(now)
            self.notice_end(now)

    def resume(self, now: int) -> None:
        self.phase = "running"
        self._start_clock(now)
        opening = "read-letters" if self.game.setup.kind == "race" else "read-word"
        self.desk.cue("say", spoken=self._reading(opening))

    def _start_clock(self, now: int) -> None:
        if not self.untried:
            self.clock.start(now)

    def pause(self) -> None:
        if self.phase == "running" and self.game.clocked:
            self.clock.stop()
            self.phase = "paused"
            self.record.pauses += 1
            self.desk.cue("say", spoken="Paused. Press Space to go on.")

    def _reading(self, action: str) -> str:
        if action == "read-letters":
            return self.desk.read_letters()
        return self.desk.read_word() if action == "read-word" else self.desk.read_score()

    def notice_end(self, now: int) -> None:
        if self.game.over:
            self.clock.stop()
            self.phase, self._quiet_until = "buzzer", now + BUZZER
            self.desk.cue("over", spoken=f"Game over. Score {self.game.score}.")

    def until_change(self, now: int) -> int | None:
        """The page's milliseconds until the board changes by itself; None if it never will."""
        if self.phase == "buzzer":
            return self._quiet_until - now
        return self.clock.page_time(self.desk.until_change()) - now if self.clock.running else None

    def write_down(self, now: int) -> Record:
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
            draft="" if game.over else self.desk.draft(),
            ticking=now if self.clock.running else None,
        )
        return self.record

    def view(self) -> dict[str, object]:
        game, record, challenge = self.game, self.record, self.challenge
        playing = self.phase == "running"
        status: Status = {
            "ref": self._ref,
            "number": record.setup.number,
            "link": self._link,
            "daily": record.daily,
            "practice": record.practice,
            "repeat": record.attempt > 1,
            "unfinished": self.in_progress,
            "slow": record.slow,
            "phase": self.phase,
            "score": game.score,
            "rival": Rival(challenge.name, challenge.score_at(game.progress))
            if challenge
            else None,
            "coaching": self._coaching() if playing else "",
        }
        hidden = {} if playing or game.over else self.desk.COVERED
        return {**self.desk.view(), **hidden, **status}

    def _coaching(self) -> str:
        if self.untried and self.game.clocked:
            return "Take your time: the clock waits for your move."
        if self.challenge and not self.game.clocked and not self.game.moves:
            return f"Your rival: {self.challenge.name or 'a friend'}. Guess the hidden word."
        return self.desk.coaching() if self.coached else ""
