"""What a viewer may know of a fleet battle. Whatever is shown or decided starts from this."""

from collections.abc import Iterable
from typing import NewType

from rules.fleet.events import Event, SquadronLaunched
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Station
from rules.viewer import Account, AccountView, UnitLabel, Viewer

FleetView = NewType("FleetView", FleetBattle)


def view(battle: FleetBattle, viewer: Viewer) -> FleetView:
    """Nothing in a state is hidden: a secret order is no part of it until it is revealed."""
    return FleetView(battle)


def view_account(account: Account[Event], viewer: Viewer) -> AccountView[Event]:
    return AccountView.whole(account)


def labels(battle: FleetBattle, events: Iterable[Event] = ()) -> dict[int, UnitLabel]:
    """Every unit in the battle, and any other that the events bring in and take away."""
    found = {id: UnitLabel(s.name, s.side, _characters(s)) for id, s in battle.ships.items()}
    flown = [*battle.squadrons.values(), *battle.lost_squadrons]
    flights = [(unit.id, unit.name, unit.carrier) for unit in flown]
    flights += [(e.squadron, e.name, e.ship) for e in events if isinstance(e, SquadronLaunched)]
    for id, name, carrier in flights:
        # Whatever a squadron rolls, it is the flight officer's doing.
        officer = found[carrier].characters.get(Station.FLIGHT)
        characters = dict.fromkeys(map(str, Station), officer) if officer else {}
        found[id] = UnitLabel(f"✈ {name}", found[carrier].side, characters)
    return found


def _characters(ship: Ship) -> dict[str, str]:
    captain = ship.officers.get(Station.CAPTAIN)
    officers = {station: ship.officers.get(station, captain) for station in Station}
    return {post: officer.name for post, officer in officers.items() if officer and officer.name}
