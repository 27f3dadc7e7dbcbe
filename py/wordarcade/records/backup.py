"""The backup file, and how one is merged into what is already stored."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.records.kept import BASIC_KINDS, KeptKind
from wordarcade.records.record import Record
from wordarcade.records.shallow_json import parse_shallow
from wordarcade.records.store import GAME, SAVE, TRIED, damaged_key, read_record

FORMAT = 2
BACKUP_LIMIT = 20_000_000
"""Bytes."""

_APP = "Word Arcade"


def encode_backup(stored: dict[str, str], kinds: Sequence[KeptKind] = BASIC_KINDS) -> str:
    prefixes = tuple(kind.prefix for kind in kinds)
    entries = {key: text for key, text in stored.items() if key.startswith(prefixes)}
    backup = {"app": _APP, "format": FORMAT, "entries": entries}
    return json.dumps(backup, indent=1, sort_keys=True) + "\n"


def decode_backup(text: str, size: int) -> dict[str, str]:
    if size > BACKUP_LIMIT:
        raise RefusedError(f"That file is over {BACKUP_LIMIT // 10**6} MB, too large for a backup.")
    if not text.strip():
        raise RefusedError("That file is empty.")
    try:
        backup = parse_shallow(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise RefusedError("That file is not a Word Arcade backup: it is not JSON.") from error
        raise RefusedError(
            f"That file is cut off or damaged: it stops making sense at line {error.lineno}."
        ) from error
    except ValueError as error:
        raise RefusedError("That file is not a Word Arcade backup.") from error
    if not isinstance(backup, dict) or backup.get("app") != _APP:
        raise RefusedError("That file is JSON, but not a Word Arcade backup.")
    version, entries = backup.get("format"), backup.get("entries")
    if isinstance(version, int) and version > FORMAT:
        raise NewerError("That backup comes from a newer version. Go online and reload to update.")
    if version not in range(1, FORMAT + 1):
        raise RefusedError("That backup is damaged: it names no format.")
    if not isinstance(entries, dict) or not all(isinstance(text, str) for text in entries.values()):
        raise RefusedError("That backup is damaged: its entries can't be read.")
    return entries


class Merge(NamedTuple):
    writes: dict[str, str | None]
    games: int
    replays: int
    """Of games that were here already, with their replays cleared."""
    saves: int
    damaged: int
    conflicts: int
    """Games that were played on differently here and in the backup."""


def merge(
    stored: dict[str, str], incoming: dict[str, str], kinds: Sequence[KeptKind], refill: bool
) -> Merge:
    """What to write so that `stored` loses nothing, and gains what `incoming` adds to it.

    Without `refill`, replays that were cleared here stay cleared.
    """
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
        except DamagedError:
            key, merged = damaged_key(key, text), text
            damaged += key not in stored
        if merged != stored.get(key):
            if refill or not (key.startswith(GAME) and key in stored):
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
    added = [key for key, text in writes.items() if text is not None]
    games = [key for key in added if key.startswith(GAME)]
    replays, saves = len(stored.keys() & games), sum(key.startswith(SAVE) for key in added)
    return Merge(writes, len(games) - replays, replays, saves, damaged, conflicts)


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
