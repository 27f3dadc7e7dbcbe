"""How a backup's entries are merged into what is already stored."""

from collections.abc import Sequence
from typing import NamedTuple

from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.records.kept import KeptKind
from wordarcade.records.record import Record
from wordarcade.records.store import GAME, SAVE, TRIED, damaged_key, read_record

MOST_DAMAGED = 1000


class Merge(NamedTuple):
    writes: dict[str, str | None]
    damaged: int
    conflicts: int
    """Games that were played on differently here and in the backup."""


def merge(stored: dict[str, str], incoming: dict[str, str], kinds: Sequence[KeptKind]) -> Merge:
    """What to write so that `stored` loses nothing, and gains what `incoming` adds to it."""
    writes: dict[str, str | None] = {}
    damaged = conflicts = 0
    for key, text in incoming.items():
        if stored.get(key) == text:
            continue
        try:
            merged = _merge_entry(key, stored.get(key), text, kinds)
        except NewerError as error:
            raise NewerError(
                "That backup holds data from a newer version. Go online and reload to update."
            ) from error
        except DamagedError as error:
            key, merged = damaged_key(key, text), text
            damaged += key not in stored
            if damaged > MOST_DAMAGED:
                raise RefusedError(
                    f"That backup is damaged: over {MOST_DAMAGED:,} of its entries can't be read."
                ) from error
        if merged != stored.get(key):
            writes[key] = merged
        elif key.startswith((GAME, SAVE)):
            conflicts += _diverged(read_record(key, merged), read_record(key, text))
    # A game finished on either side is no longer unfinished on the other.
    for key in [key for key in (*stored, *writes) if key.startswith((SAVE, TRIED))]:
        finished = GAME + key.partition(":")[2]
        if finished in stored or finished in writes:
            writes.pop(key, None)
            if key in stored:
                writes[key] = None
    return Merge(writes, damaged, conflicts)


def _diverged(held: Record, offered: Record) -> bool:
    if held.moves is None or offered.moves is None:
        return held.score != offered.score
    return not held.moves.startswith(offered.moves)


def _merge_entry(key: str, ours: str | None, theirs: str, kinds: Sequence[KeptKind]) -> str:
    """Expects `ours` to be intact: damaged entries are set aside before a merge."""
    for kind in kinds:
        if key.startswith(kind.prefix):
            kind.read(key, theirs)
            return theirs if ours is None else kind.merge(ours, theirs)
    raise DamagedError("it is of no known kind")
