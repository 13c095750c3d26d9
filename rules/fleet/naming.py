"""Names for new units. What is hidden leaves no gap in the numbers that others see."""

from collections.abc import Iterable
from typing import TypeVar

from rules.fleet.ship import Ship, Squadron
from rules.fleet.state import FleetBattle, is_reserve
from rules.names import fold, numbered
from rules.refusal import Refusal
from rules.units import free_name
from rules.viewer import Cover

U = TypeVar("U", bound=Ship | Squadron)


def known_as(typed: str, units: Iterable[U]) -> U | None:
    """The unit that other sides call that: Contact 1, in either language."""
    cover = Cover.called(typed)
    return next((unit for unit in units if cover and unit.cover == cover), None)


def everyone(battle: FleetBattle) -> list[Ship | Squadron]:
    """On the field or in reserve."""
    units = battle.units
    return [*units, *(one.ship for one in battle.reserves.values())] if battle.reserves else units


def free(battle: FleetBattle, typed: str, renamed: Ship | None = None) -> str:
    """A name that the GM gives. No other unit has it, nor goes by it as a contact."""
    others = [unit for unit in everyone(battle) if unit is not renamed]
    name = free_name(typed, others)
    if battle.contacts and (cover := Cover.called(name)) and cover in (u.cover for u in others):
        raise Refusal("name-taken", name=name)
    return name


def next_name(battle: FleetBattle, stem: str, side: str, mark: str, hidden: bool) -> str:
    """The first number that is free as far as its readers know. A secret holder gives it up."""
    units = everyone(battle)
    if battle.last_turn is not None:  # in a challenge, each side has names of its own
        units = [unit for unit in units if unit.side == side]
    known = [unit.name for unit in units if not is_reserve(unit.id) and (hidden or not unit.cover)]
    name = numbered(stem, known, mark)
    if battle.contacts or battle.reserves:
        for holder in units:
            if fold(holder.name) == fold(name):
                holder.name = numbered(stem, (unit.name for unit in units), mark)
    return name
