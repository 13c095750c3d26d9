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
            _seat(step, ships[-1], Station.CAPTAIN, player, Officer())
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
    station: Station,
    player: int | None,
    character: str | None,
    rating: int | None,
) -> None:
    """Seat a player. With no player, change whoever is there; with nothing at all, empty it."""
    ship = muster.ship_named(fleet_of(step), typed)
    holder = step.battle.crew(ship.id).get(station)
    facts = {"name": ship.name, "station_term": f"station-{station}"}
    emptying = player is None and character is None and rating is None
    if emptying and holder is None and station in ship.officers:
        del ship.officers[station]
        step.note("officer-removed", **facts)
        return
    if player is None and holder is None:
        raise Refusal("station-empty", **facts)
    if emptying:
        seating.seat(step, ship, station, None)
        ship.officers.pop(station, None)
        step.note("unseated", player_user=str(holder), **facts)
        return
    # A character with no player, from a saved battle, is waiting for this one.
    stays = holder is None or player in (None, holder)
    officer = ship.officers.get(station, Officer()) if stays else Officer()
    officer.name = officer.name if character is None else clean(character)
    officer.rating = officer.rating if rating is None else rating
    _seat(step, ship, station, player or holder, officer)
    details = [text for text in (officer.name, officer.rating and f"{officer.rating:+}") if text]
    what = "seated-as" if details else "seated"
    step.note(what, player_user=str(player or holder), details=", ".join(details), **facts)


def _seat(step: Step[Any], ship: Ship, post: Station, user: int | None, officer: Officer) -> None:
    seating.seat(step, ship, post, user)
    ship.officers[post] = officer
