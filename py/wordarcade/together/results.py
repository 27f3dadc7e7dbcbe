"""The link in which a player sends back an event's games.

It holds the event too, so that it makes a board in any browser.
"""

from typing import NamedTuple

from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.records.challenge import Challenge, bare_line, play_again
from wordarcade.records.options import clean_name
from wordarcade.records.packing import newer_link, pack, unpack
from wordarcade.records.record import Record, decode_record
from wordarcade.together.event import MOST_GAMES, Event, parse_event

_NOUN = "result"


class EventResult(NamedTuple):
    event: Event
    games: list[Challenge]


def result_link(event: Event, name: str, sender: str, goes: list[Record]) -> str:
    lines = "\n".join(bare_line(go, sender) for go in goes)
    packed = pack(f"{event.text}\n\n{clean_name(name)}\n{lines}")
    return f"#/result/{packed}"


def decode_result(packed: str) -> EventResult:
    """Plays every game again, and looks up every word that scored."""
    about, _, sent = unpack(packed, _NOUN).partition("\n\n")
    name, *lines = sent.split("\n", MOST_GAMES)
    try:
        event, records = parse_event(about), list(map(decode_record, lines))
        setups = {record.setup for record in records}
        if not records or len(setups) < len(records) or not setups <= set(event.games):
            raise DamagedError("its games are not those of its event")
        if len({record.id for record in records}) > 1:
            raise DamagedError("its games are by different players")
        games = [play_again(clean_name(name), record, judged=True) for record in records]
    except NewerError as error:
        raise newer_link(_NOUN) from error
    except DamagedError as error:
        raise RefusedError(f"This result can't be counted: {error}.") from error
    return EventResult(event, games)
