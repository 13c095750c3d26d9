"""/ship set and range, and /battle ceasefire: the GM's word on a fleet battle."""

from bot.cogs.base import Cog, command
from bot.cogs.fleet.roster import ship_and_reserve_names
from bot.cogs.gm_edits import editing, side_names, unit_names
from bot.cogs.request import Request
from bot.table.fleet.game import FleetGame
from rules.fleet.commands import SetCeasefire, SetRange, SetShip, Value
from rules.fleet.muster import ship_named, ship_or_reserve_named
from rules.fleet.terms import Range, Status
from rules.names import pick_by
from rules.refusal import Refusal
from rules.units import sides


class ShipEdits(Cog):
    group = "ship"

    @command("set", ship=ship_and_reserve_names, side=side_names)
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
        given: dict[Value, int | None] = {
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
            chosen = ship_or_reserve_named(step.of(FleetGame).view, ship)
            step.apply(SetShip(chosen.id, values, name, side, status, shield))

    @command(ship=ship_and_reserve_names, other=unit_names, side=side_names)
    async def range(
        self,
        request: Request,
        ship: str,
        range: Range,
        other: str | None = None,
        side: str | None = None,
    ) -> None:
        async with editing(request) as step:
            state = step.of(FleetGame).view
            chosen = ship_or_reserve_named(state, ship)
            if other is not None and side is not None:
                raise Refusal("other-and-side")
            if side is not None:
                side = pick_by(side, sides(state.ships.values()), "side", lambda name: [name])
            to = None if other is None else ship_named(state, other).id
            step.apply(SetRange(chosen.id, range, to, side))


class Ceasefires(Cog):
    group = "battle"

    @command()
    async def ceasefire(self, request: Request, on: bool | None = None) -> None:
        async with editing(request) as step:
            now = step.of(FleetGame).view.ceasefire
            step.apply(SetCeasefire(not now if on is None else on))
