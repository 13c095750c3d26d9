"""Vehicle skirmishes, as a simulation plays them."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import TypeAlias

from rules.dice import Dice
from rules.units import Outcome, sides
from rules.vehicles.autopilot import side_orders
from rules.vehicles.orders import CrewOrders
from rules.vehicles.state import Skirmish
from rules.vehicles.turn import muster, play_turn
from rules.vehicles.vehicle import Vehicle

# Gives the lists of one side's crews.
Policy: TypeAlias = Callable[[Skirmish, str], CrewOrders]


@dataclass(frozen=True)
class PlayableSkirmish:
    policies: Mapping[str, Policy] = field(default_factory=dict, kw_only=True)  # by side

    def units(self, state: Skirmish) -> Sequence[Vehicle]:
        return state.units

    def outcome(self, state: Skirmish) -> Outcome | None:
        return state.outcome

    def open_fire(self, state: Skirmish, dice: Dice) -> None:
        if not state.under_way:
            muster(state, dice)

    def play_turn(self, state: Skirmish, scripted: Set[int], dice: Dice) -> None:
        """A scenario gives a vehicle no orders, and in mid-turn every list is already public."""
        orders: CrewOrders = {}
        for side in () if state.under_way else sides(state.active):
            orders |= self.policies.get(side, side_orders)(state, side)
        play_turn(state, orders, dice)

    def work(self, state: Skirmish) -> int:
        crew = sum(len(vehicle.crew) for vehicle in state.active)
        return 1 + 3 * crew + crew**2 // 10

    def figures(self, state: Skirmish, unit: int) -> Mapping[str, int]:
        vehicle = state.vehicles[unit]
        return {
            "integrity": vehicle.integrity_left,
            "disabled": not vehicle.active,
            "destroyed": False,  # these rules put a vehicle out of the fight, and no more
            "escaped": state.escaped(vehicle),
        }
