"""Merged cells, and ships that run across the columns."""

from itertools import zip_longest

import pytest

from tests.shipyard.lists import (
    FLEET,
    SPANISH,
    Xml,
    ods,
    read,
    refusal,
    strict,
    text,
    warnings,
    xls,
    xlsx,
)

SISTERS = [
    ["Nombre", "T", "A", "P", "Smi"],
    ["Castor", 7, 3, 9, 12],
    ["Pólux", 6, "", 8, ""],
    ["Helena", 5, "", 7, ""],
]
COVERED = Xml('<t:covered-table-cell o:value-type="float" o:value="1"/>')


def turned(rows):
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def spanning(value, **spans):
    attributes = " ".join(f't:number-{way}-spanned="{count}"' for way, count in spans.items())
    return Xml(f'<t:table-cell {attributes} o:value-type="float" o:value="{value}"/>')


def merge_in_xls(sheet):
    sheet.merged_ranges.extend([(1, 2, 2, 2), (1, 3, 4, 4)])


MERGED = {
    "xlsx": xlsx(SISTERS, merged=["C2:C3", "E2:E4"]),
    "strict": strict(xlsx(SISTERS, merged=["C2:C3", "E2:E4"])),
    "xls": xls(SISTERS, merge_in_xls),
    "ods": ods(
        [
            SISTERS[0],
            ["Castor", 7, spanning(3, rows=2), 9, spanning(12, rows=3)],
            ["Pólux", 6, COVERED, 8, COVERED],
            ["Helena", 5, "", 7, COVERED],
        ]
    ),
    "across": xlsx(turned(SISTERS), merged=["B3:C3", "B5:D5"]),
    "past the last ship": xlsx(SISTERS, merged=["C2:C3", "E2:E9"]),
}


@pytest.mark.parametrize("how", MERGED)
def test_a_merged_cell_holds_for_every_ship_that_it_spans(how):
    ships = read(MERGED[how])
    assert [(ship.armour, ship.tubes) for ship in ships.designs] == [(3, 12), (3, 12), (0, 12)]
    assert ships.remarks == []


def test_a_number_merged_across_holds_for_both_columns_but_a_subtitle_is_no_ship():
    rows = [["Nombre", "T", "P", "La"], ["Primera división"], ["Castor", 7, 7]]
    data = xlsx(rows, merged=["A2:D2", "C3:D3"])
    assert [(ship.power, ship.lasers) for ship in read(data).designs] == [(7, 7)]
    assert warnings(data) == ["Row 2: “Primera división” is skipped, as it is not a ship."]


def test_a_header_of_two_rows_is_read_through_its_merged_cells():
    rows = [["Nombre", "T", "P", "Armas"], ["", "", "", "Smi", "La"], ["Castor", 7, 9, 12, 5]]
    data = xlsx(rows, merged=["A1:A2", "B1:B2", "C1:C2", "D1:E1"])
    (ship,) = read(data).designs
    assert warnings(data) == []
    assert (ship.name, ship.size, ship.tubes, ship.lasers) == ("Castor", 7, 12, 5)


ACROSS = turned([row[1:] for row in SPANISH[2:]])
ACROSS_SAVED = {
    "xlsx": xlsx(ACROSS),
    "xls": xls(ACROSS),
    "ods": ods(ACROSS),
    "semicolons": text(ACROSS),
    "tabs": text(ACROSS, "\t"),
    "under a title": xlsx([["", "Escuadra"], [], *(["", *row] for row in ACROSS)]),
    "a title over a ship": xlsx([["", "Escuadra"], *ACROSS]),
    "headings among the ships": xlsx([[row[1], row[0], *row[2:]] for row in ACROSS]),
    "labels before the headings": xlsx([["Datos", *row] for row in ACROSS]),
    "a blank corner": xlsx([["", *ACROSS[0][1:]], *ACROSS[1:]]),
}


@pytest.mark.parametrize("how", ACROSS_SAVED)
def test_ships_may_run_across_the_columns(how):
    ships = read(ACROSS_SAVED[how])
    assert (ships.designs, ships.remarks) == (FLEET, [])


def test_a_column_of_notes_beside_the_ships_is_skipped_with_a_warning():
    data = xlsx([[*row, "Notas"] for row in ACROSS])
    assert read(data).designs == FLEET
    assert warnings(data) == ["Column G: “Notas” is skipped, as it is not a ship."]


def test_across_the_columns_a_place_is_named_as_the_file_has_it():
    assert "Column C, row 2 (T): “x” is not a whole" in refusal("Nombre;A;B\nT;3;x")
    assert "Column C: A is also the name of a different design in column B" in refusal(
        "Nombre;A;A\nT;3;4"
    )
    assert warnings("Nombre;Uno\nT;3\nP;3\nmisilles;9") == [
        "Column A: row 4 (misilles) is ignored. Did you mean “missiles”?"
    ]


def test_ships_named_like_headings_do_not_turn_a_list_on_its_side():
    assert [ship.name for ship in read("name,size\nT,3\nP,4\nA,5").designs] == ["T", "P", "A"]
