"""A game's ladder of named ranks. docs/ranks.md says how the thresholds are set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Rank(NamedTuple):
    step: int
    """0 is the lowest. A step takes the same skill under every setting, so steps compare."""
    name: str
    symbol: str
    least: int
    """The score that earns it."""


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


def rank_at(ranks: Sequence[Rank], score: int) -> Rank | None:
    return next((rank for rank in reversed(ranks) if score >= rank.least), None)
