"""A ship from one battle to the next."""

from copy import deepcopy

from rules.fleet.announcements import Recalled
from rules.fleet.commands import VALUES, Recall, Refit
from rules.fleet.muster import add_ship
from rules.fleet.orders import Orders
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Status
from rules.refusal import Refusal
from rules.shipyard.design import Hull

_SYSTEMS = ("shield_up", "power", "tubes", "lasers", "bays")


def come_home(battle: FleetBattle, id: int) -> Ship:
    """A copy of the ship, with the fighters and boats that were still out back aboard."""
    ship = deepcopy(battle.ships[id])
    ship.fighters += sum(squadron.fighters for squadron in battle.squadrons_of(ship))
    for boat in battle.ships.values():
        survived = boat.status in (Status.ACTIVE, Status.ESCAPED)
        if boat.mother == id and boat.side == ship.side and survived:
            stock = "patrol_boats" if boat.design.hull is Hull.PATROL else "pinnaces"
            setattr(ship, stock, min(getattr(ship, stock) + 1, getattr(ship.design, stock)))
    ship.ranges, ship.orders, ship.fires = {}, Orders(), []
    return ship


def recall(battle: FleetBattle, command: Recall) -> Recalled:
    old, refit = command.ship, command.refit
    if old.status is Status.DESTROYED and refit is not Refit.FULL:
        raise Refusal("recall-destroyed", name=old.name, title=command.title)
    name, side = command.name or old.name, command.side or old.side
    ship = add_ship(battle, name, side, old.design, command.range)
    if refit is not Refit.FULL:
        for field in (*VALUES, "shield_up"):
            if refit is Refit.NONE or field not in _SYSTEMS:
                setattr(ship, field, getattr(old, field))
        ship.structure = max(1, ship.structure)
    ship.officers = deepcopy(old.officers)
    return Recalled(ship.id, ship.side, command.title, refit)
