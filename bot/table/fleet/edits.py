"""The GM's edits to a fleet battle's facts, each leaving it in a state that the rules can play."""

from collections.abc import Mapping
from typing import Any

from bot.table.fleet.game import FLEET, drafted
from bot.table.fleet.roster import fleet_of
from bot.table.game import Seat
from bot.table.step import Step
from rules.fleet.muster import ship_named
from rules.fleet.orders import Orders, keep_targets
from rules.fleet.phases.manoeuvre import clear_to_escape
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import LaserMode, Range, Station, Status
from rules.names import pick_by
from rules.refusal import Refusal
from rules.shipyard.design import FIGHTERS_PER_BAY, MAX_STRUCTURE
from rules.units import free_name, side_named, sides

VALUES = (
    "structure", "cargo_structure", "armour", "power", "tubes", "missiles", "lasers", "bays",
    "fighters", "crew", "patrol_boats", "pinnaces",
)  # fmt: skip


def set_ceasefire(step: Step[Any], on: bool | None) -> None:
    """Given neither on nor off, switch it over."""
    state = fleet_of(step)
    if on == state.ceasefire:
        raise Refusal("no-change")
    state.ceasefire = not state.ceasefire
    step.note("ceasefire" if state.ceasefire else "ceasefire-over")
    # No laser could meet them, so they would do more harm than with no ceasefire at all.
    if state.ceasefire and (aborted := sum(salvo.missiles for salvo in state.salvos)):
        state.salvos = []
        step.note("missiles-aborted", count=aborted)


def end_escorts(step: Step[Any]) -> None:
    """Take every laser off its ally, or it would be ordered to what it can no longer do."""
    state = fleet_of(step)
    for ship in state.ships.values():
        allies = {id for id, one in state.ships.items() if one.side == ship.side and id != ship.id}
        ship.orders.laser_mode, ship.orders.lasers = _without(ship.orders, allies)
        guns = Seat(ship.id, Station.GUNS)
        if "lasers" in (draft := step.drafts.get(guns, {})):
            mode, lasers = _without(FLEET.orders(step.before.state, ship.id, {"": draft}), allies)
            step.drafts[guns] = draft | drafted(laser_mode=mode, lasers=lasers)[Station.GUNS]


def _without(orders: Orders, allies: set[int]) -> tuple[LaserMode, dict[int, int]]:
    lasers = {id: count for id, count in orders.lasers.items() if id not in allies}
    idle = orders.lasers and not lasers and orders.laser_mode is LaserMode.MANUAL
    return LaserMode.DEFAULT if idle else orders.laser_mode, lasers


def set_range(
    step: Step[Any], typed: str, range_: Range, other: str | None, side: str | None
) -> None:
    """To one other ship, to a whole side, or else to every enemy."""
    state = fleet_of(step)
    ship = ship_named(state, typed)
    others = [one for one in state.ships.values() if one is not ship]
    if other is not None and side is not None:
        raise Refusal("other-and-side")
    if other is not None:
        others = [one for one in [ship_named(state, other)] if one is not ship]
    elif side is not None:
        side = pick_by(side, sides(state.ships.values()), "side", lambda name: [name])
        others = [one for one in others if one.side == side]
    else:
        others = [one for one in others if one.side != ship.side]
    if not others:
        raise Refusal("range-needs-another", name=ship.name)
    if all(ship.range_to(one) is range_ for one in others):
        raise Refusal("no-change")
    for one in others:
        ship.set_range(one, range_)
    _check_escapes(state)
    names = [one.name for one in others if one.present] or [one.name for one in others]
    step.note("range-set", name=ship.name, range_term=f"distance-{range_}", others=names)


def set_ship(
    step: Step[Any],
    typed: str,
    values: Mapping[str, int],
    *,
    name: str | None,
    side: str | None,
    status: Status | None,
    shield: bool | None,
) -> None:
    state = fleet_of(step)
    ship = ship_named(state, typed)
    if not values and (name, side, status, shield) == (None, None, None, None):
        raise Refusal("nothing-to-set")
    if name is not None:
        ship.name = free_name(name, (unit for unit in state.units if unit is not ship))
    if side is not None:
        _change_side(step, ship, side)
    for field, value in values.items():
        _set_value(ship, field, value)
    if status or "structure" in values:
        _set_status(state, ship, status, "structure" in values)
    if shield and not (ship.design.shield and ship.active):
        raise Refusal("shield-inactive" if ship.design.shield else "no-shield", name=ship.name)
    ship.shield_up = ship.shield_up if shield is None else shield
    _check_escapes(state)
    _announce(step, step.before.state.ships[ship.id], ship)


