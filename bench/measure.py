"""One figure of a benchmark, with its target."""

from typing import NamedTuple


class Measure(NamedTuple):
    name: str
    value: float
    unit: str
    target: float
    at_most: bool = True
    detail: str = ""

    @property
    def met(self) -> bool:
        return self.value <= self.target if self.at_most else self.value > self.target
