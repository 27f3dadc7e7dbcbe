"""Where the player stands with the dailies of a day, and of a month."""

from datetime import date, timedelta
from typing import Literal, TypedDict

from wordarcade.play.daily import FIRST_DAILY, parse_day
from wordarcade.play.setup import KINDS, Kind
from wordarcade.records.links import daily_link
from wordarcade.records.record import Record


class DailyState(TypedDict):
    kind: Kind
    link: str
    state: Literal["open", "begun", "done"]
    score: int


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


def build_month(
    month: str, today: str, history: list[Record], saves: list[Record], streak: int
) -> Month:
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
