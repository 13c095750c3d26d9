"""The fleet rules, as the table's `Game`."""

from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from copy import copy
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from bot.table.game import Billing, Draft, Drafts, Resolution, Seat
from rules.dice import Dice
from rules.fleet import legality
from rules.fleet.autopilot import fleet_orders
from rules.fleet.events import Event, SquadronLaunched
from rules.fleet.orders import DUE_BY, GIVEN_BY, FleetOrders, Orders, keep_targets
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Phase, Range, Station
from rules.fleet.turn import play_phase, play_turn
from rules.units import Outcome

_ORDERS = TypeAdapter(Orders)
_STATION_OF = {name: station for station, names in GIVEN_BY.items() for name in names}
# Each means nothing without the other, so no draft leaves one to a standing order that may change.
_GOES_WITH = {"move": "target", "target": "move", "laser_mode": "lasers", "lasers": "laser_mode"}
# A captain gives no orders but those of the empty stations, and is asked to the end of the turn.
_LAST_PHASE: dict[str, Phase] = {
    station: max((DUE_BY[name] for name in names), default=Phase.REPAIRS)
    for station, names in GIVEN_BY.items()
}


def drafted(**orders: Any) -> dict[str, Draft]:
    """Some of a ship's orders, as the change that they make to each station's draft."""
    change: dict[str, Draft] = {}
    for name, value in _plain(Orders(**orders), orders).items():
        change.setdefault(_STATION_OF[name], {})[name] = value
    return change


def _plain(orders: Orders, names: Iterable[str]) -> Draft:
    plain: Draft = _ORDERS.dump_python(orders, mode="json", include=set(names))
    return plain


def _laid_over(standing: Orders, drafts: Iterable[Draft]) -> Orders:
    orders = copy(standing)
    for draft in drafts:
        given = _ORDERS.validate_python(draft)
        for name in draft:
            setattr(orders, name, getattr(given, name))
    return orders


def _on_the_field(state: FleetBattle) -> set[int]:
    return {unit.id for unit in state.units if unit.present}


def _unrevealed(
    state: FleetBattle, ship: Ship, station: Station, orders: Orders, draft: Draft
) -> Draft:
    """A draft's open orders stay in it as they are, or an undo would take them for spent."""
    names = _differing(orders, ship.orders, GIVEN_BY[station])
    names += [_GOES_WITH[name] for name in names if name in _GOES_WITH]
    return _plain(orders, [*names, *(name for name in draft if legality.still_open(state, name))])


def _differing(orders: Orders, others: Orders, names: Iterable[str]) -> list[str]:
    def value(source: Orders, name: str) -> object:
        # The order of a salvo's targets is part of it.
        found = getattr(source, name)
        return list(found.items()) if isinstance(found, dict) else found

    return [name for name in names if value(orders, name) != value(others, name)]


