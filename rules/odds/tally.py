"""What many runs of a battle add up to, and how far each figure can be trusted."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

# Margins are those of 95% confidence.
_Z = 1.96
FATES = ("disabled", "destroyed", "escaped")


class Estimate(NamedTuple):
    value: float
    margin: float


def share(count: int, runs: int) -> Estimate:
    """With Agresti and Coull's margin, which does not call a thing certain for never seeing it."""
    padded = runs + _Z**2
    centre = (count + _Z**2 / 2) / padded
    return Estimate(count / runs, _Z * math.sqrt(centre * (1 - centre) / padded))


def mean(seen: Counter[int]) -> Estimate:
    runs = seen.total()
    total = sum(value * times for value, times in seen.items())
    squares = sum(value**2 * times for value, times in seen.items())
    variance = (runs * squares - total**2) / (runs * max(runs - 1, 1))
    return Estimate(total / runs, _Z * math.sqrt(variance / runs))


@dataclass
class Tally:
    """Counts alone, so that tallies add up to the same in any order."""

    winners: Counter[str | None] = field(default_factory=Counter)  # None for a draw
    lengths: Counter[int] = field(default_factory=Counter)  # of the runs that ended in time
    # By unit and by figure, how often each final value came up. A fate is 0 or 1.
    figures: dict[int, dict[str, Counter[int]]] = field(default_factory=dict)
    dice: int = 0
    work: int = 0

    def record(self, unit: int, figures: Mapping[str, int]) -> None:
        if unit not in self.figures:
            self.figures[unit] = {name: Counter() for name in figures}
        seen = self.figures[unit]
        for name, value in figures.items():
            seen[name][value] += 1

    def add(self, other: "Tally") -> None:
        self.winners += other.winners
        self.lengths += other.lengths
        self.dice += other.dice
        self.work += other.work
        for unit, figures in other.figures.items():
            for name, seen in figures.items():
                self.figures.setdefault(unit, {}).setdefault(name, Counter()).update(seen)

    @property
    def runs(self) -> int:
        return self.winners.total()

    @property
    def unfinished(self) -> Estimate:
        """The part of the draws in which the turns ran out."""
        return share(self.runs - self.lengths.total(), self.runs)

    @property
    def margin(self) -> float:
        """The widest margin of any outcome."""
        return max(self.chance(winner).margin for winner in self.winners)

    def chance(self, winner: str | None) -> Estimate:
        return share(self.winners[winner], self.runs)

    def estimates(self, unit: int) -> dict[str, Estimate]:
        """The mean of each of a unit's figures, and the share of each fate."""
        return {
            name: share(seen[1], self.runs) if name in FATES else mean(seen)
            for name, seen in self.figures[unit].items()
        }

    def length(self, quantile: float) -> int:
        """The turns within which this part of the finished runs ended."""
        lengths = sorted(self.lengths.elements())
        return lengths[max(math.ceil(quantile * len(lengths)), 1) - 1]
