"""A scoreboard as CSV."""

import csv
import io

from wordarcade.records.word_list import unpack_list
from wordarcade.together.missed import Slip, slips_by_player
from wordarcade.together.ranking import BoardCell, place_entrants
from wordarcade.together.scoreboard import Contest
from wordarcade.together.titles import short_title

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads names in the computer's own code page."""
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_PER_GAME = ("score", "place", "points", "notes")


def _as_text(text: str) -> str:
    """Keeps a spreadsheet from running it, even one that splits cells at semicolons."""
    parts = text.split(";")
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts
    )


def _game_cells(cell: BoardCell | None) -> list[object]:
    if cell is None:
        return ["", "", 0, "Not played"]
    later = [f"Another attempt scored {score}" for score in cell.later]
    return [cell.score, cell.place, f"{cell.points:g}", ". ".join(cell.remarks + later)]


def _word_cells(words: list[str], slips: list[Slip] | None) -> list[str]:
    if slips is None:
        return [""] * len(words)
    typed = dict(slips)
    return [", ".join(typed.get(word, ["✓"])) for word in words]


def encode_board(contest: Contest) -> str:
    """A row for each player. A game on a list also has a column for each of its words."""
    header = ["Place", "Name", "Points"]
    rows = place_entrants(contest.players, contest.games)
    lines: list[list[object]] = [[row.place, _as_text(row.name), f"{row.points:g}"] for row in rows]
    for at, setup in enumerate(contest.games):
        words, slips = [], {}
        if setup.word_list:
            words = [entry.spelling for entry in unpack_list(setup.word_list).entries]
            slips = slips_by_player(contest.players, setup)
        columns = [*(f"{short_title(setup)} {what}" for what in _PER_GAME), *words]
        header += (_as_text(f"{at + 1}. {column}") for column in columns)
        for row, line in zip(rows, lines, strict=True):
            line += [*_game_cells(row.cells[at]), *_word_cells(words, slips.get(row.id))]
    text = io.StringIO()
    csv.writer(text).writerows([header, *lines])
    return _BYTE_ORDER_MARK + text.getvalue()
