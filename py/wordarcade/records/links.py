"""The addresses that open a game."""

import re
from typing import NamedTuple, cast

from wordarcade.errors import RefusedError
from wordarcade.play.setup import Kind, Setup, parse_number
from wordarcade.records.record import Record

_LINK = re.compile(r"#/(?:(daily|challenge)/)?(race|storm|timed)(?:/(.*))?", re.DOTALL)
_STORED = "#/game/"
_RANGES = {"lengths": range(1, 6), "levels": range(1, 6), "all": range(2), "continue": range(2)}
_STRAY = ".,;:!?)]}>\"'/"


class Numbered(NamedTuple):
    kind: Kind
    number: int
    setup: Setup | None
    """Present when the link carries options."""


class Daily(NamedTuple):
    kind: Kind
    day: str


class Challenged(NamedTuple):
    packed: str


class Stored(NamedTuple):
    ref: str


def parse_link(link: str) -> Numbered | Daily | Challenged | Stored:
    if link.startswith(_STORED):
        return Stored(link.removeprefix(_STORED))
    match = _LINK.fullmatch(link)
    if not match:
        raise RefusedError("This link is cut off, or leads to no game.")
    kind, rest = cast(Kind, match[2]), match[3] or ""
    if match[1] == "challenge":
        return Challenged(rest)
    rest = rest.rstrip(_STRAY)
    if match[1] == "daily":
        return Daily(kind, rest)
    typed, _, query = rest.partition("?")
    number = parse_number(typed.replace("%20", " "))
    return Numbered(kind, number, _parse_options(number, query) if kind == "storm" else None)


def _parse_options(number: int, query: str) -> Setup | None:
    given = {}
    for name, _, value in (pair.partition("=") for pair in query.split("&")):
        if name in _RANGES:
            allowed = _RANGES[name]
            if value not in map(str, allowed):
                raise RefusedError(
                    f"In this link, “{name}” must be from {allowed[0]} to {allowed[-1]}."
                )
            given[name] = int(value)
    if not given:
        return None
    usual = Setup("storm", number)
    return usual._replace(
        lengths=given.get("lengths", usual.lengths),
        levels=given.get("levels", usual.levels),
        type_all=bool(given.get("all")),
        forgiving=bool(given.get("continue")),
    )


def numbered_link(setup: Setup, with_options: bool) -> str:
    link = f"#/{setup.kind}/{setup.number}"
    if setup.kind == "storm" and with_options:
        link += f"?lengths={setup.lengths}&levels={setup.levels}"
        link += f"&all={setup.type_all:d}&continue={setup.forgiving:d}"
    return link


def daily_link(kind: Kind, day: str) -> str:
    return f"#/daily/{kind}/{day}"


def challenge_link(kind: Kind, packed: str) -> str:
    return f"#/challenge/{kind}/{packed}"


def stored_link(record: Record) -> str:
    return _STORED + record.ref


def link_for_others(record: Record) -> str:
    """Played by its number, a daily would use up the friend's attempt without counting as one."""
    if record.daily:
        return daily_link(record.setup.kind, record.daily)
    return numbered_link(record.setup, with_options=True)
