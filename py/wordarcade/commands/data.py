"""Commands about the player's stored data as a whole."""

from typing import TypedDict

from wordarcade.records import store as keys
from wordarcade.records.backup import decode_backup, encode_backup, merge
from wordarcade.records.kept import BASIC_KINDS, KeptKind
from wordarcade.records.record import Record
from wordarcade.session.session import Session
from wordarcade.stats.spreadsheet import encode_csv
from wordarcade.stats.standings import bests_by_setting, rated
from wordarcade.together.event import EVENT, read_event
from wordarcade.together.received import RECEIVED, read_received
from wordarcade.wording import count

RECENT_REPLAYS = 100

KEPT_KINDS: list[KeptKind] = [
    *BASIC_KINDS,
    KeptKind(EVENT, "event", read_event),
    KeptKind(RECEIVED, "received score", read_received),
]
"""Everything that a backup holds. A feature with stored keys of its own adds a row."""


class StoredCounts(TypedDict):
    games: int
    saves: int
    damaged: int
    clearable: int
    """How many replays `clear_replays` would remove."""


def _old_replays(history: list[Record]) -> list[Record]:
    """All but the latest games and the best at each setting."""
    spared = {record.ref for record in bests_by_setting(rated(history))}
    return [
        record
        for record in history[:-RECENT_REPLAYS]
        if record.moves is not None and record.ref not in spared
    ]


async def stored_counts(session: Session) -> StoredCounts:
    history = await session.store.records(keys.GAME)
    return {
        "games": len(history),
        "saves": len(await session.saves.unfinished()),
        "damaged": len(await session.store.read(keys.DAMAGED)),
        "clearable": len(_old_replays(history)),
    }


async def backup(session: Session) -> str:
    return encode_backup(await session.store.read(""), KEPT_KINDS)


async def spreadsheet(session: Session) -> str:
    return encode_csv(await session.store.records(keys.GAME))


async def restore(session: Session, text: str, size: int, refill: bool) -> str:
    """Merge a backup, and say what that did."""
    incoming = decode_backup(text, size)
    # Reading sets damaged entries aside, which lets the backup's intact copies take their place.
    for kind in KEPT_KINDS:
        await session.store.load(kind.prefix, kind.read)
    await session.saves.unfinished()
    incoming = {key: text for key, text in incoming.items() if not session.store.is_newer(key)}
    stored = await session.store.read("")
    merged = merge(stored, incoming, KEPT_KINDS, refill)
    differing = (
        f" The backup has another version of {count(merged.conflicts, 'game')}; "
        "this browser's was kept."
        if merged.conflicts
        else ""
    )
    if not merged.writes:
        lead = "Its games are" if differing or not refill else "Everything in that backup is"
        return f"{lead} already here.{differing}"
    for key, value in (merged.writes | {keys.SUMMARY: None}).items():
        session.store.write(key, value)
    await session.load_options()
    report = f"Restored {count(merged.games, 'finished game')} and {merged.saves:,} unfinished."
    if not merged.games and not merged.saves:
        report = "The backup adds no game."
        if keys.OPTIONS in merged.writes:
            report += " Restored its settings."
    for kind in KEPT_KINDS:
        written = {key for key in merged.writes if kind.noun and key.startswith(kind.prefix)}
        for verb, some in (
            ("Added", written - stored.keys()),
            ("Updated", written & stored.keys()),
        ):
            if some:
                report += f" {verb} {count(len(some), kind.noun)}."
    if merged.replays:
        report += f" Brought back {count(merged.replays, 'replay')}."
    if merged.damaged:
        report += f" Set aside {count(merged.damaged, 'damaged item')}."
    return report + differing


async def clear_replays(session: Session) -> None:
    for record in _old_replays(await session.store.records(keys.GAME)):
        session.saves.put_result(record.without_replay())


async def reset(session: Session) -> None:
    session.store.forget_newer()
    for key in await session.store.read(""):
        session.store.write(key, None)
    session.current = session.review = session.replay = None
    await session.load_options()
