"""One figure of a benchmark, with its target if it has one."""

from typing import NamedTuple


class Measure(NamedTuple):
    name: str
    value: float
    unit: str
    target: float | None
    at_most: bool = True
    detail: str = ""

    @property
    def met(self) -> bool:
        if self.target is None:
            return True
        return self.value <= self.target if self.at_most else self.value > self.target
