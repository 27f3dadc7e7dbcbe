"""A scoreboard: an event's, or that of one game for which results were received."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from wordarcade.core.setup import Setup
from wordarcade.errors import RefusedError
from wordarcade.records import links
from wordarcade.records.record import Record
from wordarcade.records.store import GAME, Store
from wordarcade.session.saves import Saves
from wordarcade.together.challenges import keep_rivals
from wordarcade.together.event import KeptEvent, kept_event
from wordarcade.together.missed import ClassReport, class_report
from wordarcade.together.own import own_goes, sender_id
from wordarcade.together.ranking import BoardRow, Entrant, Go, place_entrants
from wordarcade.together.received import Received, received_for
from wordarcade.together.titles import game_title, settings_of, short_title


class BoardGame(NamedTuple):
    title: str
    settings: str
    played: bool
    seen: bool
    """Whether the viewer knows its answers, so that a replay spoils nothing."""
    list: ClassReport | None
    """None unless it is played on a word list."""


class Scoreboard(TypedDict):
    id: str
    title: str
    isEvent: bool
    link: str
    """Where anyone can play its games."""
    games: list[BoardGame]
    rows: list[BoardRow]


class Contest(NamedTuple):
    """What a board is drawn from."""

    id: str
    title: str
    link: str
    games: tuple[Setup, ...]
    players: list[Entrant]
    own: list[Record]
    event: KeptEvent | None = None


def _with_distinct_names(players: Iterable[Entrant]) -> list[Entrant]:
    """The second Sam is "Sam (2)"."""
    named: dict[str, Entrant] = {}
    copies: dict[str, int] = {}
    for player in players:
        name = given = player.name or ("You" if player.you else "No name")
        while name.lower() in named:
            copies[given.lower()] = copies.get(given.lower(), 1) + 1
            name = f"{given} ({copies[given.lower()]})"
        named[name.lower()] = player._replace(name=name)
    return list(named.values())


def _players(own: list[Record], own_name: str, entries: list[Received]) -> list[Entrant]:
    players: dict[str, Entrant] = {}
    if goes := [Go(go, "" if go.moves is None else go.ref) for go in own if not go.practice]:
        players[sender_id(own)] = Entrant(sender_id(own), own_name, goes, you=True)
    own_ids = {go.id for go in own}
    for entry in entries:
        # A link opened on a second device is the player's own once their backup is restored there.
        if (sender := entry.record.id) not in own_ids:
            player = players.setdefault(sender, Entrant(sender, entry.name, []))
            player.goes.append(Go(entry.record, entry.key))
    return _with_distinct_names(players.values())


async def load_contest(store: Store, board: str, own_name: str) -> Contest:
    if kept := await kept_event(store, board):
        event = kept.event
        own = await own_goes(store, event.games)
        players = _players(own, own_name, await received_for(store, board))
        return Contest(board, event.title, event.link, event.games, players, own, kept)
    own = await store.records(f"{GAME}{board}:")
    await keep_rivals(store, own)
    entries = await received_for(store, board)
    records = own + [entry.record for entry in entries]
    sample = max(records, key=lambda record: record.daily, default=None)
    if sample is None or sample.setup.code != board:
        raise RefusedError("That scoreboard is not in this browser. Add its results to make it.")
    title, link = game_title(sample.setup, sample.daily), links.link_for_others(sample)
    return Contest(board, title, link, (sample.setup,), _players(own, own_name, entries), own)


def watching_ref(setup: Setup) -> str:
    """The attempt that is used up by watching a game before playing it."""
    return f"{setup.code}:watched"


async def build_scoreboard(saves: Saves, contest: Contest, own_lists: set[str]) -> Scoreboard:
    """`own_lists` are packed. Their words are no secret to the viewer."""
    if contest.event and contest.event.organising:
        own_lists = {setup.word_list for setup in contest.games if setup.word_list}
    games = []
    for setup in contest.games:
        played = any(go.setup == setup for go in contest.own)
        seen = played or setup.word_list in own_lists or await saves.was_tried(watching_ref(setup))
        report = class_report(contest.players, setup) if setup.word_list else None
        games.append(BoardGame(short_title(setup), settings_of(setup), played, seen, report))
    return {
        "id": contest.id,
        "title": contest.title,
        "isEvent": contest.event is not None,
        "link": contest.link,
        "games": games,
        "rows": place_entrants(contest.players, contest.games),
    }
