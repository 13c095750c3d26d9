"""The GM's edits to which vehicles are in a skirmish, and to their crews and weapons."""

from collections.abc import Mapping
from typing import Any

from bot.table import seating
from bot.table.battle import Stage
from bot.table.step import Step
from bot.table.vehicles.game import VEHICLES
from rules.names import clean, fold, numbered, pick
from rules.refusal import Refusal
from rules.units import require_room
from rules.vehicles import roster
from rules.vehicles.state import Skirmish
from rules.vehicles.terms import Mode
from rules.vehicles.turn import muster
from rules.vehicles.vehicle import Member, Vehicle, Weapon

_WEAPON_NEEDS = ("damage", "near", "effective", "maximum")


def skirmish_of(step: Step[Any]) -> Skirmish:
    return step.battle.of(VEHICLES).state


def vehicle_named(state: Skirmish, typed: str) -> Vehicle:
    return pick(typed, state.units, "vehicle")


def welcome(step: Step[Any]) -> None:
    """Whoever comes into a fight that has started rolls initiative at once."""
    if step.battle.stage is Stage.PLAYING:
        step.events += muster(skirmish_of(step), step.dice)


def start_chase(step: Step[Any]) -> None:
    """Fleeing would mean nothing in a dogfight, where nobody advances."""
    state = skirmish_of(step)
    if state.mode is not Mode.CHASE:
        state.mode = Mode.CHASE
        step.note("scene-chase")


def note_changes(step: Step[Any], name: str, changes: Mapping[str, Any]) -> None:
    for field, value in changes.items():
        facts = {"name": name, "field_term": f"vehicle-field.{field}"}
        if isinstance(value, bool):
            step.note("vehicle-switched", on=int(value), **facts)
        else:
            step.note("vehicle-changed", value=str(value).replace("-", "−"), **facts)


def add_vehicles(
    step: Step[Any], name: str, side: str, sheet: Vehicle, player: int | None, count: int
) -> None:
    state = skirmish_of(step)
    require_room(state.units, count)
    added = []
    for _ in range(count):
        own = name if count == 1 else numbered(clean(name), (v.name for v in state.units))
        added.append(vehicle := roster.add_vehicle(state, own, side, sheet))
        if player and vehicle.pilot:
            seating.seat(step, vehicle, str(vehicle.pilot.id), player)
    step.note("joined", count=count, first=added[0].name, last=added[-1].name, side=added[0].side)
    if sheet.fleeing:
        start_chase(step)
    welcome(step)


def remove_vehicle(step: Step[Any], typed: str) -> None:
    state = skirmish_of(step)
    vehicle = vehicle_named(state, typed)
    roster.remove_vehicle(state, vehicle)
    step.note("removed", name=vehicle.name)


def member_named(vehicle: Vehicle, typed: str | None) -> Member:
    if typed is not None:
        return pick(typed, vehicle.crew, "crew-member")
    if not vehicle.crew:
        raise Refusal("vehicle-no-crew", name=vehicle.name)
    return vehicle.pilot or vehicle.crew[0]


def _seat_for(step: Step[Any], vehicle: Vehicle, player: int) -> Member:
    """The seat that is meant when none is named. Nobody loses theirs to a guess."""
    pilot, players = member_named(vehicle, None), step.battle.crew(vehicle.id)
    pilot_first = sorted(vehicle.crew, key=lambda member: member is not pilot)
    own = [member for member in pilot_first if players.get(str(member.id)) == player]
    if own:
        return own[0]
    free = [member for member in pilot_first if str(member.id) not in players]
    if free:
        return free[0]
    holders = {str(member.id): players.get(str(member.id)) for member in pilot_first}
    raise seating.WhichSeat(vehicle, player, holders)


def remove_member(
    step: Step[Any], typed: str, who: str | None, player: int | None, changes: dict[str, Any]
) -> None:
    """Whoever is named, as a member, a character or a player. With no name, the pilot."""
    vehicle = vehicle_named(skirmish_of(step), typed)
    if who is None:
        who = changes.pop("name", None)
    if changes:
        raise Refusal("remove-and-change")
    member = _played_by(step, vehicle, player, who) if player else member_named(vehicle, who)
    vehicle.crew.remove(member)
    step.note("crew-left", member=member.name, name=vehicle.name)
    if holder := step.battle.crew(vehicle.id).get(str(member.id)):
        seating.seat(step, vehicle, str(member.id), None)
        step.note("seat-gone", player_user=str(holder))


