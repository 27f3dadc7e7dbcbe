"""Which replays to give up when storage is short of room."""

from wordarcade.records.record import Record, encode_record
from wordarcade.records.store import GAME
from wordarcade.stats.standings import bests_by_setting, rated

RECENT_REPLAYS = 100

_SHARE_TO_FILL = 0.75
"""Of the free room, so that new games fit and the warning at 80% stays away."""
_KEY_PREFIX = len("wordarcade:")


def old_replays(history: list[Record]) -> list[Record]:
    """All but the latest games and the best at each setting. Oldest first, like `history`."""
    spared = {record.ref for record in bests_by_setting(rated(history))}
    return [
        record
        for record in history[:-RECENT_REPLAYS]
        if record.moves is not None and record.ref not in spared
    ]


def fit_into(
    room: int, writes: dict[str, str | None], stored: dict[str, str], history: list[Record]
) -> int:
    """Take replays out of a restore's `writes` until they fit. Returns how many it took.

    `room` is in characters, and `history` is what the restore will make it.
    """
    refills = [key for key in writes if key.startswith(GAME) and key in stored]
    for key in refills:
        del writes[key]
    growth = sum(_size(key, text) - _size(key, stored.get(key)) for key, text in writes.items())
    dropped: set[str] = set()
    # Recent games and bests go too, but only if their results would not fit otherwise.
    for records, limit in ((old_replays(history), room * _SHARE_TO_FILL), (history, room)):
        for record in records:
            key = GAME + record.ref
            if growth > limit and (whole := writes.get(key)) and record.moves is not None:
                writes[key] = bare = encode_record(record.without_replay())
                growth -= len(whole) - len(bare)
                dropped.add(key)
    return len(refills) + len(dropped)


def _size(key: str, text: str | None) -> int:
    return 0 if text is None else _KEY_PREFIX + len(key) + len(text)
