"""Finds the words and clues in pasted text, however it is laid out."""

import re
from typing import NamedTuple

from wordarcade.lists.table import WORD_TITLES, Item, read_table

_PARTS_OF_SPEECH = "noun|verb|adjective|adverb|n|v|adj|adv"

_COLUMN_TITLE = re.compile(rf"{WORD_TITLES}|no\.?|number|notes?", re.IGNORECASE)
_HEADING = re.compile(
    r"\b(?:words|spellings?|vocab|vocabulary|list|week|unit|lesson|term|year|grade|test|bonus"
    r"|challenge|homework|name|date|rule|focus)\b",
    re.IGNORECASE,
)
_WEEKDAY = re.compile(
    r"(?:mon|tues|wednes|thurs|fri)day|mon|tues?|wed|thu(?:rs)?|fri", re.IGNORECASE
)
_PART_OF_SPEECH = re.compile(rf" ?\((?:{_PARTS_OF_SPEECH})\.?\)( (?=\w))?", re.IGNORECASE)
# Word's bullets arrive as a private-use character, or as a small o and a tab.
_BULLET = r"[-*+>#\u00b7\u2013\u2014\u2022\u2023\u2043\u2192\u25a0-\u27bf\uf000-\uf0ff\ufe0f]+|o\t"
_NUMBER = r"\(?\d{1,3}(?:[.):]|\s*[-\u2013]\s|(?=\s))"
_MARKER = re.compile(rf"^(?:\s*(?:{_BULLET}|\[[ x]?]|{_NUMBER}|\(?(?:[a-zA-Z]|[ivx]+)[.)]\s))+")
_NEXT_ITEM = re.compile(r"(?<=\s)(?:\d{1,3}[.)]|[\u00b7\u2022])\s*(?=[^\W\d])")
_QUOTED_CELL = re.compile(r'(?:^|(?<=[\t,;]))"((?:[^"]|""){0,2000})"(?=[\t,;]|$)', re.MULTILINE)
_CLUE_MARK = re.compile(
    r"\s*(?:[:=\u2013\u2014\u2192]|\s-+>?|-\s)\s*"
    r"|\s+\((?=[^()]*\)\W{0,3}$)"  # cat (a pet)
    r"|-(?=\w{1,20} \w{1,20} \w)"  # cat-a small pet, but not well-known person
)
_MAYBE_BRACKETED = re.compile(r"[^\s()]+(?: \([^()]*\))?")
_COLUMN_GAP = re.compile(r"[\t|]| {2,}")
_LIST_GAP = re.compile(r"[,;\u3001\uff0c]|\s/\s")
_LAST_TWO = re.compile(r"(?:(\S+) )?(?:and|&) (\S+)")
_GLUE = re.compile(r"\b(?:an?|the|to|of|or|is|in|for|that|not|with)\b", re.IGNORECASE)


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
    lines = _lines(text)
    if table := read_table(lines):
        return Layout([item._replace(text=_MARKER.sub("", item.text)) for item in table], None)
    rows = [row for line in lines for row in map(_split, _numbered_items(line)) if row.cells]
    header = rows.pop(0) if len(rows) > 1 and _is_header(rows[0], rows[-1]) else None
    several = [row for row in rows if len(row.cells) > 1 and not _is_phrase(row.cells[0])]
    clued = len(several) > 1 and _mostly([_is_phrase(row.cells[1]) for row in several])
    spaced = _spaced_lines([row.line for row in rows if not _is_heading(row.line)])
    likely = None
    if len(spaced) > 1:
        likely = _mostly([bool(_GLUE.search(line)) for line in spaced]) and not any(
            map(_GLUE.match, spaced)
        )
    elif several and not any(_is_phrase(" ".join(row.cells[1:])) for row in several):
        likely = len(several) > 1 and not header and all(row.in_columns for row in several)
    paired = likely if paired is None or likely is None else paired
    items = [Item(" ".join(header.cells), heading=True)] if header else []
    for row in rows:
        items += _read_row(row, clued or bool(paired), bool(spaced))
    return Layout(items, paired)


def _lines(text: str) -> list[str]:
    """The lines that say something. A spreadsheet's cell may hold line breaks, within quotes."""
    text = re.sub(r"[^\S\t\n]{2,}", "  ", "\n".join(text.splitlines()))
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = (
        _PART_OF_SPEECH.sub(lambda part: " - " if part[1] else "", text)
        .replace("**", "")
        .split("\n")
    )
    return [line for line in lines if line.strip() and not line.startswith(("```", "sep="))]


