"""The autopilot on the flight deck: squadrons strike, land and go out again."""

from rules.fleet.autopilot.guns import aim_at
from rules.fleet.autopilot.marks import FALLING, Prey
from rules.fleet.legality import still_open
from rules.fleet.orders import Mission, Orders
from rules.fleet.phases.fighters import launchable
from rules.fleet.ship import Ship, Squadron
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Move, Range, Task
from rules.shipyard.design import FIGHTER_MISSILES
from rules.units import MAX_UNITS


def order_fighters(battle: FleetBattle, ship: Ship, orders: Orders, marks: list[Prey]) -> None:
    landing = still_open(battle, "launch")
    free_bays = _bays_to_land_in(battle, ship) if landing else 0
    for squadron in battle.squadrons_of(ship):
        if squadron.armed:
            mission = _strike(battle, squadron.fighters, marks)
        elif free_bays > 0:
            mission, free_bays = Mission(Task.RETURN), free_bays - squadron.fighters
        else:
            mission = _with_lasers_alone(battle, squadron, marks)
        orders.missions[squadron.id] = mission
    if landing and ship.active and launchable(ship) and _room(battle) > 0:
        orders.launch = launchable(ship)
        orders.launch_mission = _strike(battle, orders.launch, marks)


def _room(battle: FleetBattle) -> int:
    return MAX_UNITS - len(battle.ships) - len(battle.squadrons)


def _bays_to_land_in(battle: FleetBattle, carrier: Ship) -> int:
    if carrier.active:
        return carrier.bays
    return sum(ship.bays for ship in battle.active_ships if ship.side == carrier.side)


def _strike(battle: FleetBattle, fighters: int, marks: list[Prey]) -> Mission:
    missiles = FIGHTER_MISSILES * fighters
    mark = max(marks, key=lambda mark: mark.worth(missiles, Range.SHORT))
    mark.take(missiles, Range.SHORT)
    # No squadron outlives a blast.
    range = Range.MEDIUM if mark.peril > FALLING else Range.SHORT
    return Mission(Task.ATTACK, mark.ship.id, range, aim_at(battle, mark.ship))


def _with_lasers_alone(battle: FleetBattle, squadron: Squadron, marks: list[Prey]) -> Mission:
    """A spent squadron that has to wait for a bay goes for fighters, or for an unshielded ship."""
    enemies = [other for other in battle.squadrons.values() if other.side != squadron.side]
    if enemies:
        # The spent ones are likely to have landed, and the latest of them least so.
        quarry = max(enemies, key=lambda other: (other.armed, other.id))
        return Mission(Task.ATTACK, quarry.id)
    for mark in marks:
        if not mark.ship.shield_up and mark.peril < FALLING:
            return Mission(Task.ATTACK, mark.ship.id, aim=aim_at(battle, mark.ship))
    return Mission(Task.RETURN)


def order_boats(battle: FleetBattle, ship: Ship, orders: Orders, prey: Ship) -> None:
    """Pinnaces stay aboard: they would only drag a lost battle out."""
    if ship.patrol_boats and still_open(battle, "patrol_boats"):
        orders.patrol_boats = max(0, min(ship.patrol_boats, _room(battle)))
        orders.boat_move, orders.boat_target, orders.boat_fire_at = Move.APPROACH, prey.id, prey.id
