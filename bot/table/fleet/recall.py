"""Bringing a ship back from an earlier battle, as that battle left it."""

from copy import deepcopy
from enum import StrEnum
from typing import Any

from bot.table import seating
from bot.table.battle import Battle
from bot.table.fleet.edits import VALUES
from bot.table.fleet.roster import fleet_of
from bot.table.step import Step
from rules.fleet import muster
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Range, Status
from rules.refusal import Refusal
from rules.shipyard.design import Hull


class Refit(StrEnum):
    NONE = "none"
    SYSTEMS = "systems"  # all that repair teams can mend, given time
    FULL = "full"


_SYSTEMS = ("shield_up", "power", "tubes", "lasers", "bays")


def recall(
    step: Step[Any],
    earlier: Battle[FleetBattle],
    id: int,
    refit: Refit,
    *,
    name: str | None,
    side: str | None,
    range_: Range | None,
) -> None:
    state, old = fleet_of(step), earlier.state.ships[id]
    if old.status is Status.DESTROYED and refit is not Refit.FULL:
        raise Refusal("recall-destroyed", name=old.name, title=earlier.title)
    ship = muster.add_ship(state, name or old.name, side or old.side, old.design, range_)
    if refit is not Refit.FULL:
        for field in (*VALUES, "shield_up"):
            if refit is Refit.NONE or field not in _SYSTEMS:
                setattr(ship, field, getattr(old, field))
        ship.structure = max(1, ship.structure)
        _recover_craft(earlier.state, old, ship)
    ship.officers = deepcopy(old.officers)
    crew, names = earlier.crew(id), step.battle.seating.names
    for post, user in crew.items():
        seating.seat(step, ship, post, user)
        names.setdefault(user, earlier.seating.names[user])
    step.note("recalled", name=ship.name, side=ship.side, title=earlier.title, refit=refit.value)
    if players := [str(user) for user in dict.fromkeys(crew.values())]:
        step.note("recalled-crew", crew_users=players)


def _recover_craft(earlier: FleetBattle, old: Ship, ship: Ship) -> None:
    """The fighters and boats that were still out have come home since."""
    ship.fighters += sum(squadron.fighters for squadron in earlier.squadrons_of(old))
    for boat in earlier.ships.values():
        survived = boat.status in (Status.ACTIVE, Status.ESCAPED)
        if boat.mother == old.id and boat.side == old.side and survived:
            stock = "patrol_boats" if boat.design.hull is Hull.PATROL else "pinnaces"
            setattr(ship, stock, min(getattr(ship, stock) + 1, getattr(ship.design, stock)))
