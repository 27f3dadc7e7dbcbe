"""A stored digest of the history, so that the home screen need not read it all.

It is derived: whatever changes the history removes it, and a missing or unreadable one is rebuilt.
"""

import re
from typing import NamedTuple

from wordarcade.play.setup import KINDS
from wordarcade.records.record import Record
from wordarcade.records.store import GAME, SUMMARY, Store
from wordarcade.stats.standings import Standings, build_standings, day_before

_LINE = re.compile(r"(\d{1,9}) (\d{1,9}) (\d{1,9}) (\d{1,9}) (\d{1,9}) ([\d-]{0,10})", re.ASCII)


class Summary(NamedTuple):
    played: int
    race: int
    storm: int
    timed: int
    """The best score of each game, or 0."""
    streak: int
    streak_end: str

    def streak_on(self, today: str) -> int:
        """A streak lasts through the day after its end, which can still extend it."""
        return self.streak if self.streak_end >= day_before(today) else 0


def _summarise(standings: Standings) -> Summary:
    kinds = standings["kinds"]
    race, storm, timed = (max(kinds[kind]["best"], default=0) for kind in KINDS)
    played = sum(standing["played"] for standing in kinds.values())
    return Summary(played, race, storm, timed, standings["streak"], standings["streakEnd"])


def refresh_summary(store: Store, history: list[Record]) -> Standings:
    standings = build_standings(history)
    if history:
        store.write(SUMMARY, " ".join(map(str, _summarise(standings))))
    return standings


async def load_summary(store: Store) -> Summary:
    match = _LINE.fullmatch(await store.text(SUMMARY))
    if not match:
        return _summarise(refresh_summary(store, await store.records(GAME)))
    played, race, storm, timed, streak = map(int, match.groups()[:5])
    return Summary(played, race, storm, timed, streak, match[6])