def _played_by(step: Step[Any], vehicle: Vehicle, player: int, who: str | None) -> Member:
    posts = seating.posts_of(step, vehicle, player)
    played = [member for member in vehicle.crew if str(member.id) in posts]
    facts = {"player_user": str(player), "name": vehicle.name}
    if not played:
        raise Refusal("plays-nobody", **facts)
    if who is not None:
        named = member_named(vehicle, who)
        if named not in played:
            raise Refusal("plays-another", member=named.name, **facts)
        return named
    if len(played) > 1:
        raise Refusal("plays-several", members=[member.name for member in played], **facts)
    return played[0]


def set_member(
    step: Step[Any],
    typed: str,
    who: str | None,
    player: int | None,
    changes: dict[str, Any],
    new: bool,
) -> None:
    """Seat a player, or change or add a crew member. With nothing at all, empty the seat."""
    state = skirmish_of(step)
    vehicle = vehicle_named(state, typed)
    if new:
        if (name := changes.pop("name", who)) is None:
            raise Refusal("new-member-needs-name")
        member = Member(name=name, at_controls=vehicle.pilot is None)
        roster.add_member(state, vehicle, member)
        step.note("crew-joined", member=member.name, name=vehicle.name)
    elif player and who is None:
        member = _seat_for(step, vehicle, player)
    else:
        member = member_named(vehicle, who)
    _change_member(step, vehicle, member, changes)
    post, facts = str(member.id), {"member": member.name, "name": vehicle.name}
    holder = step.battle.crew(vehicle.id).get(post)
    if player:
        step.note("crew-played", player_user=str(player), **facts)
        if holder not in (None, player):
            step.note("replaces", player_user=str(player), former_user=str(holder))
        # To describe someone who is already seated says nothing about the autopilot.
        if player != holder or not changes:
            seating.seat(step, vehicle, post, player)
    elif not (changes or new):
        if holder is None:
            raise Refusal("member-has-no-player", **facts)
        seating.seat(step, vehicle, post, None)
        step.note("crew-unplayed", **facts)
        step.note("seat-gone", player_user=str(holder))
    welcome(step)


def _change_member(
    step: Step[Any], vehicle: Vehicle, member: Member, changes: dict[str, Any]
) -> None:
    if "name" in changes:
        changes["name"] = roster.unused(
            changes["name"], [m for m in vehicle.crew if m is not member]
        )
    note_changes(step, f"{vehicle.name}, {member.name}", changes)
    if changes.get("at_controls") and vehicle.pilot and vehicle.pilot is not member:
        note_changes(step, f"{vehicle.name}, {vehicle.pilot.name}", {"at_controls": False})
        vehicle.pilot.at_controls = False
    if member.declared:
        member.spare = max(0, member.spare + changes.get("ac", member.ac) - member.ac)
    for field, value in changes.items():
        setattr(member, field, value)
    roster.require_skills(member)


def remove_weapon(step: Step[Any], typed: str, name: str) -> None:
    vehicle = vehicle_named(skirmish_of(step), typed)
    weapon = pick(name, vehicle.weapons, "weapon")
    vehicle.weapons.remove(weapon)
    step.note("weapon-removed", weapon=weapon.name, name=vehicle.name)


def set_weapon(step: Step[Any], typed: str, name: str, changes: dict[str, Any]) -> None:
    """Change a weapon, or fit a new one where the name is new and all its figures are given."""
    vehicle = vehicle_named(skirmish_of(step), typed)
    known = any(fold(weapon.name) == fold(name) for weapon in vehicle.weapons)
    if not known and all(field in changes for field in _WEAPON_NEEDS):
        roster.add_weapon(vehicle, Weapon(name=name, **changes))
        step.note("weapon-fitted", weapon=vehicle.weapons[-1].name, name=vehicle.name)
        return
    weapon = pick(name, vehicle.weapons, "weapon")
    if not changes:
        raise Refusal("vehicle-nothing-to-change")
    for field, value in changes.items():
        setattr(weapon, field, value)
    roster.require_ranges(weapon)
    note_changes(step, f"{vehicle.name}, {weapon.name}", changes)
