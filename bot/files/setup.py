"""What each game's scenario reader takes and gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.fleet.terms import Range
from rules.shipyard.design import Design


@dataclass(frozen=True, kw_only=True)
class Opening:
    """What the GM adds to a scenario in opening it."""

    designs: Sequence[Design] = ()  # the server's own
    range: Range | None = None
    surprise: bool = False


class Setup(NamedTuple):
    state: Any
    scripted: set[int]
