"""What the rules leave to the GM: moving vehicles, damage, locks, obstacles and the scene."""

from typing import Any

from bot.table import seating
from bot.table.step import Step
from bot.table.vehicles.roster import (
    member_named,
    note_changes,
    skirmish_of,
    start_chase,
    vehicle_named,
    welcome,
)
from rules.refusal import Refusal
from rules.units import free_name
from rules.vehicles import movement, roster
from rules.vehicles.damage import withdraw
from rules.vehicles.state import Skirmish
from rules.vehicles.terms import Condition, Mode, Opposed, System
from rules.vehicles.turn import next_to_fire
from rules.vehicles.vehicle import Member, Strike, Vehicle


def set_vehicle(
    step: Step[Any],
    typed: str,
    figures: dict[str, Any],
    *,
    struck: System | None,
    repair: System | None,
    drop_lock: bool,
    opposed: Opposed | None,
    autopilot: bool | None,
) -> None:
    """`figures` are by the names of a `Vehicle`'s fields, and `integrity_left`."""
    state = skirmish_of(step)
    vehicle = vehicle_named(state, typed)
    _set_figures(step, state, vehicle, figures)
    if figures.get("fleeing"):
        start_chase(step)
    if struck:
        _strike(step, state, vehicle, struck)
    if repair:
        _repair(step, vehicle, repair)
    if drop_lock:
        if vehicle.lock is None:
            raise Refusal("no-lock", name=vehicle.name)
        vehicle.lock = None
        step.note("lock-dropped", name=vehicle.name)
    if opposed:
        vehicle.opposed = None if opposed is state.rules.opposed else opposed
        step.note("opposed", name=vehicle.name, when_term=f"vehicle-opposed.{opposed}")
    if autopilot is not None:
        seating.set_autopilot(step, vehicle, autopilot)
    if not step.notes:
        raise Refusal("vehicle-nothing-to-change")
    welcome(step)


def _set_figures(
    step: Step[Any], state: Skirmish, vehicle: Vehicle, figures: dict[str, Any]
) -> None:
    if "name" in figures:
        figures["name"] = free_name(figures["name"], (v for v in state.units if v is not vehicle))
    note_changes(step, vehicle.name, figures)
    left = figures.pop("integrity_left", None if vehicle.active else 0)
    for field, value in figures.items():
        setattr(vehicle, field, value)
    if left is None:  # a smaller frame does not by itself put a vehicle out
        left = max(1, vehicle.integrity_left)
    if left > vehicle.integrity:
        raise Refusal("past-full-integrity", name=vehicle.name, most=vehicle.integrity)
    vehicle.damage = vehicle.integrity - left
    if "multiple" not in figures:
        vehicle.multiple = min(vehicle.multiple, vehicle.top_multiple)
    elif vehicle.multiple and not vehicle.active:
        raise Refusal("vehicle-out", name=vehicle.name)
    roster.require_speed(vehicle)
    condition = vehicle.condition(state.rules)
    vehicle.strikes = [strike for strike in vehicle.strikes if strike.condition <= condition]
    if not vehicle.active:
        withdraw(state, vehicle)


def _strike(step: Step[Any], state: Skirmish, vehicle: Vehicle, system: System) -> None:
    """Choose the system that the vehicle's present condition cost it."""
    condition = vehicle.condition(state.rules)
    if condition not in (Condition.DAMAGED, Condition.BADLY_DAMAGED):
        raise Refusal("not-damaged", name=vehicle.name)
    others = [strike for strike in vehicle.strikes if strike.condition is not condition]
    vehicle.strikes = [*others, Strike(condition, system)]
    step.note("system-chosen", name=vehicle.name, system_term=f"vehicle-system.{system}")


def _repair(step: Step[Any], vehicle: Vehicle, system: System) -> None:
    facts = {"name": vehicle.name, "system_term": f"vehicle-system.{system}"}
    struck = any(strike.system is system for strike in vehicle.strikes)
    weapon_out = system is System.WEAPONS and any(weapon.out for weapon in vehicle.weapons)
    lacks_it = system is System.SENSORS and not vehicle.sensors
    if not (struck or weapon_out or system in vehicle.systems_out):
        raise Refusal("no-sensors-to-repair" if lacks_it else "nothing-to-repair", **facts)
    vehicle.strikes = [strike for strike in vehicle.strikes if strike.system is not system]
    vehicle.systems_out = [other for other in vehicle.systems_out if other is not system]
    for weapon in vehicle.weapons if system is System.WEAPONS else ():
        weapon.out = False
    # The dice can strike a system that a vehicle was built without.
    step.note("sensors-strike-cleared" if lacks_it else "system-repaired", **facts)


def modify_shot(step: Step[Any], typed: str, who: str | None, roll: int, damage: int) -> None:
    """For one crew member's next shot. Two zeroes take it back."""
    state = skirmish_of(step)
    vehicle = vehicle_named(state, typed)
    if not vehicle.active:
        raise Refusal("vehicle-out", name=vehicle.name)
    member = _gunner(state, vehicle) if who is None else member_named(vehicle, who)
    if not (roll or damage or member.shot_modifier or member.damage_modifier):
        raise Refusal("shot-needs-modifier")
    member.shot_modifier, member.damage_modifier = roll, damage
    facts = {"roll": f"{roll:+}".replace("-", "−"), "damage": f"{damage:+}".replace("-", "−")}
    what = "shot-modified" if roll or damage else "shot-unmodified"
    step.note(what, member=member.name, name=vehicle.name, **facts)


def _gunner(state: Skirmish, vehicle: Vehicle) -> Member:
    """By the revealed lists. While they are secret, or hold no shot, it is the best gunner."""
    pilot = member_named(vehicle, None)
    best = max(vehicle.crew, key=lambda one: (one.gunnery, one is not pilot))
    return next_to_fire(state, vehicle) or best


def throw_obstacle(step: Step[Any], difficulty: int) -> None:
    state = skirmish_of(step)
    step.battle.require_playing()
    step.events += movement.obstacle(state, difficulty, step.dice)
    if not step.events:
        raise Refusal("nothing-moves")
    step.note("obstacle", difficulty=difficulty)


def set_scene(
    step: Step[Any],
    mode: Mode | None,
    lead: int | None,
    opposed: Opposed | None,
    double_acceleration: bool | None,
) -> None:
    """A lead of 0 is none. Any other makes it a chase, unless the GM says otherwise."""
    state = skirmish_of(step)
    if mode := mode or (Mode.CHASE if lead else None):
        state.mode = mode
        step.note(f"scene-{mode}")
    if lead is not None:
        state.escape_lead = lead or None
        step.note("escape-lead", lead=lead)
    if opposed:
        state.rules.opposed = opposed
        step.note("all-opposed", when_term=f"vehicle-opposed.{opposed}")
    if double_acceleration is not None:
        state.rules.double_acceleration = double_acceleration
        step.note("double-acceleration", on=int(double_acceleration))
    if not step.notes:
        raise Refusal("vehicle-nothing-to-change")
