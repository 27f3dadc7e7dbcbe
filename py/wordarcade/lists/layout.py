"""Finds the words and clues in pasted text, however it is laid out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_CLUE_TITLES = (
    "clues?|hints?|definitions?|meanings?|(?:example )?sentences?|examples?|translations?"
)
_WORD_TITLES = "words?|terms?|spellings?|spelling words?|vocab(?:ulary)?|word list|list"
_PARTS_OF_SPEECH = "noun|verb|adjective|adverb|n|v|adj|adv"

_COLUMN_TITLE = re.compile(
    rf"{_WORD_TITLES}|{_CLUE_TITLES}|no\.?|number|#|part of speech|notes?|week", re.IGNORECASE
)
_CLUE_TITLE = re.compile(_CLUE_TITLES, re.IGNORECASE)
_HEADING = re.compile(
    r"\b(?:words|spellings?|vocab|vocabulary|list|week|unit|lesson|term|year|grade|test|bonus"
    r"|challenge|homework|name|date)\b",
    re.IGNORECASE,
)
_PART_OF_SPEECH = re.compile(rf"\s*\((?:{_PARTS_OF_SPEECH})\.?\)", re.IGNORECASE)
# Word's bullets arrive as a private-use character, or as a small o and a tab.
_BULLET = r"[-*+>#\u00b7\u2013\u2014\u2022\u2023\u2043\u2192\u25a0-\u27bf\uf000-\uf0ff\ufe0f]+|o\t"
_NUMBER = r"\(?\d{1,3}(?:[.):]|\s*[-\u2013]\s|(?=\s))"
_MARKER = re.compile(rf"^(?:\s*(?:{_BULLET}|\[[ x]?]|{_NUMBER}|\(?(?:[a-zA-Z]|[ivx]+)[.)]\s))+")
_NEXT_ITEM = re.compile(r"(?<=\s)(?:\d{1,3}[.)]|[\u00b7\u2022])\s*(?=[^\W\d])")
_QUOTED_CELL = re.compile(r'(?:^|(?<=[\t,;]))"((?:[^"]|""){0,2000})"(?=[\t,;]|$)', re.MULTILINE)
_CLUE_MARK = re.compile(r"\s*(?:[:=\u2013\u2014\u2192]|\s-+>?|-\s)\s*|\s*\((?=[^()]*\)\W*$)")
_COLUMN_GAP = re.compile(r"[\t|]| {2,}")
_LIST_GAP = re.compile(r"[,;\u3001\uff0c]|\s/\s")
_LAST_TWO = re.compile(r"(?:(\S+) )?(?:and|&) (\S+)")
_GLUE = re.compile(r"\b(?:an?|the|to|of|or|is|in|for|that|not|with)\b", re.IGNORECASE)


class Item(NamedTuple):
    text: str
    clue: str = ""
    heading: bool = False


class Layout(NamedTuple):
    items: list[Item]
    paired: bool | None
    """Whether a second column of single words was taken for clues. None if there is none."""


class _Row(NamedTuple):
    line: str
    cells: list[str]
    in_columns: bool


def read_layout(text: str, paired: bool | None) -> Layout:
    """`paired` settles what only the writer knows: is `big, large` two words, or word and clue?"""
    rows = [row for row in map(_split, _lines(text)) if row.cells]
    header = next((row for row in rows[:4] if _is_header(row, rows)), None)
    several = [row for row in rows if len(row.cells) > 1 and row is not header]
    several = [row for row in several if not _is_phrase(row.cells[0])]
    clued = bool(header and _CLUE_TITLE.search(header.line)) or _mostly(
        [_is_phrase(row.cells[1]) for row in several] if len(several) > 1 else []
    )
    if (
        clued
        or not several
        or any(len(row.cells) > 2 or _is_phrase(row.cells[1]) for row in several)
    ):
        paired = None
    elif paired is None:
        paired = len(several) > 1 and all(row.in_columns for row in several)
    spaced = _spaced_lines([row.line for row in rows if not _is_heading(row.line)])
    items: list[Item] = []
    for row in rows:
        if row is header:
            items.append(Item(" ".join(row.cells), heading=True))
        else:
            items += _read_row(row, clued or bool(paired), spaced)
    return Layout(items, paired)


def _lines(text: str) -> Iterator[str]:
    """A line for each row, and for each numbered item where a row holds several."""
    text = _QUOTED_CELL.sub(_unquote, "\n".join(text.splitlines()))
    for line in _PART_OF_SPEECH.sub("", text).replace("**", "").split("\n"):
        is_marked = _MARKER.match(line)
        for item in _NEXT_ITEM.split(line) if is_marked or ": 1" in line else [line]:
            yield _MARKER.sub("", item).strip()


def _unquote(cell: re.Match[str]) -> str:
    return " ".join(cell[1].replace('""', '"').split())


def _split(line: str) -> _Row:
    columns = _filled(_COLUMN_GAP.split(line))
    if len(columns) > 1 and not _is_list(columns[0]):
        return _Row(line, columns, in_columns=True)
    line = " ".join(columns)
    line = _MARKER.sub("", re.sub(r"^[\d\s,;]*[,;]", "", line)).strip(",; ")
    cells = _filled(_LIST_GAP.split(line))
    if len(cells) > 2 and (last_two := _LAST_TWO.fullmatch(cells[-1])):
        cells[-1:] = filter(None, last_two.groups())
    return _Row(line, cells, in_columns=False)


def _filled(cells: list[str]) -> list[str]:
    """Leaves out cells of numbers and punctuation."""
    return [cell.strip() for cell in cells if any(map(str.isalpha, cell))]


def _mostly(facts: list[bool]) -> bool:
    return bool(facts) and 2 * sum(facts) >= len(facts)


def _is_phrase(text: str) -> bool:
    return len(text.split()) > 1


def _is_list(text: str) -> bool:
    cells = _filled(_LIST_GAP.split(text))
    return bool(_LIST_GAP.search(text)) and not _mostly(list(map(_is_phrase, cells)))


def _is_header(row: _Row, rows: list[_Row]) -> bool:
    """WORD can be a listed word too, so alone it is a header only by its capital."""
    if len(rows) == 1 or not all(map(_COLUMN_TITLE.fullmatch, row.cells)):
        return False
    return len(row.cells) > 1 or (
        row is rows[0] and row.line[0].isupper() and rows[-1].line[0].islower()
    )


def _is_heading(line: str) -> bool:
    titled = line[:1].isupper() or any(map(str.isdigit, line))
    is_title = titled and _is_phrase(line) and len(line.split()) <= 10 and _HEADING.search(line)
    return line.endswith(":") or bool(is_title and not _has_clue(line))


def _has_clue(line: str) -> bool:
    first, *rest = _CLUE_MARK.split(line, maxsplit=1)
    return bool(rest) and not _is_phrase(first) and not _HEADING.search(first)


def _spaced_lines(lines: list[str]) -> str:
    """What spaces alone divide: "words", a word from its "clue", or nothing."""
    plain = [line for line in lines if not re.search(r"[\t|,;]", line) and not _has_clue(line)]
    phrases = list(filter(_is_phrase, plain))
    others = len(lines) - len(phrases)
    wrapped = others == 1 and len(" ".join(phrases).split()) > 2 and not _GLUE.search(phrases[0])
    if len(phrases) <= others and not wrapped:
        return ""
    return (
        "clue"
        if len(plain) > 1 and _mostly([bool(_GLUE.search(line)) for line in plain])
        else "words"
    )


def _read_row(row: _Row, clued: bool, spaced: str) -> list[Item]:
    line, cells = row.line, row.cells
    if row.in_columns and not _CLUE_MARK.search(cells[0]):
        return _read_columns(cells, clued)
    for pieces in (_filled(line.split(";")), cells):
        if len(pieces) > 1 and all(map(_has_clue, pieces)):
            return list(map(_with_clue, pieces))
    mark = _CLUE_MARK.search(line)
    if mark and mark.start() < len(cells[0]) and (marked := _read_marked(line)):
        return marked
    if len(cells) > 1:
        rest = cells[1:]
        if clued or len(rest[0].split()) > 2 or all(map(_is_phrase, rest)):
            return [Item(cells[0], line.partition(cells[0])[2].strip(",;/ "))]
        return list(map(_with_clue, cells))
    if _is_heading(line):
        return [Item(line.rstrip(":"), heading=True)]
    if spaced == "words":
        return list(map(Item, _filled(line.split())))
    word, _, clue = cells[0].partition(" ")
    return [Item(word, clue) if spaced else Item(cells[0])]


def _with_clue(text: str) -> Item:
    word, *rest = _CLUE_MARK.split(text, maxsplit=1)
    clue = "".join(rest)
    unopened = clue.count(")") > clue.count("(")
    return Item(word, clue.rpartition(")")[0] if unopened else clue)


def _read_marked(line: str) -> list[Item]:
    """`cat: a pet` is a word and its clue, but `Week 3: cat, dog` a heading and its words."""
    item = _with_clue(line)
    if not item.clue or (_is_phrase(item.text) and _is_heading(line) and ":" not in line):
        return []
    leads_a_list = _is_list(item.clue) and (_is_phrase(item.text) or _HEADING.search(item.text))
    if leads_a_list or item.text.lower().endswith((" word", " words")):
        return [Item(item.text, heading=True), *_read_row(_split(item.clue), False, "words")]
    is_label = _HEADING.search(item.text) and (_is_phrase(item.text) or not item.clue[0].isalpha())
    return [Item(line, heading=True)] if is_label else [item]


def _read_columns(cells: list[str], clued: bool) -> list[Item]:
    if len(cells) == 2 and len(cells[0].split()) > 2 and not _is_phrase(cells[1]):
        return [Item(cells[1], cells[0])]
    phrases = list(map(_is_phrase, cells[1:]))
    if not (clued or _mostly(phrases)):
        return list(map(Item, cells))
    if len(cells) % 2 == 0 and all(phrases[::2]) and not any(phrases[1::2]):
        return list(map(Item, cells[::2], cells[1::2]))
    # Such as word, part of speech, meaning, example.
    return [Item(cells[0], next(filter(_is_phrase, cells[1:]), cells[-1]))]