def _set_value(ship: Ship, field: str, value: int) -> None:
    low, high = -MAX_STRUCTURE if field == "structure" else 0, getattr(ship.design, field)
    if field == "fighters":  # its hangar can take in another carrier's
        high = max(high, FIGHTERS_PER_BAY * ship.design.bays)
    if not low <= value <= high:
        raise Refusal(
            "ship-value-outside", name=ship.name, field_term=f"field-{field}", low=low, high=high
        )
    setattr(ship, field, value)


def _set_status(state: FleetBattle, ship: Ship, status: Status | None, new_structure: bool) -> None:
    """Status and structure agree: whichever of them the GM leaves out follows the other."""
    afloat = (Status.ACTIVE, Status.SURRENDERED)
    if status is None and ship.structure <= 0:
        status = Status.DISABLED if ship.present else ship.status
    elif status is None:
        status = Status.ACTIVE if ship.status is Status.DISABLED else ship.status
    elif status in afloat and ship.structure <= 0:
        if new_structure:
            raise Refusal("needs-structure", status_term=f"status-{status}")
        ship.structure = 1
    # The GM's word is the whole of it: no die is owed for the points below zero.
    ship.blow_up_dice_rolled = max(0, -ship.structure) // ship.design.critical_threshold
    if status is ship.status:
        return
    ship.status = status
    if status is Status.ACTIVE:
        return
    ship.shield_up &= status is Status.ESCAPED
    if not ship.present:
        ship.criticals_owed, ship.fires = [], []
    lost = {ship.id} | (_take_aboard(state, ship) if status is Status.SURRENDERED else set())
    _forget(state, lost)


def _take_aboard(state: FleetBattle, carrier: Ship) -> set[int]:
    """Its squadrons surrender with a ship. Left out, they would go on attacking."""
    landed = {squadron.id for squadron in state.squadrons_of(carrier)}
    carrier.fighters += sum(state.squadrons.pop(id).fighters for id in landed)
    for attack in state.salvos:
        attack.attacker = carrier.id if attack.attacker in landed else attack.attacker
    for hits in state.hits:
        hits.attacker = carrier.id if hits.attacker in landed else hits.attacker
    return landed


def _change_side(step: Step[Any], ship: Ship, typed: str) -> None:
    state = fleet_of(step)
    squadrons = state.squadrons_of(ship)
    moving = {ship.id, *(squadron.id for squadron in squadrons)}
    staying = [unit for unit in state.units if unit.id not in moving]
    side = side_named(typed, staying)
    if side == ship.side:
        return
    ship.side, ship.orders = side, Orders(repairs=ship.orders.repairs)
    for squadron in squadrons:
        squadron.side, squadron.target, squadron.range = side, None, None
    _forget(state, moving)
    side_of = {unit.id: unit.side for unit in state.units}
    side_of |= {lost.id: side_of[lost.carrier] for lost in state.lost_squadrons}
    state.salvos = [s for s in state.salvos if side_of.get(s.attacker) != side_of.get(s.target)]
    # Its crew were ready with orders that have just been thrown away.
    step.battle.ready = {seat for seat in step.battle.ready if seat.unit != ship.id}


def _forget(state: FleetBattle, units: set[int]) -> None:
    """Take these out of every standing order. The table does the same for the drafts."""
    kept = {unit.id for unit in state.units} - units
    for ship in state.ships.values():
        keep_targets(ship.orders, kept)
    for squadron in state.squadrons.values():
        if squadron.target in units:
            squadron.target = squadron.range = None


def _check_escapes(state: FleetBattle) -> None:
    for ship in state.ships.values():
        ship.escaping = ship.escaping and ship.active and clear_to_escape(state, ship)


def _announce(step: Step[Any], was: Ship, ship: Ship) -> None:
    name = ship.name
    if name != was.name:
        step.note("ship-renamed", old=was.name, name=name)
    if ship.side != was.side:
        step.note("ship-side", name=name, side=ship.side)
    if ship.status is not was.status:
        step.note("ship-status", name=name, status=ship.status.value)
    for field in VALUES:
        old, new = getattr(was, field), getattr(ship, field)
        if old != new:
            step.note("ship-value", name=name, field_term=f"field-{field}", old=old, new=new)
    if ship.shield_up != was.shield_up and ship.present:
        step.note("shield-raised" if ship.shield_up else "shield-dropped", name=name)
    if not step.notes:
        raise Refusal("no-change")
