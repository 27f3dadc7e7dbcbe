"""Commands that make an event, play it and send its result."""

from typing import Any, TypedDict

from wordarcade.commands.lists import word_lists
from wordarcade.commands.settings import Field, field_of
from wordarcade.core.settings import Value
from wordarcade.core.setup import Kind, Setup, number_by_chance, parse_number
from wordarcade.core.spec import GameSpec
from wordarcade.errors import RefusedError
from wordarcade.games import GAMES, LIST_GAMES, spec_of
from wordarcade.records import links
from wordarcade.records.packing import PACKED_LIMIT
from wordarcade.session.launch import Stamp, open_once
from wordarcade.session.session import Session
from wordarcade.together.event import Event, decode_event, keep_event, kept_event, new_event
from wordarcade.together.event_progress import EventGame, games_of
from wordarcade.together.own import first_whole_go, own_goes, sender_id
from wordarcade.together.results import result_link

_LONGEST_LINK = PACKED_LIMIT // 2
"""A result holds the event, and needs room for the moves too."""


class GameOffer(TypedDict):
    """A game that an organiser can add."""

    kind: Kind
    wordList: str
    title: str
    fields: list[Field]
    defaults: dict[str, Value]


class PlannedGame(TypedDict):
    kind: Kind
    wordList: str
    settings: dict[str, Value]
    number: str
    """As typed. Empty to draw one by `chance`."""
    chance: float


class EventPage(TypedDict):
    id: str
    title: str
    link: str
    games: list[EventGame]
    joined: bool
    result: str
    """The link that holds the games played so far. Empty before the first."""


def _offer(spec: GameSpec[Any], title: str, setup: Setup) -> GameOffer:
    rules, values = spec.settings.rules, spec.settings.decode(setup.digits)
    return {
        "kind": spec.kind,
        "wordList": setup.word_list,
        "title": title,
        "fields": list(map(field_of, rules)),
        "defaults": {rule.name: values[rule.name] for rule in rules},
    }


async def game_offers(session: Session) -> list[GameOffer]:
    """Each game, then each of the player's lists in the way that they chose to play it."""
    offers = [_offer(spec, spec.title, spec.setup(1)) for spec in GAMES.values()]
    for kept in await word_lists(session):
        if kept["link"] and isinstance(listed := links.parse_link(kept["link"]), links.Listed):
            offers.append(_offer(LIST_GAMES[listed.setup.kind], kept["name"], listed.setup))
    return offers


def _setup(at: int, planned: PlannedGame) -> Setup:
    number = number_by_chance(planned["chance"])
    if planned["number"].strip():
        try:
            number = parse_number(planned["number"])
        except RefusedError as error:
            raise RefusedError(f"Game {at}: {error}") from error
    spec = spec_of(planned["kind"], planned["wordList"])
    return spec.setup(number, planned["settings"], planned["wordList"])


async def create_event(
    session: Session, title: str, games: list[PlannedGame], stamp: Stamp
) -> EventPage:
    event = new_event(stamp["id"], title, [_setup(at, game) for at, game in enumerate(games, 1)])
    if len(event.link) > _LONGEST_LINK:
        raise RefusedError("These lists and their clues are too long for one link. Use fewer.")
    await keep_event(session.store, event, stamp["epoch"], organising=True)
    return await event_page(session, event.link)


def _event_at(link: str) -> Event:
    return decode_event(link.removeprefix("#/event").removeprefix("/"))


async def event_page(session: Session, link: str) -> EventPage:
    await session.load_options()
    event = _event_at(link)
    own = await own_goes(session.store, event.games)
    goes = [go for setup in event.games if (go := first_whole_go(setup, own))]
    name = session.options["name"]
    return {
        "id": event.id,
        "title": event.title,
        "link": event.link,
        "games": await games_of(session.store, event),
        "joined": bool(await kept_event(session.store, event.id)),
        "result": result_link(event, name, sender_id(own), goes) if goes else "",
    }


async def play_event(session: Session, link: str, stamp: Stamp) -> str:
    """Open the first game that is still to be finished, and return its address."""
    event = _event_at(link)
    own = await own_goes(session.store, event.games)
    setup = next((setup for setup in event.games if not first_whole_go(setup, own)), None)
    if setup is None:
        raise RefusedError("You have played every game of this event. Now send your result.")
    await session.prepare_to_open()
    await keep_event(session.store, event, stamp["epoch"])
    await open_once(session, setup, stamp)
    return links.link_for_others(session.require_game().record)
