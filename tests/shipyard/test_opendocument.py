"""What is particular to an .ods."""

import pytest

from tests.shipyard.lists import FLEET, SPANISH, Xml, ods, read, refusal, unzipped, zipped

HEADER = ["name", "size", "power", "lasers", "custom"]


def cell(attributes, inside=""):
    return Xml(f"<t:table-cell {attributes}>{inside}</t:table-cell>")


def rows(repeats, inside=""):
    return Xml(f'<t:table-row t:number-rows-repeated="{repeats}">{inside}</t:table-row>')


def ones(repeats):
    return cell(f't:number-columns-repeated="{repeats}" o:value-type="float" o:value="1"')


def test_a_cell_is_its_value_and_not_its_comment_or_what_it_shows():
    name = "<o:annotation><x:p>Note</x:p></o:annotation><x:p>El<x:s/><x:span>Cid</x:span> II</x:p>"
    three = 't:number-columns-repeated="3" t:formula="of:=1+2" o:value-type="float" o:value="3"'
    yes = 'o:value-type="boolean" o:boolean-value="true"'
    row = [cell("", name), cell(three, "<x:p>3 t</x:p>"), cell(yes)]
    (ship,) = read(ods([HEADER, row])).designs
    assert (ship.name, ship.size, ship.lasers, ship.custom) == ("El Cid II", 3, 3, True)


def test_grouped_rows_are_read_and_hidden_sheets_are_not():
    group = [Xml("<t:table-row-group>"), *SPANISH[3:], Xml("</t:table-row-group>")]
    data = ods([*SPANISH[:3], *group], [HEADER, ["Secret", 3]], [], hidden=[2])
    assert read(data).designs == FLEET


DATE = cell('o:value-type="date" o:date-value="2026-03-01"', "<x:p>3</x:p>")
REFUSED = [
    (ods([HEADER, rows(3), ["A", "x"]]), "Row 5, column B (size): “x” is not a whole number."),
    (ods([HEADER, ["A", DATE]]), "“2026-03-01” is not a whole number."),
    (ods([HEADER, ["A", cell('t:formula="of:=1+2"')]]), "saved without a result"),
    (ods([HEADER, [ones(65)]]), "Cell BM2 is past the limit of 64 columns."),
    (ods([HEADER, rows(20000), [1]]), "Cell A20002 is too far down"),
    (ods([HEADER, [ones(10**12)]]), "far past the limit"),
    (ods([HEADER, rows(10**12, ones(1))]), "far past the limit"),
    (ods([HEADER, rows(10**12), [1]]), "far past the limit"),
    (ods(*[[rows(9000, ones(64))]] * 50), "far past the limit"),
    (ods(SPANISH, prologue=" " * 21 * 2**20), "past the limit of 20 MB"),
    (ods(SPANISH, prologue='<!DOCTYPE x [<!ENTITY a "aaaa">]>'), "I cannot open"),
    (zipped(unzipped(ods(SPANISH)) | {"content.xml": b"\x8f\x02"}), "or has a password"),
    (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), ".xls or .ods"),
]


@pytest.mark.parametrize(("data", "said"), REFUSED, ids=[said for _, said in REFUSED])
def test_an_ods_is_refused_as_any_workbook_is(data, said):
    assert said in refusal(data)
