"""One small fleet, and the ways to save it."""

import csv
import io
import zipfile

import openpyxl
import xlwt

from rules.shipyard.design import Design

FLEET = [
    Design(name="Alcotán", size=6, armour=2, power=9, tubes=8, missiles=75, lasers=4),
    Design(name="Ñandú", size=8, armour=1, power=10, lasers=8, bays=4, fighters=11),
    Design(name="Acémila", hull="transport", size=7, cargo_size=5, power=7),
    Design(name="Vigía", hull="patrol", size=2, shield=False, power=3, tubes=1, missiles=9),
]
ENGLISH = """\
name,hull,size,cargo_size,armour,shield,power,tubes,missiles,lasers,bays,fighters
Alcotán,warship,6,0,2,true,9,8,75,4,0,0
Ñandú,warship,8,0,1,true,10,0,0,8,4,11
Acémila,transport,7,5,0,true,7,0,0,0,0,0
Vigía,patrol,2,0,0,false,3,1,9,0,0,0
"""
SPANISH = [
    ["", "Escuadra del norte"],
    [],
    ["", "Nombre", "Tipo", "T", "TC", "A", "ES", "P", "Smi", "Mi", "La", "Sfi", "Fi", "E"],
    ["", "Alcotán", "CL", 6, "", 2, "SÍ", 9, 8, 75, 4, "-", "-", 36],
    ["", "Ñandú", "pt", 8, "", 1, "si", 10, "-", "-", 8, 4, 11, 64],
    [],
    ["", "Acémila", "Transporte", 7, 5, 0, "Sí", 7, "", "", "", "", "", 49],
    ["", "Vigía", "PR", 2, "", 0, "NO", 3, 1, 9, 0, 0, 0, 4],
]


def text(rows, separator=";"):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def xlsx(*sheets, cells=None, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Hoja{number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    for place, value in (cells or {}).items():
        book.worksheets[0][place] = value
    return saved(book)


def xls(rows, change=lambda sheet: None):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Hoja1", cell_overwrite_ok=True)
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            sheet.write(down, across, cell)
    change(sheet)
    return saved(book)


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def patched(workbook, old, new):
    """With the first sheet's XML changed, to what openpyxl itself would not write."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as before,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        for name in before.namelist():
            part = before.read(name)
            if name.endswith("sheet1.xml"):
                assert old in part, part
                part = part.replace(old, new)
            after.writestr(name, part)
    return file.getvalue()


def many(count, name="Ship {}"):
    return ("name,size,power\n" + "".join(f"{name.format(n)},3,4\n" for n in range(count))).encode()
