"""Bests, recent scores and ratings. Every `history` here is oldest first."""

from collections.abc import Iterator
from typing import TypedDict

from wordarcade.core.setup import Kind, Setup
from wordarcade.games import GAMES, KINDS
from wordarcade.records.record import Record

DECAY = 0.93


class Standing(TypedDict):
    kind: Kind
    played: int
    won: int
    best: list[int]
    recent: list[int]
    """Latest first."""
    rating: float | None


class Standings(TypedDict):
    kinds: dict[Kind, Standing]
    overall: float | None
    """The mean of the ratings in the game's family."""
    provisional: bool
    """Whether a game of the family has no rating yet."""


def rated(history: list[Record]) -> list[Record]:
    """Two tabs or devices can each hold a first attempt at one game: the earlier one counts."""
    firsts = {record.setup: record for record in reversed(history) if record.eligible}
    return [record for record in history if firsts.get(record.setup) is record]


def bests_by_setting(counted: list[Record]) -> list[Record]:
    """The highest score for each game and set of options; the earliest of a tie."""
    bests: dict[Setup, Record] = {}
    for record in counted:
        setting = record.setup._replace(number=0)
        if setting not in bests or record.score > bests[setting].score:
            bests[setting] = record
    return [bests[setting] for setting in sorted(bests)]


def ratings(scores: list[int]) -> Iterator[float]:
    """The rating after each game: a mean in which a game weighs 93% of the next."""
    total = weight = 0.0
    for score in scores:
        total, weight = DECAY * total + score, DECAY * weight + 1
        yield total / weight


def of_kind(history: list[Record], kind: Kind) -> list[Record]:
    """Games on somebody's own list are no measure of the game itself."""
    return [each for each in history if each.setup.kind == kind and not each.setup.word_list]


def _standing(kind: Kind, games: list[Record]) -> Standing:
    scores = [record.score for record in rated(games)]
    whole = [record for record in games if not record.practice]
    return {
        "kind": kind,
        "played": len(games),
        "won": sum(record.won for record in whole),
        "best": sorted(scores, reverse=True)[:3],
        "recent": [record.score for record in whole[:-4:-1]],
        "rating": [None, *ratings(scores)][-1],
    }


def build_standings(history: list[Record], kind: Kind) -> Standings:
    kinds = {each: _standing(each, of_kind(history, each)) for each in KINDS}
    related = family.kinds if (family := GAMES[kind].family) else ()
    found = [rating for each in related if (rating := kinds[each]["rating"]) is not None]
    return {
        "kinds": kinds,
        "overall": sum(found) / len(found) if found else None,
        "provisional": 0 < len(found) < len(related),
    }
