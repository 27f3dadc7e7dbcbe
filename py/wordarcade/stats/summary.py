"""A stored digest of the history, so that the home screen need not read it all.

It is derived: whatever changes the history removes it, and a missing or unreadable one is rebuilt.
"""

import re
from string import digits
from typing import NamedTuple

from wordarcade.core.setup import Kind
from wordarcade.games import KINDS
from wordarcade.records.record import Record
from wordarcade.records.store import GAME, SUMMARY, Store
from wordarcade.stats.dailies import latest_streak, still_going, streak_by
from wordarcade.stats.standings import rated

_LINE = re.compile(rf"(?:\d{{1,9}} ){{{len(KINDS) + 2}}}[\d-]{{0,10}}", re.ASCII)


class Summary(NamedTuple):
    played: int
    bests: dict[Kind, int]
    """The best score of each game, or 0."""
    streak: int
    streak_end: str


def refresh_summary(store: Store, history: list[Record]) -> Summary:
    bests = dict.fromkeys(KINDS, 0)
    for record in rated(history):
        bests[record.setup.kind] = max(bests[record.setup.kind], record.score)
    streak = latest_streak(history)
    if history:
        store.write(SUMMARY, " ".join(map(str, (len(history), *bests.values(), *streak))))
    return Summary(len(history), bests, *streak)


async def load_summary(store: Store) -> Summary:
    line = await store.text(SUMMARY)
    if not _LINE.fullmatch(line):
        for outdated in await store.read(SUMMARY.rstrip(digits)):
            store.write(outdated, None)
        return refresh_summary(store, await store.records(GAME))
    *numbers, streak_end = line.split(" ")
    played, *bests, streak = map(int, numbers)
    return Summary(played, dict(zip(KINDS, bests, strict=True)), streak, streak_end)


async def streak_on(today: str, summary: Summary, store: Store) -> int:
    if summary.streak_end > today:
        # A friend sent tomorrow's daily, or the device's date has gone back.
        return streak_by(today, await store.records(GAME))[0]
    return still_going(summary.streak, summary.streak_end, today)
