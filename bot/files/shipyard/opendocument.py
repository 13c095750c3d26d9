"""LibreOffice's .ods."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from bot.files.shipyard.grid import Cell, Formula, Merge, Sheet, Spread, filled_rows

MEDIA_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_ROW_GROUPS = {f"{_TABLE}table-{name}" for name in ("rows", "header-rows", "row-group")}
_SPACES = {f"{_TEXT}{name}" for name in ("s", "tab", "line-break")}


def read_content(content: bytes) -> list[Sheet]:
    """The sheets of a content.xml that are not hidden."""
    root, spread = fromstring(content), Spread()
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    sheets = []
    for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            merges: list[Merge] = []
            rows = filled_rows(_rows(table, merges, spread))
            sheets.append(Sheet(table.get(f"{_TABLE}name", ""), rows, merges=merges))
    return sheets


def _rows(table: Element, merges: list[Merge], spread: Spread) -> Iterator[list[Cell]]:
    """A sheet ends in a million empty rows, saved as one: they count only before a filled one."""
    number, gap = 1, 0
    for row in _row_elements(table):
        repeats = _count(row, "number-rows-repeated")
        cells = _cells(row, number, merges, spread)
        number += repeats
        if not cells:
            gap += repeats
            continue
        spread.add(gap + (repeats - 1) * len(cells))
        yield from [[]] * gap + [cells] * repeats
        gap = 0


def _row_elements(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag == f"{_TABLE}table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _row_elements(child)


def _cells(row: Element, number: int, merges: list[Merge], spread: Spread) -> list[Cell]:
    """Up to the last that is filled."""
    cells: list[Cell] = []
    index = 0
    for element in row:
        repeats = _count(element, "number-columns-repeated")
        value = _value(element) if element.tag == f"{_TABLE}table-cell" else ""
        if value != "":
            spread.add(index + repeats - len(cells))
            cells += [""] * (index - len(cells)) + [value] * repeats
            down, across = (_count(element, f"number-{way}-spanned") for way in ("rows", "columns"))
            if down > 1 or across > 1:
                merges += [
                    Merge(top=number, bottom=number + down - 1, left=left, right=left + across - 1)
                    for left in range(index, index + repeats)
                ]
        index += repeats
    return cells


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(f"{_TABLE}{attribute}", 1)))


def _value(cell: Element) -> Cell:
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "currency", "percentage"):
        return float(cell.attrib[f"{_OFFICE}value"])
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value") in ("true", "1")
    if kind in ("date", "time"):  # as it is shown, a date could pass for a number
        return cell.attrib[f"{_OFFICE}{kind}-value"]
    paragraphs = cell.findall(f"{_TEXT}p")  # not those of a comment, which lie deeper
    if kind is None and not paragraphs and f"{_TABLE}formula" in cell.attrib:
        return Formula.UNSOLVED
    return cell.get(f"{_OFFICE}string-value") or "\n".join(map(_text, paragraphs))


def _text(element: Element) -> str:
    if element.tag in _SPACES:
        return " "
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
