"""Excel's two formats. A workbook can be a bomb: read one only in a worker process."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from bot.files.ships.grid import MAX_COLUMNS, MAX_ROWS, Cell, Formula, Sheet, filled_rows
from rules.refusal import Refusal

MAX_UNPACKED = 20 * 2**20
# openpyxl steps through every gap up to a saved cell, even an empty one. This allows for a few
# stray ones, as far as Excel's last row and column.
MAX_SPREAD = 2_000_000

_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    """By content: a CSV is often named .xls, and the other way round."""
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes) -> list[Sheet]:
    """The sheets that are not hidden."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl would not keep
            return _xlsx(data) if data.startswith(_ZIP) else _xls(data)
    except (Refusal, MemoryError):
        raise
    except Exception:  # on a damaged file, either library can raise anything at all
        raise Refusal("list-damaged") from None


def _xlsx(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import, and a text file needs none of it

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never gives more than the size declared, so a false one gains nothing.
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise Refusal("list-unpacks-too-big", limit=MAX_UNPACKED // 2**20)
        if not any(name.endswith("workbook.xml") for name in archive.namelist()):
            raise Refusal("list-other-format")
    # openpyxl gives either results or formulas, and it takes both to see a missing result.
    results, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=solved, keep_links=False)
        for solved in (True, False)
    )
    return [
        Sheet(sheet.title, filled_rows(_xlsx_rows(sheet, written)))
        for sheet, written in zip(results.worksheets, formulas.worksheets, strict=True)
        if sheet.sheet_state == "visible"
    ]


def _xlsx_rows(results: Any, formulas: Any) -> Iterator[list[Cell]]:
    # The size that a sheet declares is often wrong, and rows would be cut or padded to it.
    results.reset_dimensions()
    written = enumerate(formulas.iter_rows(max_row=MAX_ROWS, max_col=MAX_COLUMNS), 1)
    spread = 0
    for number, row in enumerate(results.iter_rows(), 1):
        spread += len(row) or 1
        if spread > MAX_SPREAD:
            raise Refusal("list-too-spread", rows=MAX_ROWS, columns=MAX_COLUMNS)
        if not row:  # there can be a million of these
            yield []
            continue
        cells = [_cell(cell.value) for cell in row]
        # Saved with no value: a formatted cell or an unsolved formula. The gaps between saved
        # cells have no column, and a formula that comes to empty text has the type "str".
        saved = (cell for cell in row[:MAX_COLUMNS] if hasattr(cell, "column"))
        blank = [c.column - 1 for c in saved if c.value is None and c.data_type != "str"]
        if blank:  # only then is it worth reading the sheet a second time
            sources = next((found for at, found in written if at == number), ())
            for index in blank:
                if index < len(sources) and sources[index].data_type == "f":
                    cells[index] = Formula.UNSOLVED
        yield cells


def _cell(value: object) -> Cell:
    if isinstance(value, str | int | float):
        return value
    return "" if value is None else str(value)


def _xls(data: bytes) -> list[Sheet]:
    import xlrd

    def cell(found: Any) -> Cell:
        # xlrd gives all three of these as plain numbers.
        if found.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[found.value])
        if found.ctype == xlrd.XL_CELL_DATE:
            return str(xlrd.xldate_as_datetime(found.value, book.datemode))
        return bool(found.value) if found.ctype == xlrd.XL_CELL_BOOLEAN else _cell(found.value)

    book = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=io.StringIO())
    return [
        Sheet(sheet.name, filled_rows([*map(cell, row)] for row in sheet.get_rows()))
        for sheet in book.sheets()
        if not sheet.visibility
    ]
