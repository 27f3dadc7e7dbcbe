"""The engine's state between requests, and the upkeep that ties a game to its storage."""

from wordarcade.errors import RefusedError
from wordarcade.play.replay import Replay
from wordarcade.play.sitting import Sitting
from wordarcade.records import store as keys
from wordarcade.records.options import (
    FIRST_GAME,
    check_choices,
    decode_choices,
    encode_choices,
    with_defaults,
)
from wordarcade.records.record import Record, encode_record
from wordarcade.records.store import Store
from wordarcade.review.review import Review

_FINISHED_ELSEWHERE = "This game was already finished in another tab. That result stands."


def _goes_further(stored: Record, record: Record) -> bool:
    """Whether `stored` has been somewhere that `record` has not."""
    if stored.moves is None:
        return False
    return not (record.moves or "").startswith(stored.moves) or record.time < stored.time


class Arcade:
    def __init__(self) -> None:
        self.now = 0
        """The page's time, in milliseconds, of the request being answered."""
        self.today = ""
        """The player's date when the open game was opened."""
        self.store = Store()
        self.notices: list[str] = []
        self.chosen: dict[str, object] = {}
        self.options = with_defaults({})
        self.sitting: Sitting | None = None
        self.review: tuple[str, Review] | None = None
        self.replay: Replay | None = None
        self.checkpoint: str | None = None
        """The game in progress, for the page to hand back if the engine has to start again."""
        self._kept: tuple[object, ...] = ()
        self._kept_draft = ""
        self._attempt_marked = False

    async def load_options(self) -> None:
        """Read afresh for each screen, since another tab may have changed them."""
        stored = await self.store.load(
            keys.OPTIONS, lambda _, text: decode_choices(text), only=True
        )
        if stored:
            self.chosen = stored[0]
        elif not self.store.is_newer(keys.OPTIONS):
            self.chosen = {}
        self._apply_options()

    async def choose(self, changes: dict[str, object]) -> None:
        check_choices(changes)
        await self.load_options()
        changes = {name: new for name, new in changes.items() if new != self.options.get(name)}
        if changes:
            self.chosen |= changes
            self.store.write(keys.OPTIONS, encode_choices(self.chosen))
            self._apply_options()
        if "save" in changes and (sitting := self.sitting) and sitting.in_progress:
            if changes["save"]:
                await self.save(sitting)
            else:
                self.store.write(keys.SAVE + sitting.record.ref, None)

    def _apply_options(self) -> None:
        self.options = with_defaults(self.chosen)
        if sitting := self.sitting:
            kind = sitting.record.setup.kind
            sitting.desk.enter_confirms = kind == "storm" and self.options["confirm"]
            sitting.coached = self.options[FIRST_GAME[kind]] in ("", sitting.record.id)
            sitting.set_slow(self.options["slow"])

    def require_sitting(self) -> Sitting:
        if self.sitting is None:
            raise RefusedError("No game is open.")
        return self.sitting

    def seat(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.review = self.replay = None
        # A game opened at its end is only being looked at.
        self._kept = ("over",) if sitting.phase == "over" else ()
        self._attempt_marked = False
        self._apply_options()

    async def unseat(self) -> None:
        """Put the open game away, keeping it as the options say."""
        if sitting := self.sitting:
            sitting.advance(self.now)
            sitting.pause()
            await self.keep(with_draft=True)
            # Another tab may have made a move in it.
            if sitting.untried and not await self.store.was_tried(sitting.record.ref):
                self.store.write(keys.SAVE + sitting.record.ref, None)
        self.sitting = None

    async def finished(self, ref: str) -> Record:
        if record := await self.store.record(keys.GAME + ref):
            return record
        raise RefusedError("That game is not stored in this browser.")

    async def saves(self, prefix: str = "") -> list[Record]:
        """Unfinished games, less any that another tab has finished meanwhile."""
        saves = []
        for record in await self.store.records(keys.SAVE + prefix):
            if await self.store.record(keys.GAME + record.ref):
                self.store.write(keys.SAVE + record.ref, None)
            else:
                saves.append(record)
        return saves

    @property
    def draft_unkept(self) -> bool:
        sitting = self.sitting
        return bool(sitting and sitting.in_progress and sitting.desk.draft() != self._kept_draft)

    async def keep(self, with_draft: bool = False) -> None:
        """Store the open game if it has moved on. Mere typing waits, to keep keys quick."""
        sitting = self.sitting
        if sitting is None:
            return
        game = sitting.game
        state = ("over",) if game.over else (len(game.moves), game.time // 1000, sitting.phase)
        if state == self._kept and not (with_draft and self.draft_unkept):
            return
        self._kept = state
        if not game.over and not sitting.in_progress:
            return
        earlier_moves = sitting.record.moves
        record = sitting.write_down(self.now)
        if await self._catch_up(record, sitting.epoch_offset):
            return
        if game.over:
            # Another go at the same game, begun meanwhile, may have shown its answers.
            attempt = await self.store.attempt_number(record.setup, record.id)
            record.attempt = max(record.attempt, attempt)
        self._kept_draft = record.draft
        line = encode_record(record)
        if game.over:
            await self._file(record, line)
        else:
            self.checkpoint = line
            if self.options["save"]:
                self.store.write(keys.SAVE + record.ref, line)
            elif record.moves != earlier_moves:
                # A save from before this move would let the player take it back.
                self.store.write(keys.SAVE + record.ref, None)
        if not self._attempt_marked and (game.moves or game.over) and not sitting.untried:
            self._attempt_marked = True
            if not game.over:
                self.store.write(keys.TRIED + record.ref, "")
            if not self.options[first := FIRST_GAME[record.setup.kind]]:
                await self.choose({first: record.id})

    async def save(self, sitting: Sitting) -> None:
        """Store an unfinished game, whatever the options say."""
        record = sitting.write_down(self.now)
        stored = await self.store.record(keys.SAVE + record.ref)
        if not (stored and _goes_further(stored, record)):
            self.store.write(keys.SAVE + record.ref, encode_record(record))

    async def _catch_up(self, record: Record, epoch_offset: int) -> bool:
        """Seat whatever another tab has made of this game, if that goes further."""
        if other := await self.store.record(keys.SAVE + record.ref):
            if not _goes_further(other, record):
                return False
            self.notices.append("This game had gone on in another tab. This one has caught up.")
        else:
            other = await self.store.record(keys.GAME + record.ref)
            if other is None or other.moves is None or not other.rebuild().over:
                return False
            self.notices.append(_FINISHED_ELSEWHERE)
            self.checkpoint = ""
        sitting = Sitting(other, epoch_offset)
        self.seat(sitting)
        sitting.notice_end(self.now)
        return True

    async def _file(self, record: Record, line: str) -> None:
        self.checkpoint = ""
        if await self.store.record(keys.GAME + record.ref):
            self.notices.append(_FINISHED_ELSEWHERE)
        else:
            self.store.write(keys.GAME + record.ref, line)
        for key in (keys.SAVE + record.ref, keys.TRIED + record.ref, keys.SUMMARY):
            self.store.write(key, None)
