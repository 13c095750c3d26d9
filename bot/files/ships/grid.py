"""What every kind of ship list is first read into: rows of cells, within the limits."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple, TypeAlias

from rules.refusal import Refusal

MAX_COLUMNS = 64
MAX_DESIGNS = 2000
MAX_ROWS = 10_000  # room for the most designs, however they are spaced out
HEADER_WITHIN = 200  # rows that have something in them


class Formula(Enum):
    UNSOLVED = "="  # saved without its result


Cell: TypeAlias = str | float | bool | Formula


class Row(NamedTuple):
    number: int
    cells: list[Cell]

    def at(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    rows: list[Row]  # only those with something in them
    delimited: bool = False


def column_letters(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def filled_rows(rows: Iterable[Sequence[Cell]]) -> list[Row]:
    """Empty cells are no part of a list, however far out a spreadsheet has saved them."""
    kept = []
    for number, given in enumerate(rows, 1):
        if given.count("") == len(given):
            continue
        cells = [cell.strip() if isinstance(cell, str) else cell for cell in given]
        last = max((index for index, cell in enumerate(cells) if cell != ""), default=None)
        if last is None:
            continue
        cell = f"{column_letters(last)}{number}"
        if last >= MAX_COLUMNS:
            raise Refusal("list-too-wide", cell=cell, limit=MAX_COLUMNS)
        if number > MAX_ROWS:
            raise Refusal("list-too-tall", cell=cell, limit=MAX_ROWS, designs=MAX_DESIGNS)
        kept.append(Row(number, cells[: MAX_COLUMNS + 1]))
    return kept
