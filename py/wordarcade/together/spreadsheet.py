"""A scoreboard as CSV."""

import csv
import io

from wordarcade.games import GAMES
from wordarcade.together.board import Scoreboard
from wordarcade.together.ranking import Cell

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads names in the computer's own code page."""
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_PER_GAME = ("score", "place", "points", "notes")


def _as_text(text: str) -> str:
    """Keeps a spreadsheet from running it, even one that splits cells at semicolons."""
    parts = text.split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)


def _game_cells(cell: Cell | None) -> list[object]:
    if cell is None:
        return ["", "", 0, "Not played"]
    later = [f"Another attempt scored {score}" for score in cell.later]
    return [cell.score, cell.place, f"{cell.points:g}", ". ".join(cell.remarks + later)]


def encode_board(board: Scoreboard) -> str:
    header = ["Place", "Name", "Points"]
    for at, game in enumerate(board["games"], 1):
        header += (f"{at}. {GAMES[game.kind].title} {what}" for what in _PER_GAME)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    for row in board["rows"]:
        games = (value for cell in row.cells for value in _game_cells(cell))
        writer.writerow([row.place, _as_text(row.name), f"{row.points:g}", *games])
    return _BYTE_ORDER_MARK + text.getvalue()
