"""Reading and writing the text files under wordlists/."""

from collections.abc import Iterable
from pathlib import Path


def read_lines(path: Path) -> list[str]:
    """The lines that hold something once `#` comments are gone."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [text for line in lines if (text := line.partition("#")[0].strip())]


def read_word_set(path: Path) -> set[str]:
    return {word for line in read_lines(path) for word in line.split()}


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def write_sorted(path: Path, lines: Iterable[str]) -> None:
    write_text(path, "".join(f"{line}\n" for line in sorted(lines)))


def write_frozen(path: Path, lines: Iterable[str]) -> None:
    """Write a file that numbered games depend on, unless it is already there."""
    if not path.exists():
        write_sorted(path, lines)


def write_growing(path: Path, words: set[str], removed: set[str]) -> set[str]:
    """Add to a list that loses only the words named in `removed`, and return all it now holds."""
    grown = (words | read_word_set(path) if path.exists() else words) - removed
    write_sorted(path, grown)
    return grown
