"""Which numbered game is the daily of a date. Like the numbered games, this never changes."""

import re
from datetime import date, timedelta

from wordarcade.core.setup import HIGHEST_NUMBER, Kind, Setup
from wordarcade.errors import RefusedError
from wordarcade.games import GAMES, KINDS
from wordarcade.records.record import Record
from wordarcade.words.dictionary import DICTIONARY
from wordarcade.words.draw import Dice

FIRST_DAILY = "2026-01-01"
_DAILY_DRAWS = 7
_WIDEST_ZONE_GAP = 2
"""Days: clocks around the world differ by up to 26 hours."""


def parse_day(day: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", day):
            return date.fromisoformat(day)
    except ValueError:
        pass
    raise RefusedError("A daily's date is a real date, written like 2027-01-31.")


def day_after(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def daily_setup(kind: Kind, day: str) -> Setup:
    """A daily is played with the default settings."""
    spec, dice = GAMES[kind], Dice(_DAILY_DRAWS, parse_day(day).toordinal(), KINDS.index(kind))
    while not spec.suits_daily(number := 1 + dice.below(HIGHEST_NUMBER), DICTIONARY):
        pass
    return spec.setup(number)


def genuine_daily(record: Record, today: str) -> str:
    """The date of the daily that a challenge is on, if any. It may be tomorrow's, from the east."""
    is_out = FIRST_DAILY <= record.daily <= day_after(today, _WIDEST_ZONE_GAP)
    genuine = is_out and daily_setup(record.setup.kind, record.daily) == record.setup
    return record.daily if genuine else ""
