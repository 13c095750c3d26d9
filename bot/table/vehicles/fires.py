"""Fires on vehicles, as `/fire` asks for them."""

from typing import Any

from bot.table.aboard import FireAboard
from rules.dice import Roll
from rules.fire.burning import Fire
from rules.refusal import Refusal
from rules.vehicles.events import FireStarted
from rules.vehicles.fires import ignite
from rules.vehicles.state import Skirmish


class VehicleFires:
    unit_kind = "vehicle"

    def burning(self, state: Skirmish) -> list[FireAboard]:
        return [
            FireAboard(aboard.id, vehicle, aboard.name, aboard.fire)
            for vehicle in state.active
            for aboard in vehicle.fires
        ]

    def start(
        self, state: Skirmish, unit: int, name: str, fire: Fire, roll: Roll | None
    ) -> list[Any]:
        if fire.resistance is not None:
            raise Refusal("vehicle-fire-resistance")
        ignite(state, state.vehicles[unit], name, fire)
        return [FireStarted(unit, name, roll, fire.power)]

    def end(self, state: Skirmish, aboard: FireAboard) -> None:
        vehicle = state.vehicles[aboard.unit.id]
        vehicle.fires = [other for other in vehicle.fires if other.id != aboard.id]
