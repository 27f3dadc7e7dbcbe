"""Which numbered game is the daily of a date. Like the numbered games, this never changes."""

import re
from datetime import date, timedelta

from wordarcade.core.setup import HIGHEST_NUMBER, Kind, Setup
from wordarcade.errors import RefusedError
from wordarcade.games import GAMES, KINDS
from wordarcade.words.dictionary import DICTIONARY
from wordarcade.words.draw import Dice

FIRST_DAILY = "2026-01-01"
_DAILY_DRAWS = 7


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
