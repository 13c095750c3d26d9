"""The prices of repairs and upgrades."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.fleet.commands import VALUES
from rules.fleet.terms import Status
from rules.hangar import dock
from rules.shipyard.stock import STOCK


def worn(code, **left):
    return replace(dock.built("Lince", STOCK[code]), **left)


@pytest.mark.parametrize(
    ("code", "thing", "each"),
    [
        ("DD", "structure", 2), ("TR", "cargo_structure", 2), ("DD", "armour", 15),
        ("DD", "power", 5), ("SD", "power", 3), ("DD", "tubes", 2), ("DD", "lasers", 1),
        ("DD", "missiles", Fraction(1, 10)), ("PT", "bays", 4), ("PT", "fighters", 7),
        ("DD", "pinnaces", 6), ("TD", "patrol_boats", 28), ("DD", "crew", 0),
    ],
)  # fmt: skip
def test_a_thing_lost_costs_what_it_did_to_build(code, thing, each):
    ship = worn(code, **{thing: getattr(STOCK[code], thing) - 1})
    assert dock.repairs(ship) == [(thing, 1, each)]


def test_a_shield_costs_the_ships_size():
    assert dock.repairs(worn("DD", shield_up=False)) == [("shield", 1, 5)]


def test_a_hulk_docks_with_no_structure_and_is_active_once_it_has_some():
    hulk = dock.docked(worn("FR", structure=-5, status=Status.DISABLED), "Lince")
    assert (hulk.structure, hulk.status) == (0, Status.DISABLED)
    assert dock.repaired(hulk, [dock.repairs(hulk)[0].within(Fraction(3))]).active


def test_an_upgrade_costs_the_difference_and_keeps_the_damage():
    ship = worn("FR", structure=10, missiles=0)
    assert dock.upgrade_price(ship, STOCK["DD"]) == 50
    new = dock.upgraded(ship, STOCK["DD"])
    assert (new.structure, new.missiles, new.tubes) == (19, 20, 10)


def test_a_cheaper_ship_gives_nothing_back():
    assert dock.upgrade_price(worn("DD"), STOCK["FR"]) == 0


def test_lost_tubes_do_not_pay_for_a_bay():
    carrier = STOCK["FR"].but(tubes=0, bays=2, missiles=0)
    assert dock.upgrade_price(worn("FR", missiles=0), carrier) == 0
    assert dock.upgrade_price(worn("FR", missiles=0, tubes=0), carrier) == 8


@given(st.sampled_from(sorted(STOCK)), st.data())
def test_paying_the_whole_bill_leaves_it_as_built(code, data):
    left = {value: data.draw(st.integers(0, getattr(STOCK[code], value))) for value in VALUES}
    ship = dock.docked(worn(code, **left, shield_up=data.draw(st.booleans())), "Lince")
    assert dock.repaired(ship, dock.repairs(ship)) == worn(code)
