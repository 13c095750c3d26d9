"""The GM's edits to which ships are in a fleet battle, and who crews them."""

from typing import Any

from bot.table import seating
from bot.table.fleet.game import FLEET
from bot.table.step import Step
from rules.fleet import muster
from rules.fleet.ship import Officer, Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Range, Station
from rules.names import clean, numbered
from rules.refusal import Refusal
from rules.shipyard.design import Design
from rules.units import require_room


def fleet_of(step: Step[Any]) -> FleetBattle:
    return step.battle.of(FLEET).state


def add_ships(
    step: Step[Any],
    name: str,
    side: str,
    design: Design,
    *,
    player: int | None,
    count: int,
    range_: Range | None,
) -> None:
    state = fleet_of(step)
    require_room(state.units, count)
    ships = []
    for _ in range(count):
        own_name = name if count == 1 else numbered(clean(name), (u.name for u in state.units))
        ships.append(muster.add_ship(state, own_name, side, design, range_))
        if player:
            seating.seat(step, ships[-1], Station.CAPTAIN, player)
            ships[-1].officers[Station.CAPTAIN] = Officer()
    first, last = ships[0], ships[-1]
    step.note("joined", count=count, first=first.name, last=last.name, side=first.side)


def remove_ship(step: Step[Any], typed: str) -> None:
    state = fleet_of(step)
    ship = muster.ship_named(state, typed)
    muster.remove_ship(state, ship)
    step.note("removed", name=ship.name)


def set_crew(
    step: Step[Any],
    typed: str,
    station: Station | None,
    player: int | None,
    character: str | None,
    rating: int | None,
) -> None:
    """Seat a player. With no player, change whoever is there; with nothing at all, empty it."""
    ship = muster.ship_named(fleet_of(step), typed)
    character = None if character is None else clean(character)
    describes = character is not None or rating is not None
    if station is None:
        station = _station_for(step, ship, player, describes) if player else Station.CAPTAIN
    if player is None and not describes:
        _empty(step, ship, station)
        return
    holder = step.battle.crew(ship.id).get(station)
    facts = {"name": ship.name, "station_term": f"station-{station}"}
    player = player or holder
    if player is None:
        raise Refusal("station-empty", **facts)
    # A character with no player, from a saved battle, is waiting for this one.
    replaces = holder not in (None, player)
    leaving = ship.officers.pop(station, None) if replaces else None
    officer = ship.officers.setdefault(station, Officer())
    officer.name = officer.name if character is None else character
    officer.rating = officer.rating if rating is None else rating
    details = _details(officer)
    step.note(
        "seated-as" if details else "seated", player_user=str(player), details=details, **facts
    )
    if replaces:
        step.note("replaces", player_user=str(player), former_user=str(holder))
        _note_character_gone(step, leaving)
    # To describe someone who is already seated says nothing about the autopilot.
    if player != holder or not describes:
        seating.seat(step, ship, station, player)


def _station_for(step: Step[Any], ship: Ship, player: int, describes: bool) -> Station:
    """The seat that is meant when none is named. Nobody loses theirs to a guess."""
    crew, own = step.battle.crew(ship.id), seating.posts_of(step, ship, player)
    if describes and len(own) == 1:
        return Station(own[0])
    if crew.get(Station.CAPTAIN) in (None, player):
        return Station.CAPTAIN
    raise seating.WhichSeat(ship, player, {station: crew.get(station) for station in Station})


def _empty(step: Step[Any], ship: Ship, station: Station) -> None:
    holder = step.battle.crew(ship.id).get(station)
    officer = ship.officers.pop(station, None)
    facts = {"name": ship.name, "station_term": f"station-{station}"}
    if holder:
        seating.seat(step, ship, station, None)
        step.note("unseated", player_user=str(holder), **facts)
        _note_character_gone(step, officer)
    elif officer:
        step.note("officer-removed", **facts)
    else:
        raise Refusal("station-empty", **facts)


def _note_character_gone(step: Step[Any], officer: Officer | None) -> None:
    if officer and (details := _details(officer)):
        step.note("character-gone", details=details)


def _details(officer: Officer) -> str:
    rating = f"{officer.rating:+}" if officer.rating else None
    return ", ".join(text for text in (officer.name, rating) if text)
