"""The link in which a player sends back an event's games, or one game on a word list.

It holds the event or the list too, so that it makes a board in any browser.
"""

from typing import NamedTuple

from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.records.challenge import Challenge, bare_line, play_again
from wordarcade.records.options import clean_name
from wordarcade.records.packing import newer_link, pack, unpack
from wordarcade.records.record import Record, decode_record
from wordarcade.together.event import MOST_GAMES, Event, parse_event

RESULT = "#/result/"
_NOUN = "result"


class SentResult(NamedTuple):
    event: Event | None
    games: list[Challenge]


def result_link(event: Event, name: str, sender: str, goes: list[Record]) -> str:
    lines = "\n".join(bare_line(go, sender) for go in goes)
    return RESULT + pack(f"{event.text}\n\n{clean_name(name)}\n{lines}")


def _check_games(event: Event | None, records: list[Record]) -> None:
    setups = {record.setup for record in records}
    expected = setups <= set(event.games) if event else len(setups) == 1
    if not (expected and 0 < len(records) == len(setups)):
        raise DamagedError("its games are not those of its event")
    if len({record.id for record in records}) > 1:
        raise DamagedError("its games are by different players")


def decode_result(packed: str) -> SentResult:
    """Plays every game again, and looks up every word that scored."""
    about, _, sent = unpack(packed, _NOUN).rpartition("\n\n")
    name, *lines = sent.split("\n", MOST_GAMES)
    try:
        event = parse_event(about) if about else None
        records = list(map(decode_record, lines))
        _check_games(event, records)
        games = [play_again(clean_name(name), record, judged=True) for record in records]
    except NewerError as error:
        raise newer_link(_NOUN) from error
    except DamagedError as error:
        raise RefusedError(f"This result can't be counted: {error}.") from error
    return SentResult(event, games)
