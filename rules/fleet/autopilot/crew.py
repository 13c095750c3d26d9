"""The autopilot's crew actions, for the characters who have no player."""

from collections.abc import Iterable

from rules.fleet import crew
from rules.fleet.actions import ACTION_ORDER, Action, CrewOrder
from rules.fleet.orders import Orders
from rules.fleet.outlook import Outlook
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Station

# From the most to gain by a second try to the least.
_WORTH_LEADING = (
    Action.RAPID_FIRE, Action.ATTACK_RUN, Action.JAM, Action.BRACE, Action.SCAN, Action.EVADE,
    Action.CONTAIN, Action.POINT_DEFENCE,
)  # fmt: skip


def order_actions(
    battle: FleetBattle, ship: Ship, orders: Orders, stations: Iterable[Station] = Station
) -> None:
    """Choose for the characters at these stations, to suit the rest of the ship's orders."""
    acting = [station for station in crew.actors(battle, ship) if station in stations]
    if not acting:
        return
    wanted = _wanted(Outlook(battle, ship, orders))
    for station in reversed(acting):  # the captain last, who leads one of the others
        able = crew.repertoire(ship, station)
        order = next((order for order in wanted if order.action in able), None)
        if station is Station.CAPTAIN:
            order = order or _command(battle, ship, orders)
        setattr(orders, ACTION_ORDER[station], order)


def _command(battle: FleetBattle, ship: Ship, orders: Orders) -> CrewOrder | None:
    if ship.design.shield and not ship.shield_up:
        return CrewOrder(Action.RALLY)
    return lead(battle, ship, orders)


def lead(battle: FleetBattle, ship: Ship, orders: Orders) -> CrewOrder | None:
    doing = {
        order.action: station
        for station in crew.actors(battle, ship)
        if station is not Station.CAPTAIN and (order := crew.action_of(orders, station))
    }
    best = next((action for action in _WORTH_LEADING if action in doing), None)
    return CrewOrder(Action.LEAD, crewmate=doing[best]) if best else None


def _wanted(outlook: Outlook) -> list[CrewOrder]:
    """What each station should do, the most telling first."""
    orders = [choose(outlook) for choose in (_guns, _flight, _engineering, _helm)]
    return [order for order in orders if order]


def _helm(outlook: Outlook) -> CrewOrder | None:
    incoming, outgoing = outlook.incoming, outlook.outgoing
    if incoming and incoming.needs() < 6:
        return CrewOrder(Action.EVADE)
    return CrewOrder(Action.ATTACK_RUN) if outgoing else None


def _guns(outlook: Outlook) -> CrewOrder | None:
    incoming, outgoing = outlook.incoming, outlook.outgoing
    if outgoing and outgoing.needs() <= 4:
        return CrewOrder(Action.RAPID_FIRE)
    return CrewOrder(Action.POINT_DEFENCE) if incoming else None


def _flight(outlook: Outlook) -> CrewOrder | None:
    incoming = outlook.incoming
    if incoming and incoming.needs() < 6 and crew.weapons_free(outlook.battle):
        return CrewOrder(Action.JAM, incoming.attacker.id)
    return CrewOrder(Action.SCAN, outlook.enemies[0].id)


def _engineering(outlook: Outlook) -> CrewOrder | None:
    if not outlook.incoming:
        return None
    return CrewOrder(Action.BRACE if outlook.ship.shield_up else Action.CONTAIN)
