"""Commands that take results in, and show, export and remove scoreboards."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from wordarcade.commands.lists import word_lists
from wordarcade.session.launch import Stamp
from wordarcade.session.session import Session
from wordarcade.together import inbox
from wordarcade.together.challenges import rival_of
from wordarcade.together.event import EVENT, kept_events
from wordarcade.together.event_progress import games_of
from wordarcade.together.pasted_results import Found, find_result_links
from wordarcade.together.received import RECEIVED, board_in, received_for, sender_in
from wordarcade.together.scoreboard import (
    Contest,
    Scoreboard,
    build_scoreboard,
    load_contest,
    watching_ref,
)
from wordarcade.together.spreadsheet import encode_board
from wordarcade.together.titles import game_title


class ListedBoard(NamedTuple):
    id: str
    title: str
    others: int
    """How many other players' results it holds."""
    games: int
    played: int
    link: str
    """The event's own page, for someone who has only played in it."""
    since: int


async def list_boards(session: Session) -> list[ListedBoard]:
    """Newest first."""
    store = session.store
    senders: dict[str, set[str]] = defaultdict(set)
    for key in await store.read(RECEIVED):
        senders[board_in(key)].add(sender_in(key))
    boards = []
    for event, since, organising in await kept_events(store):
        others = len(senders.pop(event.id, ()))
        played = sum(game.state == "done" for game in await games_of(store, event))
        link = "" if organising or others else event.link
        boards.append(
            ListedBoard(event.id, event.title, others, len(event.games), played, link, since)
        )
    for board, ids in senders.items():
        records = [entry.record for entry in await received_for(store, board)]
        if records and records[0].setup.code == board:
            title = game_title(records[0].setup, max(record.daily for record in records))
            boards.append(ListedBoard(board, title, len(ids), 1, 0, "", records[-1].updated))
    return sorted(boards, key=lambda board: -board.since)


async def find_results(session: Session, text: str) -> list[Found]:
    return find_result_links(text)


async def receive_result(session: Session, link: str, stamp: Stamp) -> inbox.Arrival:
    """One link a request, so that the page can show progress and keys never wait."""
    return await inbox.receive(session.store, link, stamp)


async def _contest(session: Session, board: str) -> Contest:
    await session.load_options()
    return await load_contest(session.store, board, session.options["name"])


async def scoreboard(session: Session, board: str) -> Scoreboard:
    own_lists = {kept["link"].rpartition("/")[2] for kept in await word_lists(session)} - {""}
    return await build_scoreboard(session.saves, await _contest(session, board), own_lists)


async def board_spreadsheet(session: Session, board: str) -> str:
    return encode_board(await _contest(session, board))


async def watch_unplayed(session: Session, board: str, game: int) -> None:
    """Seeing a game's answers uses up the viewer's first attempt at it."""
    setup = (await _contest(session, board)).games[game]
    session.saves.mark_tried(watching_ref(setup))


async def remove_results(session: Session, board: str, player: str | None) -> None:
    """One player's, or the whole board. The player's own games stay."""
    contest = await _contest(session, board)
    prefix = f"{RECEIVED}{board}:{f'{player}:' if player else ''}"
    for go in contest.own:
        session.rivals.pop(go.ref, None)
        if (rival := rival_of(go)) and rival.key.startswith(prefix):
            session.saves.put_result(replace(go, rival=""))
    for key in await session.store.read(prefix):
        session.store.write(key, None)
    if contest.event and not player:
        session.store.write(EVENT + board, None)
