"""Orders for the ships that have no player. It sees what its side does, and rolls no dice."""

from rules.fleet.autopilot.crew import order_actions
from rules.fleet.autopilot.flight import order_boats, order_fighters
from rules.fleet.autopilot.guns import order_lasers, order_missiles
from rules.fleet.autopilot.helm import steer
from rules.fleet.autopilot.marks import Prey
from rules.fleet.orders import FleetOrders, Orders
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Repair
from rules.fleet.view import view
from rules.viewer import Viewer

_WEAPONS_FIRST = (
    Repair.SHIELD, Repair.TUBES, Repair.BAYS, Repair.POWER, Repair.FIGHTERS, Repair.LASERS,
)  # fmt: skip


def autopilot(battle: FleetBattle, ship: Ship) -> Orders:
    return side_orders(battle, ship.side)[ship.id]


def fleet_orders(battle: FleetBattle) -> FleetOrders:
    orders: FleetOrders = {}
    for ship in battle.ships.values():
        if ship.id not in orders:
            orders |= side_orders(battle, ship.side)
    return orders


def side_orders(battle: FleetBattle, side: str) -> FleetOrders:
    """A side plans as one, so that its ships share targets and waste no fire on the doomed."""
    battle = view(battle, Viewer.of_side(side))
    ships = [ship for ship in battle.ships.values() if ship.side == side]
    orders = {ship.id: Orders() for ship in ships}
    marks = [Prey(battle, enemy) for enemy in battle.enemies(ships[0])]
    if battle.ceasefire or not marks:
        return orders
    prey = {}
    for ship in ships:
        if ship.design.bays or battle.squadrons:
            order_fighters(battle, ship, orders[ship.id], marks)
        if ship.active:
            prey[ship.id] = order_missiles(battle, ship, orders[ship.id], marks)
    # The helm comes last: it keeps clear of whatever all that fire is about to blow up.
    for id, mark in prey.items():
        ship, own = battle.ships[id], orders[id]
        steer(battle, ship, own, mark, marks)
        order_lasers(ship, own, marks)
        order_boats(battle, ship, own, mark.ship)
        if ship.missiles or ship.design.bays:
            own.repairs = _WEAPONS_FIRST
    if battle.rules.crew_actions:
        for ship in ships:
            order_actions(battle, ship, orders[ship.id])
    return orders
