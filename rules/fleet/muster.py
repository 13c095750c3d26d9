"""Ships joining and leaving a battle."""

from rules.announcements import Joined
from rules.fleet.commands import AddShips
from rules.fleet.orders import keep_targets
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Range
from rules.names import pick
from rules.shipyard.design import Design
from rules.units import free_name, names_for, require_room, side_named


def ship_named(battle: FleetBattle, typed: str) -> Ship:
    return pick(typed, battle.ships.values(), "ship")


def add_ship(
    battle: FleetBattle, name: str, side: str, design: Design, range: Range | None = None
) -> Ship:
    """Bring a ship in at `range` from its enemies and at medium from its allies."""
    units = battle.units
    require_room(units)
    name, side = free_name(name, units), side_named(side, units)
    ship = Ship.new(battle.new_id(), name, side, design)
    for other in battle.ships.values():
        ship.set_range(other, Range.MEDIUM if other.side == side else range or battle.opening_range)
    battle.ships[ship.id] = ship
    return ship


def add_ships(battle: FleetBattle, command: AddShips) -> Joined:
    require_room(battle.units, command.count)
    ships = [
        add_ship(battle, name, command.side, command.design, command.range)
        for name in names_for(command.name, command.count, battle.units)
    ]
    return Joined([ship.id for ship in ships], ships[0].side)


def remove_ship(battle: FleetBattle, ship: Ship) -> None:
    """Take a ship out as if it had never come, with its squadrons and missiles."""
    flown = [*battle.squadrons.values(), *battle.lost_squadrons]
    gone = {ship.id, *(squadron.id for squadron in flown if squadron.carrier == ship.id)}
    del battle.ships[ship.id]
    battle.lost_squadrons = [lost for lost in battle.lost_squadrons if lost.id not in gone]
    battle.squadrons = {id: unit for id, unit in battle.squadrons.items() if id not in gone}
    battle.salvos = [salvo for salvo in battle.salvos if not gone & {salvo.attacker, salvo.target}]
    battle.hits = [hits for hits in battle.hits if not gone & {hits.attacker, hits.target}]
    staying = {unit.id for unit in battle.units}
    for other in battle.ships.values():
        other.ranges.pop(ship.id, None)
        keep_targets(other.orders, staying)
