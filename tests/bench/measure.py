"""Samples taken in turns, and the rows of the report."""

from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    """`faster` rows want baseline / ours to reach `must`; others want ours / baseline within it."""

    what: str
    ours: float
    baseline: float | None = None
    must: float | None = None
    faster: bool = False
    unit: str = "ms"

    @property
    def ratio(self):
        return self.baseline / self.ours if self.faster else self.ours / self.baseline

    @property
    def missed(self):
        if self.must is None:
            return False
        if self.baseline is None:
            return self.ours > self.must
        return self.ratio < self.must if self.faster else self.ratio > self.must

    def __str__(self):
        def amount(value):
            return f"{value:,.{2 if value < 10 else 0}f} {self.unit}"

        cells = [self.what, amount(self.ours), "", "", ""]
        if self.baseline is not None:
            cells[2:4] = amount(self.baseline), f"{self.ratio:.2f}x{' faster' * self.faster}"
        if self.must is not None:
            target = amount(self.must) if self.baseline is None else f"{self.must}x"
            cells[4] = f"{target}: {'MISSED' if self.missed else 'met'}"
        return f"| {' | '.join(cells)} |"


def medians(rounds, **samplers):
    """Takes the samplers in turns, there and back, so that a busy moment falls on all alike."""
    samples = {name: [] for name in samplers}
    order = list(samplers)
    for _ in range(rounds):
        for name in order:
            samples[name].append(samplers[name]())
        order.reverse()
    return {name: median(values) for name, values in samples.items()}
