"""Where the player stands with the dailies of a day and of a month, and their streak."""

import re
from datetime import date, timedelta
from typing import Literal, TypedDict

from wordarcade.core.setup import Kind
from wordarcade.games import KINDS
from wordarcade.records.links import daily_link
from wordarcade.records.record import Record
from wordarcade.session.daily import FIRST_DAILY, day_after, parse_day


class DailyState(TypedDict):
    kind: Kind
    link: str
    state: Literal["open", "begun", "done"]
    score: int


class DailyRun(TypedDict):
    streak: int
    """0 unless this game is the latest day of a streak that is still going."""
    next: DailyState | None
    """A daily that is still to be finished."""


class Day(TypedDict):
    day: str
    dailies: list[DailyState]
    """Empty for a day that has not come."""


class Month(TypedDict):
    month: str
    previous: str
    following: str
    """Empty where there are no dailies."""
    offset: int
    """How many days after a Monday the month starts."""
    days: list[Day]
    streak: int


def _counts(record: Record) -> bool:
    """A daily counts for its date if begun by the end of the next one: a flight can skip a date."""
    return bool(record.daily) and record.day <= day_after(record.daily, 1)


def counted_days(history: list[Record]) -> set[str]:
    return {record.daily for record in history if _counts(record)}


def latest_streak(history: list[Record]) -> tuple[int, str]:
    days = counted_days(history)
    end = day = max(days, default="")
    length = 0
    while day in days:
        length, day = length + 1, day_after(day, -1)
    return length, end


def still_going(length: int, end: str, today: str) -> int:
    """A streak lasts through the day after its end, which can still extend it."""
    return length if end >= day_after(today, -1) else 0


def streak_by(today: str, history: list[Record]) -> tuple[int, str]:
    """The length of the streak that is going on `today`, or 0, and the last day that counted."""
    length, end = latest_streak([record for record in history if record.daily <= today])
    return still_going(length, end, today), end


def run_of(record: Record, history: list[Record], today: str) -> DailyRun:
    """Where finishing the daily `record` leaves the player."""
    length, end = streak_by(today, history)
    in_streak = _counts(record) and length and day_after(end, -length) < record.daily <= end
    # Only a player who has just gone back to an old date is led on to more of that date.
    day = record.daily if record.day == today and not _counts(record) else today
    following = next(
        (one for one in daily_states(day, history, []) if one["state"] != "done"), None
    )
    if following and day == today:
        # With no date in it, the link is still today's after a night on the screen.
        following["link"] = daily_link(following["kind"], "")
    return {"streak": length if in_streak else 0, "next": following}


def daily_states(day: str, history: list[Record], saves: list[Record]) -> list[DailyState]:
    states: list[DailyState] = []
    for kind in KINDS:
        done, begun = (
            [record for record in records if record.daily == day and record.setup.kind == kind]
            for records in (history, saves)
        )
        states.append(
            {
                "kind": kind,
                "link": daily_link(kind, day),
                "state": "done" if done else "begun" if begun else "open",
                "score": (done or begun)[0].score if done or begun else 0,
            }
        )
    return states


def build_month(month: str, today: str, history: list[Record], saves: list[Record]) -> Month:
    streak, _ = streak_by(today, history)
    if not re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])", month, re.ASCII):
        month = today[:7]
    month = max(FIRST_DAILY[:7], min(month, today[:7]))
    first = parse_day(f"{month}-01")
    after = date(first.year + first.month // 12, first.month % 12 + 1, 1)
    history = [record for record in history if record.daily.startswith(month)]
    days = [(first + timedelta(days)).isoformat() for days in range((after - first).days)]
    return {
        "month": month,
        "previous": (first - timedelta(1)).isoformat()[:7] if days[0] > FIRST_DAILY else "",
        "following": after.isoformat()[:7] if days[-1] < today else "",
        "offset": first.weekday(),
        "days": [
            {"day": day, "dailies": daily_states(day, history, saves) if day <= today else []}
            for day in days
        ],
        "streak": streak,
    }
