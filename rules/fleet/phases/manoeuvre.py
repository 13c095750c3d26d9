"""Phase 2: manoeuvre."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations

from rules.dice import Dice, Roll
from rules.fleet.events import (
    Contest,
    Event,
    Interception,
    ManoeuvreRolled,
    MissionRevealed,
    MoveRevealed,
    RangeChanged,
)
from rules.fleet.orders import STAND_OFF, FleetOrders, Orders
from rules.fleet.ship import Ship, Squadron
from rules.fleet.state import SIGHTING_TURN, FleetBattle
from rules.fleet.terms import Move, Range, Task
from rules.shipyard.design import FIGHTER_MANOEUVRE


class Wish(Enum):
    CLOSE = auto()
    OPEN = auto()
    KEEP = auto()


def manoeuvre(battle: FleetBattle, orders: FleetOrders, dice: Dice) -> Iterator[Event]:
    ships = [ship for ship in battle.ships.values() if ship.present]
    pools = {ship.id: ship.manoeuvre_dice for ship in ships}
    for ship in battle.active_ships:
        own = orders[ship.id]
        ship.escaping = (
            own.move is Move.WITHDRAW and pools[ship.id] > 0 and clear_to_escape(battle, ship)
        )
        yield MoveRevealed(ship.id, own.move, own.target, pools[ship.id])

    scores: dict[int, int] = {}
    for one, other in combinations(ships, 2):
        first = wish(one, orders[one.id], other) if pools[one.id] else None
        second = wish(other, orders[other.id], one) if pools[other.id] else None
        if first is Wish.CLOSE and second in (Wish.OPEN, Wish.KEEP):
            yield from _contest(one, other, second, scores, dice)
        elif second is Wish.CLOSE and first in (Wish.OPEN, Wish.KEEP):
            yield from _contest(other, one, first, scores, dice)
        elif Wish.CLOSE in (first, second):
            yield from _drift(one, other, -1)
        elif Wish.OPEN in (first, second):
            yield from _drift(one, other, +1)

    for squadron in battle.squadrons.values():
        yield from _fly(battle, squadron, orders, dice)


def wish(ship: Ship, orders: Orders, other: Ship) -> Wish | None:
    if orders.move is Move.APPROACH:
        return Wish.CLOSE if orders.target == other.id else None
    if ship.side == other.side:
        return None
    return Wish.OPEN if orders.move is Move.WITHDRAW else Wish.KEEP


def clear_to_escape(battle: FleetBattle, ship: Ship) -> bool:
    return battle.turn > SIGHTING_TURN and all(
        ship.range_to(enemy) is Range.SIGHTING for enemy in battle.enemies(ship)
    )


def _drift(one: Ship, other: Ship, bands: int) -> Iterator[Event]:
    before = one.range_to(other)
    after = before.moved(bands)
    if after is not before:
        one.set_range(other, after)
        yield RangeChanged(one.id, other.id, before, after)


def _contest(
    pursuer: Ship, quarry: Ship, quarry_wish: Wish | None, scores: dict[int, int], dice: Dice
) -> Iterator[Event]:
    before = pursuer.range_to(quarry)
    if before is Range.SHORT and quarry_wish is Wish.KEEP:
        return  # both have their wish already
    for ship in (pursuer, quarry):
        if ship.id not in scores:
            roll = dice.roll("manoeuvre", ship.manoeuvre_dice)
            scores[ship.id] = roll.highest
            yield ManoeuvreRolled(ship.id, roll)
    pair = scores[pursuer.id], scores[quarry.id]
    rerolls: list[tuple[Roll, Roll]] = []
    won = pair[0] > pair[1]
    if pair[0] == pair[1]:
        rerolls, won = _roll_off(dice, "tie", pursuer.manoeuvre_dice, quarry.manoeuvre_dice)
    after = before.moved(-1 if won else int(quarry_wish is Wish.OPEN))
    pursuer.set_range(quarry, after)
    if won:
        quarry.escaping = False
    yield Contest(pursuer.id, quarry.id, pair, rerolls, won, before, after)


def _roll_off(
    dice: Dice, purpose: str, first: int, second: int
) -> tuple[list[tuple[Roll, Roll]], bool]:
    """Roll until one side has the higher die. Gives the rolls, and whether the first side won."""
    rolls = []
    while True:
        one, other = dice.roll(purpose, first), dice.roll(purpose, second)
        rolls.append((one, other))
        if one.highest != other.highest:
            return rolls, one.highest > other.highest


def _fly(
    battle: FleetBattle, squadron: Squadron, orders: FleetOrders, dice: Dice
) -> Iterator[Event]:
    mission = orders[squadron.carrier].missions.get(squadron.id, STAND_OFF)
    target = battle.enemy_of(squadron, mission.target) if mission.task is Task.ATTACK else None
    yield MissionRevealed(squadron.id, mission if target else STAND_OFF)
    if isinstance(target, Ship):
        squadron.target, squadron.range = target.id, mission.range
    elif target:
        answer = orders[target.carrier].missions.get(target.id, STAND_OFF)
        caught = answer.task is Task.ATTACK and answer.target == squadron.id
        if not caught:
            rolls, caught = _roll_off(dice, "intercept", FIGHTER_MANOEUVRE, FIGHTER_MANOEUVRE)
            yield Interception(squadron.id, target.id, rolls, caught)
        if caught:
            squadron.target, squadron.range = target.id, Range.SHORT
