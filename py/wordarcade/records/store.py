"""The page's key-value storage, as the engine sees it from its worker.

Reading suspends the running command until the page answers. Writes are collected and leave with
the command's reply, so the page applies them together.
"""

from collections.abc import Callable, Generator
from typing import TypeVar
from zlib import crc32

from wordarcade.errors import DamagedError, NewerError
from wordarcade.records.record import Record, decode_record
from wordarcade.wording import count

GAME = "game:"
SAVE = "save:"
TRIED = "tried:"
"""Marks an unfinished game that has a move, so that abandoning it still uses up an attempt."""
DAMAGED = "damaged:"
OPTIONS = "options"
SUMMARY = "summary:2"
LEFT = "left"
"""Written by the page as it closes: the ref of the running game and the page's time."""

T = TypeVar("T")


class Read:
    """Awaiting it asks the page for every entry whose key starts with `prefix`.

    `only` asks for that very key, which spares the page listing thousands.
    """

    def __init__(self, prefix: str, only: bool) -> None:
        self.prefix = prefix
        self.only = only

    def __await__(self) -> Generator["Read", dict[str, str], dict[str, str]]:
        return (yield self)


def read_record(key: str, line: str) -> Record:
    record = decode_record(line)
    if key.partition(":")[2] != record.ref:
        raise DamagedError("it is filed under another game's name")
    return record


def oldest_first(records: list[Record]) -> list[Record]:
    return sorted(records, key=lambda record: (record.updated, record.id))


class Store:
    def __init__(self) -> None:
        self.writes: dict[str, str | None] = {}
        self._set_aside: list[str] = []
        self._newer: set[str] = set()
        self._newer_reported = False

    async def read(self, prefix: str, only: bool = False) -> dict[str, str]:
        entries = await Read(prefix, only)
        for key, value in self.writes.items():
            if value is None:
                entries.pop(key, None)
            elif key.startswith(prefix):
                entries[key] = value
        return {key: text for key, text in entries.items() if key == prefix} if only else entries

    async def text(self, key: str) -> str:
        return (await self.read(key, only=True)).get(key, "")

    async def load(
        self, prefix: str, decode: Callable[[str, str], T], only: bool = False
    ) -> list[T]:
        """Decode what can be. Damaged entries are set aside, and newer ones are left alone."""
        loaded = []
        for key, text in (await self.read(prefix, only)).items():
            try:
                loaded.append(decode(key, text))
            except NewerError:
                self._newer.add(key)
            except DamagedError as error:
                self.set_aside(key, text, error)
        return loaded

    async def records(self, prefix: str) -> list[Record]:
        return oldest_first(await self.load(prefix, read_record))

    async def record(self, key: str) -> Record | None:
        return next(iter(await self.load(key, read_record, only=True)), None)

    def write(self, key: str, value: str | None) -> None:
        """None removes the entry."""
        if key not in self._newer:
            self.writes[key] = value

    def set_aside(self, key: str, text: str, error: DamagedError) -> None:
        self.write(key, None)
        self.write(damaged_key(key, text), text)
        if key.startswith(GAME):
            self.write(SUMMARY, None)
        self._set_aside.append(str(error))

    def is_newer(self, key: str) -> bool:
        """Whether reading has found this entry to come from a later version."""
        return key in self._newer

    def forget_newer(self) -> None:
        self._newer.clear()

    def take_notices(self) -> list[str]:
        notices = []
        if self._set_aside:
            notices.append(
                f"Set aside {count(len(self._set_aside), 'damaged item')} of your stored data "
                f"({self._set_aside[0]}). Everything else is intact, and backups include it."
            )
            self._set_aside = []
        if self._newer and not self._newer_reported:
            notices.append(
                "Some of your data was stored by a newer version of Word Arcade and has been "
                "left untouched. Go online and reload to update."
            )
            self._newer_reported = True
        return notices


def damaged_key(key: str, text: str) -> str:
    """Named by content too, so that a second mishap never overwrites the first."""
    return f"{DAMAGED}{key}:{crc32(text.encode(errors='replace')):08x}"
