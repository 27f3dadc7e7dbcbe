"""Which numbered game is the daily of a date. Like the numbered games, this never changes."""

import re
from datetime import date, timedelta
from functools import cache
from itertools import islice

from wordarcade.errors import RefusedError
from wordarcade.play.setup import HIGHEST_NUMBER, KINDS, Kind, Setup
from wordarcade.race.letters import sequence
from wordarcade.race.rules import FEWEST_LETTERS
from wordarcade.words import dealing
from wordarcade.words.draw import Dice, Purpose

FIRST_DAILY = "2026-01-01"


def parse_day(day: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", day):
            return date.fromisoformat(day)
    except ValueError:
        pass
    raise RefusedError("A daily's date is a real date, written like 2027-01-31.")


def day_after(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


@cache
def playable_openings() -> frozenset[str]:
    """Common five-letter words with their letters sorted. Unlike the accepted list, frozen."""
    words = dealing.pool(1, FEWEST_LETTERS) + dealing.pool(2, FEWEST_LETTERS)
    return frozenset("".join(sorted(word)) for word in words)


def daily_setup(kind: Kind, day: str) -> Setup:
    """The options are the defaults, and WordRace's opening spells a common five-letter word."""
    dice = Dice(Purpose.DAILY, parse_day(day).toordinal(), KINDS.index(kind))
    while True:
        number = 1 + dice.below(HIGHEST_NUMBER)
        if kind != "race" or _opening(number) in playable_openings():
            return Setup(kind, number)


def _opening(number: int) -> str:
    return "".join(sorted(islice(sequence(number), FEWEST_LETTERS)))
