"""The GM's changes to a vehicle's crew and weapons."""

from collections.abc import Iterator

from rules.names import fold, pick
from rules.refusal import Refusal
from rules.vehicles import roster
from rules.vehicles.announcements import CrewChanged, FiguresSet, WeaponsChanged
from rules.vehicles.commands import AddMember, RemoveMember, RemoveWeapon, SetMember, SetWeapon
from rules.vehicles.state import Skirmish
from rules.vehicles.vehicle import Member, Weapon

_WEAPON_NEEDS = ("damage", "near", "effective", "maximum")


def add_member(state: Skirmish, command: AddMember) -> CrewChanged:
    vehicle = state.vehicles[command.vehicle]
    member = Member(name=command.name, at_controls=vehicle.pilot is None)
    roster.add_member(state, vehicle, member)
    return CrewChanged(vehicle.id, member.name, joined=True)


def remove_member(state: Skirmish, command: RemoveMember) -> CrewChanged:
    vehicle = state.vehicles[command.vehicle]
    member = vehicle.member(command.member)
    vehicle.crew.remove(member)
    return CrewChanged(vehicle.id, member.name, joined=False)


def set_member(state: Skirmish, command: SetMember) -> Iterator[FiguresSet]:
    vehicle, figures = state.vehicles[command.vehicle], dict(command.figures)
    member = vehicle.member(command.member)
    if "name" in figures:
        others = [other for other in vehicle.crew if other is not member]
        figures["name"] = roster.unused(str(figures["name"]), others)
    yield FiguresSet(vehicle.id, figures, member.name)
    pilot = vehicle.pilot
    if figures.get("at_controls") and pilot and pilot is not member:
        pilot.at_controls = False
        yield FiguresSet(vehicle.id, {"at_controls": False}, pilot.name)
    had = member.ac
    for field, value in figures.items():
        setattr(member, field, value)
    if member.declared:
        member.spare = max(0, member.spare + member.ac - had)
    roster.require_skills(member)


def set_weapon(state: Skirmish, command: SetWeapon) -> FiguresSet | WeaponsChanged:
    vehicle, figures = state.vehicles[command.vehicle], command.figures
    known = any(fold(weapon.name) == fold(command.weapon) for weapon in vehicle.weapons)
    is_new = not known and all(field in figures for field in _WEAPON_NEEDS)
    if is_new:
        weapon = Weapon(name=command.weapon, damage=0, near=0, effective=0, maximum=0)
    else:
        weapon = pick(command.weapon, vehicle.weapons, "weapon")
    if not figures:
        raise Refusal("vehicle-nothing-to-change")
    for field, value in figures.items():
        setattr(weapon, field, value)
    if is_new:
        roster.add_weapon(vehicle, weapon)
        return WeaponsChanged(vehicle.id, weapon.name, fitted=True)
    roster.require_ranges(weapon)
    return FiguresSet(vehicle.id, dict(figures), weapon.name)


def remove_weapon(state: Skirmish, command: RemoveWeapon) -> WeaponsChanged:
    vehicle = state.vehicles[command.vehicle]
    weapon = pick(command.weapon, vehicle.weapons, "weapon")
    vehicle.weapons.remove(weapon)
    return WeaponsChanged(vehicle.id, weapon.name, fitted=False)