def _numbered_items(line: str) -> list[str]:
    """The line, or its parts if it holds several numbered or bulleted items."""
    line = _QUOTED_CELL.sub(lambda cell: cell[1].replace('""', '"'), line)
    items = _NEXT_ITEM.split(line) if _MARKER.match(line) or ": 1" in line else [line]
    return [_MARKER.sub("", item).strip() for item in items]


def _split(line: str) -> _Row:
    columns = _filled(_COLUMN_GAP.split(line))
    if len(columns) > 1 and not _is_list(columns[0]):
        return _Row(line, columns, in_columns=True)
    line = ", ".join(columns)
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


def _is_header(first: _Row, last: _Row) -> bool:
    """WORD can be a listed word too, so it is a header only by its capital or its columns."""
    stands_out = first.in_columns or (first.line[0].isupper() and last.line[0].islower())
    return (stands_out and all(map(_COLUMN_TITLE.fullmatch, first.cells))) or (
        first.in_columns and all(map(_is_heading, first.cells))
    )


def _is_heading(line: str) -> bool:
    titled = line[:1].isupper() or any(map(str.isdigit, line))
    is_title = titled and _is_phrase(line) and len(line.split()) <= 10 and _HEADING.search(line)
    return line.endswith(":") or bool(is_title and not _has_clue(line))


def _has_clue(line: str) -> bool:
    first, *rest = _CLUE_MARK.split(line, maxsplit=1)
    return bool(rest) and not _is_phrase(first) and not _HEADING.search(first)


def _spaced_lines(lines: list[str]) -> list[str]:
    """The lines that spaces alone divide, unless they are a few phrases among single words."""
    phrases = [
        line
        for line in lines
        if _is_phrase(line) and not re.search("[\t|,;]", line) and not _CLUE_MARK.search(line)
    ]
    others = len(lines) - len(phrases)
    is_wrapped = others == 1 and len(" ".join(phrases).split()) > 2 and not _GLUE.search(phrases[0])
    return phrases if len(phrases) > others or is_wrapped else []


def _read_row(row: _Row, clued: bool, spaced: bool) -> list[Item]:
    line, cells = row.line, row.cells
    if row.in_columns and not _CLUE_MARK.search(cells[0]):
        return _read_columns(cells, clued)
    for pieces in (_filled(line.split(";")), cells):
        # Brackets show where a clue ends, so other words on the line may go without one.
        bracketed = any(map(_has_clue, pieces)) and all(map(_MAYBE_BRACKETED.fullmatch, pieces))
        if len(pieces) > 1 and (bracketed or all(map(_has_clue, pieces))):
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
    if spaced and not clued:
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
    parts = _CLUE_MARK.split(line)
    if len(parts) > 3 and not any(map(_is_phrase, parts)):
        return list(map(Item, _filled(parts)))
    item = _with_clue(line)
    if (
        not item.text
        or not item.clue
        or (_is_phrase(item.text) and _is_heading(line) and ":" not in line)
    ):
        return []
    leads_a_list = _is_list(item.clue) and (
        _is_phrase(item.text) or _HEADING.search(item.text) or _WEEKDAY.fullmatch(item.text)
    )
    if leads_a_list or item.text.lower().endswith((" word", " words")):
        return [Item(item.text, heading=True), *map(Item, _split(item.clue).cells)]
    is_label = _HEADING.search(item.text) and (_is_phrase(item.text) or not item.clue[0].isalpha())
    return [Item(line, heading=True)] if is_label else [item]


def _read_columns(cells: list[str], clued: bool) -> list[Item]:
    if len(cells) == 2 and len(cells[0].split()) > 2 and not _is_phrase(cells[1]):
        return [Item(cells[1], cells[0])]
    phrases = list(map(_is_phrase, cells[1:]))
    if not (clued or phrases[0] or re.fullmatch(_PARTS_OF_SPEECH, cells[1].rstrip("."))):
        return list(map(Item, cells))
    if len(cells) % 2 == 0 and all(phrases[::2]) and not any(phrases[1::2]):
        return list(map(Item, cells[::2], cells[1::2]))
    # Such as word, part of speech, meaning, example.
    return [Item(cells[0], next(filter(_is_phrase, cells[1:]), cells[-1]))]
