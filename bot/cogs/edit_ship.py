"""/ship set, range and recall: the GM's word on a ship."""

import discord

from bot.cogs.base import Cog, command
from bot.cogs.editing import editing, side_names, unit_names
from bot.cogs.request import Request
from bot.store import past
from bot.store.past import Veteran
from bot.table.fleet import edits
from bot.table.fleet.game import FLEET
from bot.table.fleet.recall import Refit, recall
from rules.fleet.terms import Range, Status
from rules.names import find, fold


async def _veterans(request: Request) -> list[Veteran]:
    """From the battles that this user could have watched: a private channel's stay private."""
    guild, user = request.interaction.guild, request.interaction.user
    found = await past.veterans(request.table.db, request.server or 0, request.user)
    hidden = set()
    for id in {one.channel for one in found} - {request.channel, request.parent}:
        channel = guild.get_channel(id) if guild else None
        if channel and isinstance(user, discord.Member):
            hidden |= set() if channel.permissions_for(user).view_channel else {id}
    return [one for one in found if one.channel not in hidden and not _shut_out(request, one)]


def _shut_out(request: Request, veteran: Veteran) -> bool:
    """Discord tells neither who is in a private thread, nor whether an archived one is private."""
    if veteran.thread is None or veteran.thread == request.channel or veteran.attended:
        return False
    guild = request.interaction.guild
    thread = guild.get_thread(veteran.thread) if guild else None
    return thread is None or thread.is_private()


def _full_name(veteran: Veteran) -> str:
    return f"{veteran.name} #{veteran.battle}"


async def veteran_names(request: Request) -> list[tuple[str, str]]:
    return [(f"{one.name} · {one.title}", _full_name(one)) for one in await _veterans(request)]


async def _veteran(request: Request, typed: str) -> Veteran:
    """A name with no battle after it is that ship as it last fought."""
    found, wanted = await _veterans(request), fold(typed)
    exact = next((one for one in found if fold(_full_name(one)) == wanted), None)
    latest = {fold(one.name): one for one in reversed(found)}
    return exact or find(typed, latest.values(), "veteran")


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

    @command(ship=veteran_names, side=side_names)
    async def recall(
        self,
        request: Request,
        ship: str,
        refit: Refit = Refit.NONE,
        side: str | None = None,
        range: Range | None = None,
        name: str | None = None,
    ) -> None:
        (await request.battle()).of(FLEET).require_gm(request.user)
        veteran = await _veteran(request, ship)
        earlier = (await self.table.load(veteran.battle)).of(FLEET)
        async with editing(request) as step:
            recall(step, earlier, veteran.ship, refit, name=name, side=side, range_=range)
