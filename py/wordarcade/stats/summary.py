"""A stored digest of the history, so that the home screen need not read it all.

It is derived: whatever changes the history removes it, and a missing or unreadable one is rebuilt.
"""

import re
from typing import NamedTuple

from wordarcade.play.setup import KINDS
from wordarcade.records.record import Record
from wordarcade.records.store import GAME, SUMMARY, Store
from wordarcade.stats.dailies import latest_streak, still_going, streak_by
from wordarcade.stats.standings import Standings, build_standings

_LINE = re.compile(r"(\d{1,9}) (\d{1,9}) (\d{1,9}) (\d{1,9}) (\d{1,9}) ([\d-]{0,10})", re.ASCII)


class Summary(NamedTuple):
    played: int
    race: int
    storm: int
    timed: int
    """The best score of each game, or 0."""
    streak: int
    streak_end: str


def refresh_summary(store: Store, history: list[Record], standings: Standings) -> Summary:
    race, storm, timed = (max(standings["kinds"][kind]["best"], default=0) for kind in KINDS)
    summary = Summary(len(history), race, storm, timed, *latest_streak(history))
    if history:
        store.write(SUMMARY, " ".join(map(str, summary)))
    return summary


async def load_summary(store: Store) -> Summary:
    match = _LINE.fullmatch(await store.text(SUMMARY))
    if not match:
        history = await store.records(GAME)
        return refresh_summary(store, history, build_standings(history))
    played, race, storm, timed, streak = map(int, match.groups()[:5])
    return Summary(played, race, storm, timed, streak, match[6])


async def streak_on(today: str, summary: Summary, store: Store) -> int:
    if summary.streak_end > today:
        # A friend sent tomorrow's daily, or the device's date has gone back.
        return streak_by(today, await store.records(GAME))[0]
    return still_going(summary.streak, summary.streak_end, today)
