"""The autopilot at the helm: the range at which to fight, and when to leave."""

from rules.fleet.autopilot.marks import FALLING, WITH_CRITICALS, Prey
from rules.fleet.orders import Orders
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Move, Range

AVERAGE_DIE = 3.5
# Once at short range it may take turns to get away, so less peril than `FALLING` keeps a ship out.
SHAKEN = 0.2


def steer(battle: FleetBattle, ship: Ship, orders: Orders, prey: Prey, marks: list[Prey]) -> None:
    """Short range is where missiles and lasers tell, and where a blast does."""
    if not can_do_harm(battle, ship) or _fights_from_afar(battle, ship):
        # To withdraw from sighting range is to leave, which it does once its side's fight is over.
        clear = all(ship.range_to(mark.ship) is Range.SIGHTING for mark in marks)
        stays = clear and _side_fights_on(battle, ship.side)
        orders.move = Move.HOLD if stays else Move.WITHDRAW
    elif any(_blast_to_fear(ship, mark, Range.SHORT, FALLING) for mark in marks):
        orders.move = Move.WITHDRAW
    elif not _blast_to_fear(ship, prey, Range.MEDIUM, SHAKEN):
        orders.move, orders.target = Move.APPROACH, prey.ship.id


def _fights_from_afar(battle: FleetBattle, ship: Ship) -> bool:
    """Fighters strike at any range."""
    return not (ship.design.tubes and ship.missiles) and _has_craft(battle, ship)


def _side_fights_on(battle: FleetBattle, side: str) -> bool:
    return any(can_do_harm(battle, ship) for ship in battle.active_ships if ship.side == side)


def _blast_to_fear(ship: Ship, mark: Prey, range: Range, peril: float) -> bool:
    if mark.peril <= peril or ship.range_to(mark.ship) is not range:
        return False
    return WITH_CRITICALS * AVERAGE_DIE * mark.ship.design.size >= ship.structure


def _has_craft(battle: FleetBattle, ship: Ship) -> bool:
    fighters = ship.design.bays and (ship.fighters or battle.squadrons_of(ship))
    return bool(fighters or ship.patrol_boats)


def can_do_harm(battle: FleetBattle, ship: Ship) -> bool:
    """Whatever is only out of order can be repaired, so it still counts."""
    design = ship.design
    if (design.tubes and ship.missiles) or _has_craft(battle, ship):
        return True
    return bool(design.lasers) and any(_open_to_lasers(ship, e) for e in battle.enemies(ship))


def _open_to_lasers(ship: Ship, enemy: Ship) -> bool:
    """A shield that is only down will be up again before a chase is over."""
    return not enemy.design.shield or (not enemy.shield_up and ship.range_to(enemy) is Range.SHORT)
