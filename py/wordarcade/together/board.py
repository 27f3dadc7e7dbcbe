"""A scoreboard: an event's, or that of one game for which results were received."""

from typing import NamedTuple, TypedDict

from wordarcade.core.setup import Kind, Setup
from wordarcade.errors import DamagedError, RefusedError
from wordarcade.records import links
from wordarcade.records.record import Record, parse_code
from wordarcade.records.store import Store
from wordarcade.together.challenges import keep_rivals
from wordarcade.together.event import kept_event
from wordarcade.together.own import own_goes, sender_id
from wordarcade.together.ranking import Go, Player, Row, rank
from wordarcade.together.received import Received, received_for
from wordarcade.together.titles import game_title, settings_of

_NOT_HERE = "That scoreboard is not stored in this browser. Add its results to make it."


class BoardGame(NamedTuple):
    kind: Kind
    settings: str
    played: bool
    """Whether the viewer has finished it, so that a replay spoils nothing."""


class Scoreboard(TypedDict):
    id: str
    title: str
    isEvent: bool
    link: str
    """Where anyone can play its games."""
    games: list[BoardGame]
    rows: list[Row]


class Contest(NamedTuple):
    """What a board is drawn from."""

    id: str
    title: str
    is_event: bool
    link: str
    games: tuple[Setup, ...]
    players: list[Player]
    own: list[Record]


def _players(own: list[Record], own_name: str, entries: list[Received]) -> list[Player]:
    players: dict[str, Player] = {}
    if goes := [Go(go, "" if go.moves is None else go.ref) for go in own if not go.practice]:
        players[sender_id(own)] = Player(sender_id(own), own_name, goes, you=True)
    own_ids = {go.id for go in own}
    for entry in entries:
        # A link opened on a second device is the player's own once their backup is restored there.
        if (sender := entry.record.id) not in own_ids:
            player = players.setdefault(sender, Player(sender, entry.name, []))
            player.goes.append(Go(entry.record, entry.key))
    return list(players.values())


async def load_contest(store: Store, board: str, own_name: str) -> Contest:
    if kept := await kept_event(store, board):
        event = kept.event
        own = await own_goes(store, event.games)
        players = _players(own, own_name, await received_for(store, board))
        return Contest(board, event.title, True, event.link, event.games, players, own)
    try:
        setup = parse_code(board)
    except DamagedError as error:
        raise RefusedError(_NOT_HERE) from error
    own = await own_goes(store, [setup])
    await keep_rivals(store, own)
    entries = await received_for(store, board)
    records = own + [entry.record for entry in entries]
    if not records:
        raise RefusedError(_NOT_HERE)
    sample = max(records, key=lambda record: record.daily)
    title, link = game_title(setup, sample.daily), links.link_for_others(sample)
    return Contest(board, title, False, link, (setup,), _players(own, own_name, entries), own)


def draw_board(contest: Contest) -> Scoreboard:
    played = {go.setup for go in contest.own}
    return {
        "id": contest.id,
        "title": contest.title,
        "isEvent": contest.is_event,
        "link": contest.link,
        "games": [
            BoardGame(setup.kind, settings_of(setup), setup in played) for setup in contest.games
        ],
        "rows": rank(contest.players, contest.games),
    }
