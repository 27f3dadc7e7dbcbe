"""A model player: a skill, a vocabulary and a typing pace. Only `build.py ranks` uses one."""

from collections.abc import Mapping
from random import Random
from zlib import crc32

_KNOWN_AT_LEVEL = {
    0: (0.5, 0.9),
    1: (1, 1),
    2: (0.85, 1),
    3: (0.6, 0.98),
    4: (0.35, 0.9),
    5: (0.15, 0.75),
}
"""The share that a newcomer knows, and an expert. Level 0 is short words, long ones and plurals."""


class Player:
    def __init__(self, skill: float, levels: Mapping[str, int]) -> None:
        """`levels` has every word that might be known, with its vocabulary level or 0."""
        self.skill = skill
        """From 0, a newcomer on a phone, to 1, an expert at a keyboard."""
        self.dice = Random(0)
        self.words = {
            word: level
            for word, level in levels.items()
            if crc32(word.encode()) / 2**32 < self.trait(*_KNOWN_AT_LEVEL[level])
        }

    def trait(self, newcomer: float, expert: float) -> float:
        return newcomer + self.skill * (expert - newcomer)

    def happens(self, chance: float) -> bool:
        return self.dice.random() < chance

    def pause(self, typical: float) -> int:
        """Milliseconds. As with people, a few pauses are much longer than most."""
        return round(typical * self.dice.lognormvariate(0, 0.45))

    def typing(self, keys: int) -> int:
        return self.pause(keys * self.trait(600, 170))
