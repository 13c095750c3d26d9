"""The opponent that the autopilot is measured against."""

from collections.abc import Set
from dataclasses import dataclass

from rules.fleet.autopilot import side_orders
from rules.fleet.orders import FleetOrders, Mission, Orders
from rules.fleet.phases.fighters import launchable
from rules.fleet.playable import PlayableFleet
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Move, Task


def charge(battle: FleetBattle, ship: Ship) -> Orders:
    """Approach the nearest enemy and fire everything, fighters and patrol boats included."""
    enemies = sorted(battle.enemies(ship), key=lambda enemy: ship.range_to(enemy).band)
    if not enemies:
        return Orders()
    nearest = enemies[0].id
    attack = Mission(Task.ATTACK, nearest)
    return Orders(
        move=Move.APPROACH,
        target=nearest,
        # The salvo goes to the first of them that ends up in range.
        missiles={enemy.id: ship.design.tubes for enemy in enemies},
        launch=launchable(ship),
        launch_mission=attack,
        missions={
            squadron.id: attack if squadron.armed else Mission(Task.RETURN)
            for squadron in battle.squadrons_of(ship)
        },
        patrol_boats=ship.patrol_boats,
        boat_move=Move.APPROACH,
        boat_target=nearest,
        boat_fire_at=nearest,
    )


@dataclass
class AgainstCharge(PlayableFleet):
    """The autopilot has one side, and every other ship charges."""

    side: str

    def orders(self, state: FleetBattle, scripted: Set[int]) -> FleetOrders:
        others = [ship for ship in state.ships.values() if ship.side != self.side]
        return side_orders(state, self.side) | {ship.id: charge(state, ship) for ship in others}
