"""What each game's scenario reader takes and gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from bot.table.game import S
from rules.fleet.terms import Range
from rules.shipyard.design import Design


@dataclass(frozen=True, kw_only=True)
class Opening:
    """What the GM adds to a scenario in opening it."""

    designs: Sequence[Design] = ()  # the server's own
    range: Range | None = None
    surprise: bool = False
    ambush: str | None = None
    language: str = "en"  # in which stock crew and weapons are named


class Setup(NamedTuple, Generic[S]):
    state: S
    scripted: set[int]


class ScenarioFormat(Protocol[S]):
    """One game's part of a scenario: all of it but `title` and `game`."""

    def read(self, data: dict[str, Any], opening: Opening) -> Setup[S]: ...

    def write(self, state: S) -> dict[str, Any]: ...
