"""How far the player has come in an event, and where a finished game leads."""

from typing import Literal, NamedTuple, TypedDict

from wordarcade.core.setup import Kind
from wordarcade.records.challenge import GHOST
from wordarcade.records.record import Record
from wordarcade.records.store import SAVE, Store
from wordarcade.session.open_game import OpenGame
from wordarcade.together.event import Event, kept_events
from wordarcade.together.own import first_whole_go, own_goes
from wordarcade.together.received import RECEIVED
from wordarcade.together.titles import settings_of, short_title


class EventGame(NamedTuple):
    kind: Kind
    title: str
    settings: str
    state: Literal["open", "begun", "done"]
    score: int
    ref: str


class InEvent(NamedTuple):
    title: str
    link: str
    played: int
    games: int
    next: Kind | None


class EventAndScoreboard(TypedDict):
    """The event and the scoreboard that a finished game belongs to."""

    event: InEvent | None
    board: str
    """Empty if nobody's result has come for this game."""


async def games_of(store: Store, event: Event) -> list[EventGame]:
    goes, games = await own_goes(store, event.games), []
    for setup in event.games:
        game = EventGame(setup.kind, short_title(setup), settings_of(setup), "open", 0, "")
        if go := first_whole_go(setup, goes):
            game = game._replace(state="done", score=go.score, ref=go.ref)
        elif await store.read(f"{SAVE}{setup.code}:"):
            game = game._replace(state="begun")
        games.append(game)
    return games


async def event_holding(store: Store, record: Record) -> Event | None:
    events = (kept.event for kept in await kept_events(store))
    return next((event for event in events if record.setup in event.games), None)


async def event_and_scoreboard(store: Store, current: OpenGame) -> EventAndScoreboard:
    record, rival = current.record, current.challenge
    code = record.setup.code
    has_board = (rival and rival.name != GHOST) or await store.read(f"{RECEIVED}{code}:")
    found: EventAndScoreboard = {"event": None, "board": code if has_board else ""}
    if event := await event_holding(store, record):
        left = [game.kind for game in await games_of(store, event) if game.state != "done"]
        total = len(event.games)
        found["event"] = InEvent(
            event.title, event.link, total - len(left), total, next(iter(left), None)
        )
    return found
