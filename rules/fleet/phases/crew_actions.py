"""House rule: crew actions, which are revealed and rolled as phase 2 ends."""

import math
from collections.abc import Iterator
from functools import cache

from rules.dice import Dice
from rules.fleet import contacts, crew
from rules.fleet.actions import ACTION_ORDER, Action, Attempt, CrewOrder
from rules.fleet.events import ActionRolled, Event
from rules.fleet.orders import FleetOrders
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle, Salvo
from rules.fleet.target_number import TargetNumber
from rules.fleet.terms import Station

RALLIED_TEAMS = 2


def crew_actions(battle: FleetBattle, orders: FleetOrders, dice: Dice) -> Iterator[Event]:
    for ship in battle.active_ships:
        for station in crew.actors(battle, ship):
            # The gunner's action is a fire order, and a ceasefire keeps those secret.
            if not (battle.ceasefire and station is Station.GUNS):
                setattr(
                    ship.orders, ACTION_ORDER[station], crew.action_of(orders[ship.id], station)
                )
        if ship.officers:
            crew.drop_impossible(battle, ship, ship.orders)
            yield from _act(battle, ship, dice)


@cache
def action_target_number(rating: int) -> TargetNumber:
    return TargetNumber.of(4, rating=-rating)


def _worth_rolling(battle: FleetBattle, ship: Ship) -> dict[Station, CrewOrder]:
    taken = {}
    for station in crew.actors(battle, ship):
        order = crew.action_of(ship.orders, station)
        if order is None or crew.at_a_fire(ship, ship.orders, station):
            continue
        if not crew.is_idle(battle, ship, order.action):
            taken[station] = order
    # There is nothing to lead in a crewmate who does nothing.
    return {
        station: order
        for station, order in taken.items()
        if order.crewmate is None or order.crewmate in taken
    }


def _act(battle: FleetBattle, ship: Ship, dice: Dice) -> Iterator[Event]:
    led = None
    for station, order in _worth_rolling(battle, ship).items():
        needed = action_target_number(ship.officers[station].rating)
        roll = dice.roll(f"{station}_action")
        rolled_well = needed.successes(roll) > 0
        works = rolled_well or station is led
        if order.action is Action.LEAD and works:
            led = order.crewmate
        identifies = works and order.action is Action.SCAN and _identify(battle, order)
        ship.attempts += (Attempt(order.action, works, None if identifies else order.target),)
        saved = works and not rolled_well
        yield ActionRolled(ship.id, station, order, needed, roll, works, saved, identifies)


def _identify(battle: FleetBattle, scan: CrewOrder) -> bool:
    """Whether the ship scanned was a contact. That is then all that the scan does."""
    target = battle.ships[scan.target or 0]
    was_hidden = target.hidden
    contacts.identify(battle, target)
    return was_hidden


def bearing_on(battle: FleetBattle, salvo: Salvo) -> tuple[Action, ...]:
    """The actions that change the number which a salvo needs. A squadron counts as its carrier."""
    squadron = battle.squadrons.get(salvo.attacker)
    ship = battle.ships[squadron.carrier if squadron else salvo.attacker]
    applies = {
        Action.ATTACK_RUN: not squadron and ship.achieved(Action.ATTACK_RUN),
        Action.SCAN: ship.scanned == salvo.target,
        Action.JAM: battle.ships[salvo.target].achieved(Action.JAM, ship.id),
    }
    return tuple(action for action, does in applies.items() if does)


def rapid_fire(ship: Ship, shares: dict[int, int]) -> dict[int, int]:
    """The extra missiles join the first salvo, as far as the magazine goes."""
    fired = sum(shares.values())
    first = next(iter(shares), None)
    return (
        shares if first is None else shares | {first: shares[first] + extra_missiles(ship, fired)}
    )


def extra_missiles(ship: Ship, fired: int) -> int:
    return min(fired, ship.missiles - fired)


def tubes_at_risk(ship: Ship) -> int:
    """Those that a failed rapid fire puts out."""
    return math.ceil(ship.tubes / 4)


def repair_teams(ship: Ship, free: int) -> int:
    """Those that roll, out of the `free` ones that are at no fire."""
    busy = ship.attempted(Action.BRACE)
    return max(free - busy, 0) + RALLIED_TEAMS * ship.achieved(Action.RALLY)


def end_actions(ship: Ship) -> None:
    """As the turn ends. Only a scan outlasts it."""
    scans = (one.target for one in ship.attempts if one.action is Action.SCAN and one.works)
    ship.scanned, ship.attempts = next(scans, None), ()
