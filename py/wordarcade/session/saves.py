"""Where games are stored: every write of a save, a result or an attempt's marker is here."""

from wordarcade.core.setup import Kind, Setup
from wordarcade.errors import RefusedError
from wordarcade.records.record import Record, encode_record
from wordarcade.records.store import GAME, SAVE, SUMMARY, TRIED, Store


def _goes_further(stored: Record, record: Record) -> bool:
    """Whether `stored` has a move or some time that `record` has not."""
    if stored.moves is None:
        return False
    return not (record.moves or "").startswith(stored.moves) or record.time < stored.time


def keys_checked_on_saving(ref: str) -> list[str]:
    return [SAVE + ref, GAME + ref]


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_put = ""

    async def finished(self, ref: str) -> Record:
        if record := await self._store.record(GAME + ref):
            return record
        raise RefusedError("That game is not stored in this browser.")

    async def unfinished(self, prefix: str = "") -> list[Record]:
        """Oldest first, less any that another tab has finished meanwhile."""
        saves = []
        for record in await self._store.records(SAVE + prefix):
            if await self._store.record(GAME + record.ref):
                self.discard(record.ref)
            else:
                saves.append(record)
        return saves

    async def numbered(self, kind: Kind, number: int) -> list[Record]:
        """The unfinished games of a number, whatever their settings, that asking for it resumes.

        A challenge or daily under way is among them, since a second copy would cost its rating.
        """
        saves = await self.unfinished(f"{kind}.{number}")
        return [
            record
            for record in saves
            if record.setup.number == number
            and (record.plain or (record.moves and not (record.practice or record.setup.word_list)))
        ]

    async def further_copy(self, record: Record) -> Record | None:
        """The same game as another tab has stored it, if it has gone further there."""
        if self._last_put and await self._store.text(SAVE + record.ref) == self._last_put:
            return None
        if saved := await self._store.record(SAVE + record.ref):
            return saved if _goes_further(saved, record) else None
        done = await self._store.record(GAME + record.ref)
        return done if done and done.moves is not None and done.rebuild().over else None

    async def discard_unplayed(self, saves: list[Record], today: str) -> list[Record]:
        """Of the games with no move, only the latest and today's dailies stay. Returns the rest."""
        unplayed = [
            record
            for record in saves
            if record.daily != today
            and (not record.moves or (record.practice and not await self.was_tried(record.ref)))
        ]
        for record in unplayed[:-1]:
            self.discard(record.ref)
        return [record for record in saves if record not in unplayed[:-1]]

    async def has(self, ref: str) -> bool:
        return bool(await self._store.text(SAVE + ref))

    def put(self, ref: str, line: str) -> None:
        self._last_put = line
        self._store.write(SAVE + ref, line)

    async def put_unless_behind(self, record: Record) -> None:
        stored = await self._store.record(SAVE + record.ref)
        if not (stored and _goes_further(stored, record)):
            self.put(record.ref, encode_record(record))

    def discard(self, ref: str) -> None:
        """The marker stays, so that an abandoned game still uses up an attempt."""
        self._store.write(SAVE + ref, None)

    def mark_tried(self, ref: str) -> None:
        self._store.write(TRIED + ref, "")

    async def was_tried(self, ref: str) -> bool:
        return bool(await self._store.read(TRIED + ref, only=True))

    async def attempt_number(self, record: Record) -> int:
        """One more than the other games of the same setup that have a move."""
        others = {
            key.rpartition(":")[2]
            for prefix in (GAME, TRIED)
            for key in await self._store.read(f"{prefix}{record.setup.code}:")
        }
        return len(others - {record.id}) + 1

    async def has_begun_daily(self, setup: Setup, day: str) -> bool:
        goes = await self._store.records(f"{GAME}{setup.code}:")
        return any(go.daily == day for go in goes + await self.unfinished(f"{setup.code}:"))

    async def daily_of(self, record: Record) -> str:
        """The date of the daily that this game is, or is another go at."""
        if record.daily or record.attempt == 1:
            return record.daily
        goes = await self._store.records(f"{GAME}{record.setup.code}:")
        return next((go.daily for go in goes if go.daily), "")

    def put_result(self, record: Record) -> None:
        self._store.write(GAME + record.ref, encode_record(record))

    async def finish(self, record: Record) -> bool:
        """Replace a save by its result. False if another tab's result is there already."""
        # Another go at the same game, begun meanwhile, may have shown its answers.
        record.attempt = max(record.attempt, await self.attempt_number(record))
        is_first = not await self._store.record(GAME + record.ref)
        if is_first:
            self.put_result(record)
        self.discard(record.ref)
        self._store.write(TRIED + record.ref, None)
        self._store.write(SUMMARY, None)
        return is_first
