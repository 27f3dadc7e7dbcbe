"""Packs the definitions as one resource a first letter, so a look-up downloads little."""

from collections import defaultdict
from pathlib import Path

from arcadesite.wordlists.written import CODE_OF_PART, WrittenSense, read_written
from wordarcade.words.definitions import shard_name


def pack_definitions(wordlists: Path) -> dict[str, bytes]:
    """A word's line has its written senses, then the generated ones."""
    fields: dict[str, list[str]] = defaultdict(list)
    for word, senses in read_written(wordlists).items():
        fields[word] += map(_field, senses)
    for path in (wordlists / "definitions").glob("*.txt"):
        for line in path.read_text(encoding="utf-8").splitlines():
            word, *generated = line.split("\t")
            fields[word] += generated
    # The leading newline lets the engine find every entry, the first too, with one search.
    shards: dict[str, list[str]] = defaultdict(lambda: ["\n"])
    for word in sorted(fields):
        shards[shard_name(word)].append("\t".join([word, *fields[word]]) + "\n")
    return {name: "".join(lines).encode() for name, lines in shards.items()}


def _field(sense: WrittenSense) -> str:
    return f"{CODE_OF_PART[sense.part]}:{sense.meaning}|{sense.example}".removesuffix("|")
