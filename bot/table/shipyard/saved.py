"""Designs as they come out of the store."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar, overload

from bot.store.designs import DesignRow
from bot.table.formats import readable
from rules.shipyard.design import Design

T = TypeVar("T")

# Stored with every design and blueprint. A new field with a default needs no new format.
FORMAT = 1


class Saved(NamedTuple):
    id: int
    author: int
    design: Design
    revision: int = 0  # a later save of any design has a greater one


def design_of(row: DesignRow) -> Design:
    return Design.model_validate_json(readable(row.design, row.format, FORMAT))


def saved_of(row: DesignRow) -> Saved:
    return Saved(row.id, row.author, design_of(row), row.revision)


class ParsedOnUse(Sequence[T]):
    """Parsing a full catalogue, or pickling it once parsed, would hold up every other request."""

    def __init__(self, rows: Sequence[DesignRow], parse: Callable[[DesignRow], T]) -> None:
        self._rows, self._parse = rows, parse
        self._parsed: dict[int, T] = {}

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[T]: ...
    def __getitem__(self, index: int | slice) -> T | Sequence[T]:
        if isinstance(index, slice):
            return ParsedOnUse(self._rows[index], self._parse)
        if index not in self._parsed:
            self._parsed[index] = self._parse(self._rows[index])
        return self._parsed[index]
