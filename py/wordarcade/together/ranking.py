"""Puts the players of some games in order.

With N players, the best in a game gets N points, the next N - 1, and so on, so every game weighs
the same whatever its scores are like. Players who tie share their places' points equally.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from wordarcade.core.setup import Setup
from wordarcade.records.record import Record


class Go(NamedTuple):
    record: Record
    replay: str
    """What the replay screen knows it by. Empty if its replay was cleared."""


class Entrant(NamedTuple):
    id: str
    name: str
    goes: list[Go]
    """In order of arrival."""
    you: bool = False


class Place(NamedTuple):
    number: int
    shared_by: int


class BoardCell(NamedTuple):
    score: int
    place: int
    tied: bool
    points: float
    handicapped: bool
    """Whether it was placed after every first attempt at normal speed."""
    remarks: list[str]
    replay: str
    later: list[int]
    """The scores of the player's other attempts, which don't count."""


class BoardRow(NamedTuple):
    id: str
    name: str
    you: bool
    place: int
    tied: bool
    points: float
    cells: list[BoardCell | None]


def _places(merits: dict[str, tuple[float, ...]]) -> dict[str, Place]:
    """Highest first. After two in second place comes the fourth."""
    places: dict[str, Place] = {}
    for _, group in groupby(sorted(merits, key=merits.__getitem__, reverse=True), merits.get):
        level = list(group)
        places |= dict.fromkeys(level, Place(len(places) + 1, len(level)))
    return places


def _goes_at(player: Entrant, setup: Setup) -> list[Go]:
    """The one that counts comes first."""
    goes = (go for go in player.goes if go.record.setup == setup)
    return sorted(goes, key=lambda go: (go.record.practice, go.record.attempt))


def counted_go(player: Entrant, setup: Setup) -> Record | None:
    return next((go.record for go in _goes_at(player, setup)), None)


def _had_advantage(record: Record) -> bool:
    return record.attempt > 1 or record.slow > 1 or record.practice


def _column(players: Sequence[Entrant], setup: Setup) -> dict[str, BoardCell]:
    played = {player.id: goes for player in players if (goes := _goes_at(player, setup))}
    places = _places(
        {
            player: (not _had_advantage(goes[0].record), goes[0].record.score)
            for player, goes in played.items()
        }
    )
    cells = {}
    for player, ((record, replay), *others) in played.items():
        place, shared_by = places[player]
        cells[player] = BoardCell(
            record.score,
            place,
            tied=shared_by > 1,
            points=len(players) + 1 - place - (shared_by - 1) / 2,
            handicapped=_had_advantage(record),
            remarks=record.remarks(),
            replay=replay,
            later=[other.record.score for other in others],
        )
    return cells


def place_entrants(players: Sequence[Entrant], games: Sequence[Setup]) -> list[BoardRow]:
    columns = [_column(players, setup) for setup in games]
    cells = {player.id: [column.get(player.id) for column in columns] for player in players}
    totals = {player: sum(cell.points for cell in row if cell) for player, row in cells.items()}
    places = _places({player: (total,) for player, total in totals.items()})
    rows = []
    for player in players:
        place, shared_by = places[player.id]
        rows.append(
            BoardRow(
                player.id,
                player.name,
                player.you,
                place,
                shared_by > 1,
                totals[player.id],
                cells[player.id],
            )
        )
    return sorted(rows, key=lambda row: (row.place, row.name.lower()))
