"""The link in which a player sends back an event's games, or one game on a word list.

It holds the event or the list too, so that it makes a board in any browser.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.records.challenge import Challenge, bare_line, play_again
from wordarcade.records.options import clean_name
from wordarcade.records.packing import newer_link, pack, unpack
from wordarcade.records.record import Record, decode_record
from wordarcade.together.event import MOST_GAMES, Event, parse_event

RESULT = "#/result/"
_NOUN = "result"
_DELAY = re.compile("[A-Z]{3}")
"""Most delays have three digits. Words and delays pack tighter apart than in turns."""
_DELAYS_FOLLOW = "\t"


class SentResult(NamedTuple):
    event: Event | None
    games: list[Challenge]


def result_link(event: Event, name: str, sender: str, goes: list[Record]) -> str:
    lines, delays = [], []
    for go in goes:
        moves = go.require_replay()
        lines.append(bare_line(replace(go, moves=_DELAY.sub(" ", moves)), sender))
        delays += _DELAY.findall(moves)
    text = "\n".join((event.text, "", clean_name(name), *lines))
    return RESULT + pack(text, _DELAYS_FOLLOW + "".join(delays) if delays else "")


def _with_delays(records: list[Record], delays: str) -> list[Record]:
    """A gap that is left without a delay makes its moves unreadable, which replaying reports."""
    found = (delay[0] for delay in _DELAY.finditer(delays))
    return [
        replace(
            record, moves=record.moves and re.sub(" ", lambda _: next(found, " "), record.moves)
        )
        for record in records
    ]


def _check_games(event: Event | None, records: list[Record]) -> None:
    setups = {record.setup for record in records}
    expected = setups <= set(event.games) if event else len(setups) == 1
    if not (expected and 0 < len(records) == len(setups)):
        raise DamagedError("its games are not those of its event")
    if len({record.id for record in records}) > 1:
        raise DamagedError("its games are by different players")


def decode_result(packed: str) -> SentResult:
    """Plays every game again, and looks up every word that scored."""
    *about, sent = unpack(packed, _NOUN).split("\n\n", 1)
    sent, _, delays = sent.partition(_DELAYS_FOLLOW)
    name, *lines = sent.split("\n", MOST_GAMES)
    try:
        event = parse_event(about[0]) if about else None
        records = _with_delays(list(map(decode_record, lines)), delays)
        _check_games(event, records)
        games = [play_again(clean_name(name), record, judged=True) for record in records]
    except NewerError as error:
        raise newer_link(_NOUN) from error
    except DamagedError as error:
        raise RefusedError(f"This result can't be counted: {error}.") from error
    return SentResult(event, games)
