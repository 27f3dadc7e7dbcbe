"""A game's ladder of named ranks. docs/ranks.md says how the thresholds are set."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

_LEAST = attrgetter("least")


class Rank(NamedTuple):
    step: int
    """0 is the lowest. A step takes the same skill under every setting, so steps compare."""
    name: str
    symbol: str
    least: int
    """The score that earns it."""


class Climb(NamedTuple):
    """Where a score stands on a ladder."""

    rank: Rank
    next: Rank | None


@dataclass(frozen=True)
class Ladder:
    symbols: Mapping[str, str]
    """An emoji for each rank's name, lowest first."""
    thresholds: Mapping[tuple[int, ...], Sequence[int]]
    """By the values of `rules`: the scores that earn the ranks above the lowest."""
    rules: tuple[str, ...] = ()
    """The rule settings that move the thresholds. Any other leaves them as they are."""

    def ranks(self, settings: Mapping[str, int]) -> list[Rank]:
        scores = (0, *self.thresholds[tuple(settings[rule] for rule in self.rules)])
        named = zip(self.symbols.items(), scores, strict=True)
        return [Rank(step, *title, least) for step, (title, least) in enumerate(named)]


def climb_at(ranks: Sequence[Rank], score: int) -> Climb | None:
    if not ranks:
        return None
    above = bisect_right(ranks, score, lo=1, key=_LEAST)
    return Climb(ranks[above - 1], ranks[above] if above < len(ranks) else None)


def rank_at(ranks: Sequence[Rank], score: int) -> Rank | None:
    climb = climb_at(ranks, score)
    return climb.rank if climb else None
