"""Other people's results, kept one game to a key once they have been judged."""

from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from wordarcade.errors import DamagedError
from wordarcade.records.challenge import ANONYMOUS, Challenge
from wordarcade.records.options import clean_name
from wordarcade.records.record import Record, decode_record, encode_record
from wordarcade.records.store import Store

RECEIVED = "received:"


class Received(NamedTuple):
    board: str
    """An event's id, or the setup code of a single game."""
    name: str
    record: Record
    """Its `id` stands for the sender, and `updated` is when it arrived."""

    @property
    def key(self) -> str:
        """The same however often, and under whatever name, one go is sent."""
        record = self.record
        go = _digest(record.setup.code, record.attempt, record.time, record.moves)
        return f"{RECEIVED}{self.board}:{record.id}:{go}"

    @property
    def text(self) -> str:
        return f"{self.name}\n{encode_record(self.record)}"


def _digest(*parts: object) -> str:
    return f"{crc32('|'.join(map(str, parts)).encode()):08x}"


def as_received(board: str, sent: Challenge, daily: str, epoch: int) -> Received:
    game, sender = sent.game, sent.record.id
    if sender == ANONYMOUS:
        # Such a link doesn't say who sent it, and a name alone could be two people.
        sender = _digest(sent.name, sent.record.moves)
    record = replace(
        sent.record,
        id=sender,
        updated=epoch,
        daily=daily,
        time=game.time,
        score=game.score,
        won=game.won,
        best=game.best,
        rival="",
    )
    return Received(board, sent.name, record)


def read_received(key: str, text: str) -> Received:
    name, _, line = text.partition("\n")
    entry = Received(board_in(key), clean_name(name), decode_record(line))
    if entry.key != key:
        raise DamagedError("it is filed under another result's name")
    return entry


def board_in(key: str) -> str:
    return key.removeprefix(RECEIVED).partition(":")[0]


def sender_in(key: str) -> str:
    return key.rpartition(":")[0].rpartition(":")[2]


async def received_at(store: Store, key: str) -> Received | None:
    found = await store.load(key, read_received, only=True) if key.startswith(RECEIVED) else []
    return next(iter(found), None)


async def received_for(store: Store, board: str) -> list[Received]:
    """In order of arrival."""
    entries = await store.load(f"{RECEIVED}{board}:", read_received)
    return sorted(entries, key=lambda entry: (entry.record.updated, entry.record.id))


async def keep(store: Store, entry: Received) -> Received | None:
    """Store a result, unless it is here already. Returns the copy that was here."""
    held = await received_at(store, entry.key)
    if held is None or (entry.name and not held.name):
        store.write(entry.key, entry.text)
    return held
