"""Packs the definitions as one resource a first letter, so a look-up downloads little."""

from pathlib import Path

from wordarcade.words.definitions import shard_name


def pack_definitions(wordlists: Path) -> dict[str, bytes]:
    # The leading newline lets the engine find every entry, the first too, with one search.
    return {
        shard_name(path.stem): b"\n" + path.read_bytes()
        for path in sorted((wordlists / "definitions").glob("*.txt"))
    }
