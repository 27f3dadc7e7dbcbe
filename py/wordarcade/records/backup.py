"""The backup file."""

import json
from collections.abc import Sequence

from wordarcade.errors import NewerError, RefusedError
from wordarcade.records.kept import BASIC_KINDS, KeptKind
from wordarcade.records.shallow_json import parse_shallow

FORMAT = 2
BACKUP_LIMIT = 20_000_000
"""Bytes."""
MOST_ENTRIES = 100_000
"""More than a browser's storage can hold."""

_APP = "Word Arcade"


def encode_backup(stored: dict[str, str], kinds: Sequence[KeptKind] = BASIC_KINDS) -> str:
    prefixes = tuple(kind.prefix for kind in kinds)
    entries = {key: text for key, text in stored.items() if key.startswith(prefixes)}
    backup = {"app": _APP, "format": FORMAT, "entries": entries}
    return json.dumps(backup, indent=1, sort_keys=True) + "\n"


def decode_backup(text: str, size: int) -> dict[str, str]:
    if size > BACKUP_LIMIT:
        raise RefusedError(f"That file is over {BACKUP_LIMIT // 10**6} MB, too large for a backup.")
    if not text or text.isspace():
        raise RefusedError("That file is empty.")
    # Counted before parsing, which would take many seconds. An entry is two quoted strings.
    if text.count('"') - text.count('\\"') > 4 * MOST_ENTRIES:
        raise RefusedError(f"That file has over {MOST_ENTRIES:,} entries, too many for a backup.")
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
