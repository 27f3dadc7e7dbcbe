"""A result, or a day's dailies, as a few lines that give no letter away."""

from typing import TypedDict

from wordarcade.core.game import Game
from wordarcade.errors import RefusedError
from wordarcade.games import KINDS
from wordarcade.records.record import Record
from wordarcade.session.daily import parse_day
from wordarcade.stats.dailies import streak_by
from wordarcade.wording import count

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Share(TypedDict):
    text: str
    link: str
    """Follows the site's own address."""


def _day_name(day: str) -> str:
    date = parse_day(day)
    return f"{date.day} {_MONTHS[date.month - 1]} {date.year}"


def _edition(record: Record) -> str:
    if record.word_list:
        return f"“{record.word_list.name}”"
    return f"daily, {_day_name(record.daily)}" if record.daily else f"No. {record.setup.number:,}"


def _achievement(record: Record) -> str:
    rank = record.rank
    parts = [f"{rank.symbol} {rank.name}"] if rank else []
    return " · ".join([*parts, count(record.score, "point"), *record.remarks()])


def share_text(record: Record, game: Game, dare: bool = False) -> str:
    """At most five lines, which leaves one for the link."""
    title = f"{record.spec.title} {_edition(record)}" + (": can you beat this?" if dare else "")
    return "\n".join([title, _achievement(record), *record.spec.ending(game).picture])


def dailies_done(day: str, history: list[Record]) -> list[Record]:
    """The player's first go at each of a day's dailies that they have finished."""
    firsts = {record.setup.kind: record for record in reversed(history) if record.daily == day}
    return [firsts[kind] for kind in KINDS if kind in firsts]


def day_share(day: str, history: list[Record]) -> Share:
    title, done = f"Word Arcade, {_day_name(day)}", dailies_done(day, history)
    if not done:
        raise RefusedError("Finish one of that day's dailies, and then you can share it.")
    lines = [title, *(f"{record.spec.title}: {_achievement(record)}" for record in done)]
    streak, end = streak_by(day, history)
    if streak > 1 and end == day:
        lines.append(f"📅 {streak}-day streak")
    return {"text": "\n".join(lines), "link": ""}
