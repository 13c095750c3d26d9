"""The autopilot at the guns: whom to fire at, with how much, and what to aim for."""

import math

from rules.fleet.autopilot.marks import Prey
from rules.fleet.legality import still_open
from rules.fleet.orders import Orders
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import ArmourRule, LaserMode, Move, Range, System

MOST_TARGETS = 3


def order_missiles(battle: FleetBattle, ship: Ship, orders: Orders, marks: list[Prey]) -> Prey:
    """Gives the ship's prey, which one with nothing to fire has too."""
    closing = -1 if still_open(battle, "move") and ship.manoeuvre_dice else 0
    left = ship.salvo
    shots = [(mark, ship.range_to(mark.ship).moved(closing)) for mark in marks]
    if len(shots) > 1:
        shots.sort(key=lambda shot: (-shot[0].worth(left or 1, shot[1]), shot[1].band))
    prey, range = shots[0]
    orders.aim = aim_at(battle, prey.ship)
    if not left:
        return prey
    targets = shots[:MOST_TARGETS]
    for mark, range in targets:
        count = left if mark is targets[-1][0] else _enough(mark, left, range)
        # Every tube, unless the salvo is split: what is out of range falls to the next target.
        orders.missiles[mark.ship.id] = count if count < left else ship.design.tubes
        if count and range is not Range.SIGHTING:
            mark.take(count, range)
            left -= count
    return prey


def _enough(mark: Prey, missiles: int, range: Range) -> int:
    """A salvo is split only where half of it would do: each part meets a ship's lasers."""
    loss, wanted = mark.loss_from(missiles, range), mark.wanted
    return math.ceil(missiles * wanted / loss) if 0 < wanted < loss / 1.5 else missiles


def aim_at(battle: FleetBattle, target: Ship) -> System:
    """The shield, and then the armour, which is never repaired. It costs no explosion either."""
    running = target.orders.move is Move.WITHDRAW and not (target.missiles or target.design.bays)
    armour_helps = battle.rules.armour is ArmourRule.PENETRATE
    if (running and target.manoeuvre_dice) or not (target.shield_up or armour_helps):
        return System.GENERATOR
    return System.SHIELD


def order_lasers(ship: Ship, orders: Orders, marks: list[Prey]) -> None:
    """A laser does more against an unshielded ship than against missiles."""
    exposed = [mark for mark in marks if not mark.ship.shield_up and mark.peril < 1]
    near = [mark.ship for mark in exposed if ship.range_to(mark.ship).band <= Range.MEDIUM.band]
    if near and ship.firing_lasers:
        target = min(near, key=lambda enemy: (ship.range_to(enemy).band, enemy.structure))
        # They fall back on defence if the target turns out not to be at short range.
        orders.laser_mode = LaserMode.MANUAL
        orders.lasers = dict.fromkeys((target.id, ship.id), ship.design.lasers)
