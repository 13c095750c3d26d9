"""/ship: which ships are in a fleet battle, and who commands them."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, command
from bot.cogs.battle.seats import asking_for_a_seat
from bot.cogs.gm_edits import editing, given, person, side_names, unit_names
from bot.cogs.request import Request
from bot.cogs.shipyard.designs import design_names, find_design
from bot.table import seating
from bot.table.fleet import crews
from bot.table.fleet.game import FleetGame
from rules.commands import RemoveUnit
from rules.fleet.commands import AddShips
from rules.fleet.muster import ship_named
from rules.fleet.terms import Range, Station


class Ships(Cog):
    group = "ship"

    @command(side=side_names, design=design_names)
    async def add(
        self,
        request: Request,
        name: str,
        side: str,
        design: str,
        player: discord.User | None = None,
        count: app_commands.Range[int, 1] = 1,
        range: Range | None = None,
    ) -> None:
        chosen = await find_design(request, design)
        async with editing(request) as step:
            ships = AddShips(name, side, chosen, count, range)
            crews.add_ships(step.of(FleetGame), ships, person(step, player))

    @command(ship=unit_names)
    async def crew(
        self,
        request: Request,
        ship: str,
        player: discord.User | None = None,
        station: Station | None = None,
        character: str | None = None,
        rating: app_commands.Range[int, -1, 1] | None = None,
    ) -> None:
        details = given(name=character, rating=rating)
        async with asking_for_a_seat(request, details), editing(request) as step:
            fleet, seated = step.of(FleetGame), person(step, player)
            crews.set_crew(fleet, ship_named(fleet.view, ship), station, seated, details)

    @command(ship=unit_names)
    async def remove(self, request: Request, ship: str) -> None:
        async with editing(request) as step:
            step.apply(RemoveUnit(ship_named(step.of(FleetGame).view, ship).id))

    @command(ship=unit_names)
    async def autopilot(self, request: Request, ship: str, on: bool | None = None) -> None:
        async with editing(request) as step:
            seating.set_autopilot(step, ship_named(step.of(FleetGame).view, ship), on)
