"""Commands behind the home screen."""

from typing import TypedDict

from wordarcade.core.setup import Kind
from wordarcade.games import KINDS
from wordarcade.records import store as keys
from wordarcade.records.links import stored_link
from wordarcade.records.record import Record
from wordarcade.session.daily import daily_setup, day_after
from wordarcade.session.notebook import Notebook
from wordarcade.session.session import Session
from wordarcade.stats.dailies import DailyState, counted_days, daily_states
from wordarcade.stats.summary import load_summary, streak_on

_SHOWN = 2
"""Unfinished games, those played last. The rest are folded, so that the dailies stay in view."""


class Unfinished(TypedDict):
    ref: str
    link: str
    kind: Kind
    number: int
    daily: str
    listName: str | None
    label: str
    score: int
    folded: bool


class Home(TypedDict):
    today: str
    dailies: list[DailyState]
    streak: int
    missedDay: str
    """Yesterday, if one of its dailies would still keep a streak alive."""
    played: int
    bests: dict[Kind, int]
    unfinished: list[Unfinished]
    noted: int
    due: int
    """How many words the notebook has, and how many of them are due for practice."""


def _unfinished(record: Record, folded: bool) -> Unfinished:
    return {
        "ref": record.ref,
        "link": stored_link(record),
        "kind": record.setup.kind,
        "number": record.setup.number,
        "daily": record.daily,
        "listName": record.list_name,
        "label": "Challenge" if record.rival else "From a review" if record.practice else "",
        "score": record.score,
        "folded": folded,
    }


async def _finished_dailies(session: Session, day: str) -> list[Record]:
    done = []
    for kind in KINDS:
        done += await session.store.records(f"{keys.GAME}{daily_setup(kind, day).code}:")
    return done


async def home(session: Session, today: str) -> Home:
    await session.load_options()
    summary = await load_summary(session.store)
    saves = await session.saves.discard_unplayed(await session.saves.unfinished(), today)
    # By when they began, so that resuming one never reorders the list under a finger.
    newest_first = sorted(saves, key=lambda record: (record.started, record.id), reverse=True)
    done = await _finished_dailies(session, today) if summary.played else []
    before = day_after(today, -2)
    missed = summary.streak_end == before
    if (summary.streak_end, summary.streak) == (today, 1):
        missed = before in counted_days(await _finished_dailies(session, before))
    notebook = await Notebook.load(session.store)
    return {
        "today": today,
        "dailies": daily_states(today, done, saves),
        "streak": await streak_on(today, summary, session.store),
        "missedDay": day_after(today, -1) if missed else "",
        "played": summary.played,
        "bests": summary.bests,
        "unfinished": [
            _unfinished(record, record not in saves[-_SHOWN:]) for record in newest_first
        ],
        "noted": len(notebook.notes),
        "due": len(notebook.due(today)),
    }


async def discard(session: Session, ref: str) -> None:
    session.saves.discard(ref)


async def follow_date(session: Session, today: str) -> None:
    """The date has changed while a screen was open."""
    session.today = today
