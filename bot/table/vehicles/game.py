"""The vehicle rules, as the table's `Game`. A post is one crew member, by id."""

from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from bot.table.game import Billing, Draft, Drafts, Resolution, Seat
from rules.dice import Dice
from rules.units import Outcome
from rules.vehicles import legality
from rules.vehicles.actor import Actor
from rules.vehicles.autopilot import autopilot
from rules.vehicles.events import Event
from rules.vehicles.orders import CrewOrders, Orders
from rules.vehicles.state import Skirmish
from rules.vehicles.turn import muster, play_action, play_turn
from rules.vehicles.vehicle import Vehicle

_ORDERS = TypeAdapter(Orders)


def drafted(orders: Orders) -> Draft:
    draft: Draft = _ORDERS.dump_python(orders, mode="json")
    return draft


def actor_at(state: Skirmish, seat: Seat) -> Actor | None:
    vehicle = state.find(seat.unit)
    crew = vehicle.crew if vehicle else ()
    member = next((one for one in crew if str(one.id) == seat.post), None)
    return Actor(state, vehicle, member) if vehicle and member else None


class VehicleGame:
    name = "vehicles"
    deputy = None
    state_format = TypeAdapter(Skirmish)
    events_format: TypeAdapter[list[Any]] = TypeAdapter(
        list[Annotated[Event, Field(discriminator="kind")]]
    )

    def units(self, state: Skirmish) -> Sequence[Vehicle]:
        return state.units

    def posts(self, state: Skirmish, unit: int) -> Sequence[str]:
        vehicle = state.find(unit)
        return [str(member.id) for member in vehicle.crew] if vehicle else []

    def parent(self, state: Skirmish, unit: int) -> Seat | None:
        return None

    def outcome(self, state: Skirmish) -> Outcome | None:
        return state.outcome

    def workload(self, state: Skirmish) -> int:
        return sum(20 + 10 * len(one.crew) + 5 * len(one.fires) for one in state.units)

    def begin(self, state: Skirmish, dice: Dice) -> list[Any]:
        return muster(state, dice)

    def orders(self, state: Skirmish, unit: int, drafts: Mapping[str, Draft]) -> CrewOrders:
        crew = state.vehicles[unit].crew
        return {one.id: _ORDERS.validate_python(drafts.get(str(one.id), {})) for one in crew}

    def takes_orders(self, state: Skirmish, seat: Seat) -> bool:
        return not state.under_way

    def intent(self, state: Skirmish, seat: Seat, draft: Draft) -> object:
        actor, orders = actor_at(state, seat), _ORDERS.validate_python(draft)
        if actor is None or state.under_way:
            return None
        return legality.plan(actor, orders.actions).actions, orders.evade

    def options(self, state: Skirmish, seat: Seat) -> Set[Hashable]:
        actor = actor_at(state, seat)
        return legality.options(actor) if actor and not state.under_way else set()

    def check(
        self, state: Skirmish, unit: int, drafts: Mapping[str, Draft], post: str, change: Draft
    ) -> None:
        actor = actor_at(state, Seat(unit, post))
        assert actor
        legality.check(actor, _ORDERS.validate_python(drafts.get(post, {}) | change).actions)

    def resolve(
        self, state: Skirmish, drafts: Drafts, automatic: Set[Seat], dice: Dice, whole_turn: bool
    ) -> Resolution:
        orders: CrewOrders = {}
        for vehicle, member in () if state.under_way else state.crews():
            seat = Seat(vehicle.id, str(member.id))
            orders[member.id] = (
                autopilot(Actor(state, vehicle, member))
                if seat in automatic
                else _ORDERS.validate_python(drafts.get(seat, {}))
            )
        # Every list is revealed at once, so nothing is left secret.
        return Resolution((play_turn if whole_turn else play_action)(state, orders, dice), {})

    def tidy(self, before: Skirmish, after: Skirmish, drafts: Drafts) -> Drafts:
        tidied = {}
        for seat, draft in drafts.items():
            if actor := actor_at(after, seat):
                orders = _ORDERS.validate_python(draft)
                kept = replace(orders, actions=legality.still_allowed(actor, orders.actions))
                tidied[seat] = draft if kept == orders else drafted(kept)
        return tidied

    def cast(self, state: Skirmish, events: Sequence[Any]) -> dict[int, Billing]:
        return {
            id: Billing(vehicle.name, vehicle.side, {str(m.id): m.name for m in vehicle.crew})
            for id, vehicle in state.vehicles.items()
        }


VEHICLES = VehicleGame()
