"""The definitions written for this project, in wordlists/written/."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from arcadesite.errors import CommandError
from wordarcade.words.definitions import PART_CODES

CODE_OF_PART = {part: code for code, part in PART_CODES.items()}


class WrittenSense(NamedTuple):
    part: str
    meaning: str
    example: str = ""


Written = dict[str, list[WrittenSense]]


def read_written(wordlists: Path) -> Written:
    """Each word's senses, in order. A line is `word | part | meaning | example`."""
    entries: Written = defaultdict(list)
    for path in sorted((wordlists / "written").glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
            if not line.strip():
                continue
            word, *fields = (" ".join(field.split()) for field in line.split("|"))
            if len(fields) not in (2, 3) or fields[0] not in CODE_OF_PART:
                raise CommandError(
                    f"written/{path.name}, line {number}: "
                    "expected `word | part of speech | meaning | example`."
                )
            entries[word].append(WrittenSense(*fields))
    return dict(entries)
