"""Commands about the player's stored data as a whole."""

from typing import TypedDict

from wordarcade.lists.drafts import KEPT_LISTS
from wordarcade.records import store as keys
from wordarcade.records.backup import decode_backup, encode_backup
from wordarcade.records.kept import BASIC_KINDS, KeptKind
from wordarcade.records.merging import merge
from wordarcade.records.notebook import KEPT_NOTEBOOK
from wordarcade.records.record import decode_record
from wordarcade.session.session import Session
from wordarcade.stats.replays import fit_into, old_replays
from wordarcade.stats.restored import describe_dailies, describe_merge
from wordarcade.stats.spreadsheet import encode_csv
from wordarcade.together.event import EVENT, read_event
from wordarcade.together.received import RECEIVED, read_received
from wordarcade.wording import count

KEPT_KINDS: list[KeptKind] = [
    *BASIC_KINDS,
    KeptKind(EVENT, "event", read_event),
    KeptKind(RECEIVED, "received score", read_received),
    KEPT_LISTS,
    KEPT_NOTEBOOK,
]
"""Everything that a backup holds. A feature with stored keys of its own adds a row."""


class StoredCounts(TypedDict):
    games: int
    saves: int
    damaged: int
    clearable: int
    """How many replays `clear_replays` would remove."""


async def stored_counts(session: Session) -> StoredCounts:
    history = await session.store.records(keys.GAME)
    return {
        "games": len(history),
        "saves": len(await session.saves.unfinished()),
        "damaged": len(await session.store.read(keys.DAMAGED)),
        "clearable": len(old_replays(history)),
    }


async def backup(session: Session) -> str:
    return encode_backup(await session.store.read(""), KEPT_KINDS)


async def spreadsheet(session: Session) -> str:
    return encode_csv(await session.store.records(keys.GAME))


async def restore(session: Session, text: str, size: int, room: int | None) -> str:
    """Merge a backup, and say what that did.

    If the whole of it did not fit, the page asks again with the free `room`, in characters.
    """
    incoming, store = decode_backup(text, size), session.store
    # Reading sets damaged entries aside, which lets the backup's intact copies take their place.
    for kind in KEPT_KINDS:
        if kind.prefix != keys.GAME:
            await store.load(kind.prefix, kind.read)
    before, saves = await store.records(keys.GAME), await session.saves.unfinished()
    stored = await store.read("")
    incoming = {key: text for key, text in incoming.items() if not store.is_newer(key)}
    merged = merge(stored, incoming, KEPT_KINDS)
    if not merged.writes and not merged.conflicts:
        return "Everything in that backup is already here."
    added = [
        decode_record(line)
        for key, line in merged.writes.items()
        if line and key.startswith(keys.GAME) and key not in stored
    ]
    after = keys.oldest_first(before + added)
    dropped = 0 if room is None else fit_into(room, merged.writes, stored, after)
    for key, value in merged.writes.items():
        store.write(key, value)
    if merged.writes:
        store.write(keys.SUMMARY, None)
    await session.load_options()
    report = [*describe_merge(merged, stored, KEPT_KINDS), *describe_dailies(before, saves, after)]
    if dropped:
        report.append(
            f"There isn't room to bring back {count(dropped, 'old replay')}. "
            "Every result is here, and the backup still has the replays."
        )
    return " ".join(report)


async def clear_replays(session: Session) -> None:
    for record in old_replays(await session.store.records(keys.GAME)):
        session.saves.put_result(record.without_replay())


async def reset(session: Session) -> None:
    session.store.forget_newer()
    for key in await session.store.read(""):
        session.store.write(key, None)
    session.current = session.review = session.replay = None
    await session.load_options()
