"""Fires aboard ships, as the table's `FiresAboard`."""

from typing import Any

from bot.table.aboard import FireAboard
from rules.dice import Roll
from rules.fire.burning import Fire
from rules.fleet.events import FireStarted
from rules.fleet.ship import COMPARTMENT_RESISTANCE, Ship, ShipFire
from rules.fleet.state import FleetBattle
from rules.refusal import Refusal


def require_present(ship: Ship) -> None:
    if not ship.present:
        raise Refusal("off-the-field", name=ship.name, status_term=f"status-{ship.status}")


class FleetFires:
    unit_kind = "ship"

    def burning(self, state: FleetBattle) -> list[FireAboard]:
        return [
            FireAboard(one.id, ship, one.name, one.fire, one.system and f"compartment-{one.system}")
            for ship in state.ships.values()
            if ship.present
            for one in ship.fires
        ]

    def start(
        self, state: FleetBattle, unit: int, name: str, fire: Fire, roll: Roll | None
    ) -> list[Any]:
        ship = state.ships[unit]
        require_present(ship)
        fire.resistance = fire.resistance or COMPARTMENT_RESISTANCE
        ship.fires.append(ShipFire(id=state.new_id(), fire=fire, name=name))
        return [FireStarted(ship.id, name, roll, fire.power, fire.damage)]

    def end(self, state: FleetBattle, aboard: FireAboard) -> None:
        ship = state.ships[aboard.unit.id]
        ship.fires = [one for one in ship.fires if one.id != aboard.id]
