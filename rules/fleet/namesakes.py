"""Telling apart the ships of one name, which only opposite sides of a challenge can have."""

from collections import Counter
from collections.abc import Mapping
from typing import Protocol

from rules.names import MAX_NAME, fold
from rules.viewer import Viewer


class OnASide(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def side(self) -> str: ...


def told_apart(known: Mapping[int, OnASide], viewer: Viewer) -> dict[int, str]:
    """New names, with their side after them. A viewer's own units keep theirs."""
    names = {id: fold(unit.name) for id, unit in known.items()}
    on_each_side = {(names[id], unit.side) for id, unit in known.items()}
    count = Counter(name for name, _ in on_each_side)
    return {
        id: _with_side(unit)
        for id, unit in known.items()
        if count[names[id]] > 1 and unit.side not in viewer.sides
    }


def _with_side(unit: OnASide) -> str:
    suffix = f" ({unit.side})"
    return unit.name[: MAX_NAME - len(suffix)] + suffix
