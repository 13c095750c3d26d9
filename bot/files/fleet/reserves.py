"""A scenario's reserves: the ships that have `arrives`."""

from bot.files.fleet.entries import ShipEntry
from rules.fleet.commands import AddShips
from rules.fleet.reserves import add_reserves, arrival
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.refusal import Refusal
from rules.shipyard.design import Design

_ONLY_IN_RESERVE = ("announce", "range")
_ONLY_ON_THE_FIELD = ("status", "mother", "ranges", "fires", "orders", "this_turn", "contact")


def require_keys_in_place(entry: ShipEntry) -> None:
    on_the_field = entry.arrives is None
    for key in _ONLY_IN_RESERVE if on_the_field else _ONLY_ON_THE_FIELD:
        if getattr(entry, key) != ShipEntry.model_fields[key].get_default(
            call_default_factory=True
        ):
            raise Refusal("needs-arrival" if on_the_field else "not-for-a-reserve", key=key)


def reserve(battle: FleetBattle, entry: ShipEntry, design: Design) -> Ship:
    command = AddShips(
        entry.name,
        entry.side,
        design,
        range=entry.range,
        hidden=entry.hidden,
        arrives=arrival(entry.arrives),
        announce=entry.announce,
    )
    (id,) = add_reserves(battle, command).units
    return battle.reserves[id].ship
