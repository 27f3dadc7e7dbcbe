"""Reads a table whose header says which column holds the words, and which the clues."""

import csv
import re
from typing import NamedTuple

WORD_TITLES = "words?|terms?|spellings?|spelling words?|vocab(?:ulary)?|word list|list"
_CLUE_TITLES = "clues?|hints?|definitions?|meanings?|translations?"
_LESSER_CLUE_TITLES = "(?:example )?sentences?|examples?"
_DELIMITERS = "\t;,|"
_LINES_ABOVE_HEADER = 10
_MOST_COLUMNS = 30


class Item(NamedTuple):
    text: str
    clue: str = ""
    heading: bool = False


def _columns(titles: str, cells: list[str]) -> list[int]:
    return [at for at, cell in enumerate(cells) if re.fullmatch(titles, cell.strip(' "*:').lower())]


def read_table(lines: list[str]) -> list[Item]:
    """Empty if there is no such header. Whatever stands above the header is a heading."""
    for at, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        for delimiter in _DELIMITERS:
            titles = line.split(delimiter)
            words = _columns(WORD_TITLES, titles)
            clues = _columns(_CLUE_TITLES, titles) or _columns(_LESSER_CLUE_TITLES, titles)
            if words and clues and lines[at + 1 :] and len(titles) <= _MOST_COLUMNS:
                pairs = list(zip(words, clues, strict=False))
                rows = [_cells(row, delimiter, len(titles)) for row in lines[at + 1 :]]
                items = [Item(row[word], row[clue]) for row in rows for word, clue in pairs]
                above = [
                    Item(text.strip(f"{_DELIMITERS} "), heading=True) for text in lines[: at + 1]
                ]
                return [item for item in above + items if any(map(str.isalpha, item.text))]
    return []


def _cells(line: str, delimiter: str, width: int) -> list[str]:
    """Exactly `width` cells. The last takes any more, as of a clue with an unquoted comma."""
    cells = next(csv.reader([line], delimiter=delimiter), [])
    cells += [""] * (width - len(cells))
    return [*cells[: width - 1], delimiter.join(cells[width - 1 :]).rstrip(delimiter)]
