"""/ship set and range: the GM's word on a ship."""

from bot.cogs.base import Cog, command
from bot.cogs.editing import editing, side_names, unit_names
from bot.cogs.request import Request
from bot.table.fleet import edits
from rules.fleet.terms import Range, Status


class ShipEdits(Cog):
    group = "ship"

    @command("set", ship=unit_names, side=side_names)
    async def set_(
        self,
        request: Request,
        ship: str,
        status: Status | None = None,
        side: str | None = None,
        name: str | None = None,
        structure: int | None = None,
        shield: bool | None = None,
        armour: int | None = None,
        power: int | None = None,
        tubes: int | None = None,
        missiles: int | None = None,
        lasers: int | None = None,
        bays: int | None = None,
        fighters: int | None = None,
        crew: int | None = None,
        cargo_structure: int | None = None,
        patrol_boats: int | None = None,
        pinnaces: int | None = None,
    ) -> None:
        given = {
            "structure": structure,
            "cargo_structure": cargo_structure,
            "armour": armour,
            "power": power,
            "tubes": tubes,
            "missiles": missiles,
            "lasers": lasers,
            "bays": bays,
            "fighters": fighters,
            "crew": crew,
            "patrol_boats": patrol_boats,
            "pinnaces": pinnaces,
        }
        values = {field: value for field, value in given.items() if value is not None}
        async with editing(request) as step:
            edits.set_ship(step, ship, values, name=name, side=side, status=status, shield=shield)

    @command(ship=unit_names, other=unit_names, side=side_names)
    async def range(
        self,
        request: Request,
        ship: str,
        range: Range,
        other: str | None = None,
        side: str | None = None,
    ) -> None:
        async with editing(request) as step:
            edits.set_range(step, ship, range, other, side)
