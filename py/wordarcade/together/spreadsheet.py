"""A scoreboard as CSV."""

import csv
import io

from wordarcade.together.board import Contest
from wordarcade.together.missed import class_attempts
from wordarcade.together.ranking import BoardCell, counted_goes, rank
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


def encode_board(contest: Contest) -> str:
    """A row for each player. A game on a list also has a column for each of its words."""
    header = ["Place", "Name", "Points"]
    for at, setup in enumerate(contest.games, 1):
        header += (_as_text(f"{at}. {short_title(setup)} {what}") for what in _PER_GAME)
    words = {
        f"{at}. {word}": attempts
        for at, setup in enumerate(contest.games, 1)
        if setup.word_list
        for word, attempts in class_attempts(counted_goes(contest.players, setup)).items()
    }
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*header, *words])
    for row in rank(contest.players, contest.games):
        games = (value for cell in row.cells for value in _game_cells(cell))
        spelled = (
            (", ".join(attempts[row.name]) or "✓") if row.name in attempts else ""
            for attempts in words.values()
        )
        writer.writerow([row.place, _as_text(row.name), f"{row.points:g}", *games, *spelled])
    return _BYTE_ORDER_MARK + text.getvalue()
