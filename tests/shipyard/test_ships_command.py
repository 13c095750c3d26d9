"""`zafarrancho ships`."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import create_app
from tests.shipyard.lists import ENGLISH, SPANISH, xls


def ships(data, *options):
    Path("list").write_bytes(data.encode() if isinstance(data, str) else data)
    return CliRunner().invoke(create_app(), ["ships", "list", *options])


@pytest.mark.parametrize("data", [ENGLISH, xls(SPANISH)], ids=["csv", "xls"])
def test_json_has_every_chosen_and_derived_field(data):
    done = ships(data, "--json")
    assert (done.exit_code, done.stderr) == (0, "")
    assert json.loads(done.stdout)[0] == {
        "name": "Alcotán", "legal": True, "problems": [], "hull": "warship", "size": 6,
        "cargo_size": 0, "armour": 2, "shield": True, "power": 9, "tubes": 8, "missiles": 75,
        "lasers": 4, "bays": 0, "fighters": 0, "custom": False, "structure": 36,
        "cargo_structure": 0, "total_size": 6.0, "manoeuvre": 2, "critical_threshold": 2,
        "repair_teams": 2, "crew": 180, "casualty_dice": 2, "pinnaces": 3, "patrol_boats": 0,
        "length": 180, "price": 196,
    }  # fmt: skip


def test_an_illegal_design_exits_1_with_all_its_problems():
    done = ships(
        "name,size,power,tubes,ES\nFine,5,5,1,SI\nGlutton,5,5,12,NO\nDot,0,0,-1,", "--json"
    )
    fine, glutton, dot = json.loads(done.stdout)
    assert (done.exit_code, fine["legal"], glutton["legal"]) == (1, True, False)
    assert glutton["problems"] == [
        "An interstellar drive needs a shield; this has none.",
        "Size 5 carries at most 10 tubes; this has 12.",
    ]
    assert "The value of tubes cannot be below 0; this has −1." in dot["problems"]


def test_the_table_is_on_standard_output_and_warnings_on_standard_error():
    done = ships("name,size,power,price\n[red]A,3,4,99")
    assert done.exit_code == 0
    assert "[red]A" in done.stdout and "Total price: 33." in done.stdout
    assert "the rules give 33" in done.stderr


def test_a_file_that_cannot_be_read_exits_2():
    done = ships("name,size\nA,x", "--json")
    assert (done.exit_code, done.stdout) == (2, "") and "Row 2, column B" in done.stderr
    missing = CliRunner().invoke(create_app(), ["ships", "nowhere.csv"])
    assert missing.exit_code == 2 and "nowhere.csv" in missing.stderr
