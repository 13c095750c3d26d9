"""Every figure of the rules of ship design."""

from fractions import Fraction

import pytest

from rules.shipyard import design as values
from rules.shipyard.design import Design, Hull, half_up, manoeuvre
from rules.shipyard.limits import problems
from rules.shipyard.stock import SHUTTLE, STOCK, is_stock

# Hull, then T, TC, A, P, Smi, Mi, La, Sfi, Fi, and what follows: E, Ma, Pc, ER, Pr.
CLASSES = """
SB starbase  15 15 7 10 30 300 10 0  0 200 0 4 5 1305
SD satellite  6  0 3  6 12 120  6 0  0  36 0 2 2  192
PT warship   10  0 3 10  0   0 10 5 15 100 1 3 3  535
AC warship   10  0 4 10 20 200 10 0  0 100 1 3 3  500
HC warship    8  0 4 10 16 160  8 0  0  64 1 2 3  368
CC warship    7  0 3 10 14 140  7 0  0  49 1 2 2  287
CL warship    6  0 2 10 12 120  6 0  0  36 2 2 2  216
DD warship    5  0 2 10 10 100  5 0  0  25 2 1 2  170
FR warship    4  0 2  8  8  80  4 0  0  16 2 1 1  120
FL warship    3  0 1  5  6  60  3 0  0   9 3 1 1   66
CO warship    2  0 1  4  4  40  2 0  0   4 4 1 1   38
PR patrol     2  0 1  4  2  20  2 0  0   4 4 1 1   28
PN pinnace    1  0 0  2  0   0  1 0  0   1 4 1 1    6
TR transport 10 10 1 10  0   0  2 0  0 100 1 3 3  542
TD tender    10 10 2 10  4  40 10 0  0 100 1 3 3  592
"""
ROWS = [line.split() for line in CLASSES.strip().splitlines()]
COLUMNS = (
    "hull", "size", "cargo_size", "armour", "power", "tubes", "missiles", "lasers", "bays",
    "fighters", "structure", "manoeuvre", "critical_threshold", "repair_teams", "price",
)  # fmt: skip


def ship(size, **chosen):
    return Design(**{"size": size, "power": min(size, 10)} | chosen)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_a_stock_class_is_legal_and_has_the_figures_of_its_table(row):
    design = STOCK[row[0]]
    assert [str(getattr(design, column)) for column in COLUMNS] == row[1:]
    assert design.shield and not problems(design)


def test_there_are_fifteen_stock_classes_and_a_changed_one_is_not_stock():
    assert list(STOCK) == [row[0] for row in ROWS]
    assert is_stock(STOCK["CC"].but(tubes=14)) and not is_stock(STOCK["CC"].but(tubes=13))


def test_halves_round_up():
    assert [half_up(value) for value in (0.5, 1.49, 1.5, 2.5, Fraction(7, 2))] == [1, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("field", "by_size"),
    [
        ("structure", [1, 4, 9, 16, 25, 36, 49, 64, 81, 100, 121, 144, 169, 196, 200]),
        ("critical_threshold", [1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4]),
        ("repair_teams", [1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5]),
        ("casualty_dice", [1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5]),
        ("pinnaces", [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]),
        ("crew", [2, 8, 27, 64, 125, 180, 245, 320, 405, 500, 605, 720, 845, 980, 1000]),
        ("length", list(range(30, 451, 30))),
    ],
)
def test_what_follows_from_the_size(field, by_size):
    assert [getattr(ship(size), field) for size in range(1, 16)] == by_size


def test_cargo_structure_is_the_square_of_the_cargo_size_up_to_200():
    assert [ship(15, cargo_size=size).cargo_structure for size in (0, 6, 15)] == [0, 36, 200]


def test_the_total_size_is_not_rounded():
    assert STOCK["TR"].total_size == pytest.approx(14.142, abs=0.0005)


@pytest.mark.parametrize(
    ("size", "armour", "power", "dice"),
    [(10, 4, 10, 1), (4, 1, 5, 3), (10, 5, 10, 0), (5, 0, 10, 4), (5, 1, 10, 4), (1, 0, 99, 10)],
    ids=["half", "two and a half", "none", "no armour", "one armour", "capped"],
)
def test_manoeuvre(size, armour, power, dice):
    assert ship(size, armour=armour, power=power).manoeuvre == dice


def test_the_formula_gives_the_fighter_its_printed_manoeuvre():
    assert manoeuvre(power=1, total_size=0.3, armour=0) == values.FIGHTER_MANOEUVRE == 7
    assert (values.FIGHTER_MISSILES, values.FIGHTER_PRICE) == (2, 7)


def test_the_price_item_by_item():
    chosen = {"cargo_size": 3, "armour": 2, "power": 9, "tubes": 1, "missiles": 15, "lasers": 4}
    design = ship(7, hull=Hull.TENDER, bays=3, fighters=5, **chosen)
    assert design.price_items == {
        "structure": 98, "cargo_structure": 18, "armour": 42, "shield": 7, "power": 63,
        "tubes": 2, "missiles": 1.5, "lasers": 4, "bays": 12, "fighters": 35,
    }  # fmt: skip
    assert design.price == 283  # 282.5


def test_only_the_total_price_is_rounded():
    # Power 4.5 and missiles 0.5, which rounded apart would come to one more.
    assert ship(3, hull=Hull.PATROL, shield=False, missiles=5).price == 23


@pytest.mark.parametrize("hull", Hull)
def test_power_costs_half_without_an_interstellar_drive(hull):
    in_system = hull in ("patrol", "satellite", "starbase")
    assert ship(4, hull=hull).interstellar is not in_system
    assert ship(4, hull=hull).price_items["power"] == (8 if in_system else 16)


def test_a_shuttle_has_manoeuvre_1_while_it_has_power():
    assert [SHUTTLE.manoeuvre_at(power) for power in (2, 1, 0)] == [1, 1, 0]
    assert not problems(SHUTTLE)


def test_a_transports_crew_is_twice_its_size():
    assert STOCK["TR"].crew == 20


@pytest.mark.parametrize("hull", [Hull.SATELLITE, Hull.STARBASE])
def test_a_station_cannot_manoeuvre(hull):
    assert ship(2, hull=hull, power=4).manoeuvre == 0


def test_tenders_and_starbases_carry_a_patrol_boat_for_every_ten_cargo_structure():
    assert [STOCK[code].patrol_boats for code in ("TD", "SB", "TR")] == [10, 20, 0]
    assert STOCK["TD"].but(cargo_size=7).patrol_boats == 4
