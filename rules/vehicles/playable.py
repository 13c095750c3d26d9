"""Vehicle skirmishes, as a simulation plays them."""

from collections.abc import Mapping, Sequence, Set

from rules.dice import Dice
from rules.units import Outcome
from rules.vehicles.autopilot import everyone
from rules.vehicles.state import Skirmish
from rules.vehicles.turn import muster, play_turn
from rules.vehicles.vehicle import Vehicle


class PlayableSkirmish:
    def units(self, state: Skirmish) -> Sequence[Vehicle]:
        return state.units

    def outcome(self, state: Skirmish) -> Outcome | None:
        return state.outcome

    def open_fire(self, state: Skirmish, dice: Dice) -> None:
        if not state.under_way:
            muster(state, dice)

    def play_turn(self, state: Skirmish, scripted: Set[int], dice: Dice) -> None:
        """A scenario gives a vehicle no orders, and in mid-turn every list is already public."""
        play_turn(state, {} if state.under_way else everyone(state), dice)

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