class FleetGame:
    name = "fleet"
    deputy = Station.CAPTAIN
    state_format = TypeAdapter(FleetBattle)
    events_format: TypeAdapter[list[Any]] = TypeAdapter(
        list[Annotated[Event, Field(discriminator="kind")]]
    )

    def units(self, state: FleetBattle) -> Sequence[Ship]:
        return list(state.ships.values())

    def posts(self, state: FleetBattle, unit: int) -> Sequence[str]:
        ship = state.ships[unit]
        if ship.active:
            return tuple(Station)
        # Squadrons outlive their carrier, and its crew still speaks for them.
        return (Station.FLIGHT,) if state.squadrons_of(ship) else ()

    def parent(self, state: FleetBattle, unit: int) -> Seat | None:
        mother = state.ships[unit].mother
        return None if mother is None else Seat(mother, Station.FLIGHT)

    def outcome(self, state: FleetBattle) -> Outcome | None:
        return state.outcome

    def workload(self, state: FleetBattle) -> int:
        told, shots = len(state.salvos) + len(state.hits), 0
        for ship in state.ships.values():
            told += len(ship.fires) + len(ship.criticals_owed)
            shots += ship.tubes + ship.lasers + 3 * ship.bays + max(0, -ship.structure)
        shots += sum(3 * squadron.fighters for squadron in state.squadrons.values())
        shots += sum(salvo.missiles for salvo in state.salvos)
        shots += sum(hits.count for hits in state.hits)
        return 20 * (len(state.ships) + len(state.squadrons)) + 5 * told + shots

    def begin(self, state: FleetBattle, dice: Dice) -> list[Any]:
        state.opening_range = Range.SIGHTING  # reinforcements come from afar
        return []

    def orders(self, state: FleetBattle, unit: int, drafts: Mapping[str, Draft]) -> Orders:
        orders = _laid_over(state.ships[unit].orders, drafts.values())
        # A standing order can name a unit that has left the field since the turn began.
        keep_targets(orders, _on_the_field(state))
        return orders

    def takes_orders(self, state: FleetBattle, seat: Seat) -> bool:
        return state.phase <= _LAST_PHASE[seat.post]

    def intent(self, state: FleetBattle, seat: Seat, draft: Draft) -> object:
        orders = self.orders(state, seat.unit, {seat.post: draft})
        orders = legality.within_means(state.ships[seat.unit], orders)
        names = [name for name in GIVEN_BY[Station(seat.post)] if legality.still_open(state, name)]
        return [getattr(orders, name) for name in names]

    def options(self, state: FleetBattle, seat: Seat) -> Set[Hashable]:
        return legality.options(state, state.ships[seat.unit], Station(seat.post))

    def check(
        self, state: FleetBattle, unit: int, drafts: Mapping[str, Draft], post: str, change: Draft
    ) -> None:
        before = self.orders(state, unit, drafts)
        after = _laid_over(before, [change])
        legality.check(state, state.ships[unit], after, _differing(after, before, change))

    def resolve(
        self, state: FleetBattle, drafts: Drafts, automatic: Set[Seat], dice: Dice, whole_turn: bool
    ) -> Resolution:
        piloted = fleet_orders(state) if automatic else {}
        orders = {id: _given(state, id, drafts, automatic, piloted) for id in state.ships}
        present = _on_the_field(state)
        for given in orders.values():
            keep_targets(given, present)  # as they were read back
        secret = {
            id: [station for station in Station if Seat(id, station) not in automatic]
            for id in orders
        }
        events, turn = play_turn(state, orders, dice) if whole_turn else [], state.turn
        while not whole_turn and not events and state.turn == turn:
            events = play_phase(state, orders, dice)  # an empty phase is not worth a click

        unrevealed: Drafts = {}
        for id, ship in state.ships.items():
            if id not in secret:  # a new boat, whose orders came with its launch
                secret[id] = list(Station) if Station.FLIGHT in secret[ship.mother or id] else []
            for station in secret[id]:
                seat = Seat(id, station)
                draft = drafts.get(seat, {}) if state.turn == turn else {}
                if left := _unrevealed(state, ship, station, orders[id], draft):
                    unrevealed[seat] = left
        return Resolution(events, unrevealed)

    def tidy(self, before: FleetBattle, after: FleetBattle, drafts: Drafts) -> Drafts:
        was = {unit.id: (unit.side, unit.active) for unit in before.units}
        kept = {
            unit.id
            for unit in after.units
            if unit.present
            and was.get(unit.id) in (None, (unit.side, unit.active), (unit.side, False))
        }
        tidied = {}
        for seat, draft in drafts.items():
            ship = after.ships[seat.unit]
            if was.get(ship.id, (ship.side,))[0] == ship.side:
                orders = _laid_over(ship.orders, [draft])
                untidy = copy(orders)
                keep_targets(orders, kept)
                changed = _differing(orders, untidy, GIVEN_BY[Station(seat.post)])
                tidied[seat] = draft | _plain(orders, changed)
        return tidied

    def cast(self, state: FleetBattle, events: Sequence[Any]) -> dict[int, Billing]:
        cast = {id: Billing(s.name, s.side, _characters(s)) for id, s in state.ships.items()}
        flown = [*state.squadrons.values(), *state.lost_squadrons]
        flights = [(unit.id, unit.name, unit.carrier) for unit in flown]
        flights += [(e.squadron, e.name, e.ship) for e in events if isinstance(e, SquadronLaunched)]
        for id, name, carrier in flights:
            # Whatever a squadron rolls, it is the flight officer's doing.
            officer = cast[carrier].characters.get(Station.FLIGHT)
            characters = dict.fromkeys(map(str, Station), officer) if officer else {}
            cast[id] = Billing(f"✈ {name}", cast[carrier].side, characters)
        return cast


def _given(
    state: FleetBattle, id: int, drafts: Drafts, automatic: Set[Seat], piloted: FleetOrders
) -> Orders:
    seats = [Seat(id, station) for station in Station]
    orders = _laid_over(state.ships[id].orders, [drafts[seat] for seat in seats if seat in drafts])
    flown = [Station(seat.post) for seat in seats if seat in automatic]
    for name in (name for station in flown for name in GIVEN_BY[station]):
        if legality.still_open(state, name):
            setattr(orders, name, getattr(piloted[id], name))
    return orders


def _characters(ship: Ship) -> dict[str, str]:
    captain = ship.officers.get(Station.CAPTAIN)
    officers = {station: ship.officers.get(station, captain) for station in Station}
    return {post: officer.name for post, officer in officers.items() if officer and officer.name}


FLEET = FleetGame()
