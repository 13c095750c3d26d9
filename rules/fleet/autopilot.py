"""Orders for a ship that has no player. It reads the public state and rolls no dice."""

from rules.fleet.orders import Mission, Orders
from rules.fleet.phases.fighters import launchable
from rules.fleet.ship import Ship, Squadron
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Move, Range, Task


def autopilot(battle: FleetBattle, ship: Ship) -> Orders:
    enemies = sorted(battle.enemies(ship), key=lambda enemy: ship.range_to(enemy).band)
    if battle.ceasefire or not enemies:
        return Orders()
    prey = enemies[0]
    orders = Orders()
    if ship.design.tubes and ship.missiles:
        # The whole salvo at each in turn: it goes to the first that ends up in range.
        orders.missiles = {enemy.id: ship.design.tubes for enemy in enemies[:3]}
    orders.launch, orders.launch_mission = launchable(ship), Mission(Task.ATTACK, prey.id)
    orders.missions = {
        squadron.id: _mission(squadron, prey) for squadron in battle.squadrons_of(ship)
    }
    orders.patrol_boats = ship.patrol_boats
    orders.boat_move, orders.boat_target, orders.boat_fire_at = Move.APPROACH, prey.id, prey.id

    if not _can_do_harm(battle, ship):
        orders.move = Move.WITHDRAW
    elif orders.missiles and ship.range_to(prey) is not Range.SHORT:
        orders.move, orders.target = Move.APPROACH, prey.id
    return orders


def _mission(squadron: Squadron, prey: Ship) -> Mission:
    return Mission(Task.ATTACK, prey.id) if squadron.armed else Mission(Task.RETURN)


def _can_do_harm(battle: FleetBattle, ship: Ship) -> bool:
    """Whatever is only out of order can be repaired, so it still counts."""
    has_fighters = ship.design.bays and (ship.fighters or battle.squadrons_of(ship))
    return bool((ship.design.tubes and ship.missiles) or has_fighters or ship.patrol_boats)
