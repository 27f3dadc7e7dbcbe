"""An event: a name and a run of games, as it travels in a link and as it is stored."""

import json
import re
from typing import NamedTuple
from zlib import crc32

from wordarcade.core.setup import Setup
from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.records.packing import newer_link, pack, unpack
from wordarcade.records.record import parse_code
from wordarcade.records.shallow_json import parse_shallow
from wordarcade.records.store import Store
from wordarcade.records.user_text import clean_text
from wordarcade.records.word_list import unpack_list

FORMAT = 1
MOST_GAMES = 10
LONGEST_TITLE = 60
EVENT = "event:"

_HEAD = re.compile(r"(\d{1,4}) ([a-z0-9]{1,16})\n([^\n]+)\n([^\n]+)", re.ASCII)


class Event(NamedTuple):
    token: str
    """Drawn at random, so that two events of the same name and games stay two."""
    title: str
    games: tuple[Setup, ...]

    @property
    def text(self) -> str:
        codes = " ".join(f"{setup.code}/{setup.word_list}".rstrip("/") for setup in self.games)
        return f"{FORMAT} {self.token}\n{self.title}\n{codes}"

    @property
    def id(self) -> str:
        """Follows from the content, so an edited event can't pass for the original."""
        return f"{self.token}{crc32(self.text.encode()):08x}"

    @property
    def link(self) -> str:
        return f"#/event/{pack(self.text)}"


def new_event(token: str, title: str, games: list[Setup]) -> Event:
    if not (title := clean_text(title, LONGEST_TITLE)):
        raise RefusedError("Give the event a name.")
    if not 1 <= len(games) <= MOST_GAMES:
        raise RefusedError(f"An event has from 1 to {MOST_GAMES} games.")
    for at, setup in enumerate(games):
        if setup in games[:at]:
            raise RefusedError(f"Games {games.index(setup) + 1} and {at + 1} are the same game.")
    return Event(token, title, tuple(games))


def _parse_game(text: str) -> Setup:
    code, _, word_list = text.partition("/")
    if word_list:
        unpack_list(word_list)
    return parse_code(code, word_list)


def parse_event(text: str) -> Event:
    head = _HEAD.fullmatch(text)
    version = text.partition(" ")[0]
    if version.isdecimal() and len(version) < 5 and int(version) > FORMAT:
        raise NewerError
    if not head:
        raise DamagedError("it holds no event")
    games = list(map(_parse_game, head[4].split(" ", MOST_GAMES)[:MOST_GAMES]))
    try:
        event = new_event(head[2], head[3], games)
    except RefusedError as error:
        raise DamagedError("it holds no real event") from error
    if event.text != text:
        raise DamagedError("it holds no real event")
    return event


def decode_event(packed: str) -> Event:
    try:
        return parse_event(unpack(packed, "event"))
    except NewerError as error:
        raise newer_link("event") from error
    except DamagedError as error:
        raise RefusedError(f"This event link can't be opened: {error}.") from error


class KeptEvent(NamedTuple):
    event: Event
    since: int
    """When this browser first met it, in milliseconds since 1970."""
    organising: bool
    """Whether it was made here."""


def read_event(key: str, text: str) -> KeptEvent:
    try:
        fields = parse_shallow(text)
        kept = KeptEvent(
            parse_event(fields["event"]), int(fields["since"]), bool(fields["organising"])
        )
    except (ValueError, TypeError, KeyError, OverflowError) as error:
        raise DamagedError("an event can't be read") from error
    if key != EVENT + kept.event.id:
        raise DamagedError("it is filed under another event's name")
    return kept


async def kept_events(store: Store) -> list[KeptEvent]:
    """Newest first."""
    return sorted(await store.load(EVENT, read_event), key=lambda kept: -kept.since)


async def kept_event(store: Store, event_id: str) -> KeptEvent | None:
    return next(iter(await store.load(EVENT + event_id, read_event, only=True)), None)


async def keep_event(store: Store, event: Event, epoch: int, organising: bool = False) -> None:
    if not await kept_event(store, event.id):
        fields = {"event": event.text, "since": epoch, "organising": organising}
        store.write(EVENT + event.id, json.dumps(fields, ensure_ascii=False))
