"""/ship: which ships are in a fleet battle, and who commands them."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, command
from bot.cogs.designs import design_names, find_design
from bot.cogs.editing import editing, person, side_names, unit_names
from bot.cogs.public import visible_battle
from bot.cogs.request import Request
from bot.cogs.seats import asking_for_a_seat
from bot.table import seating
from bot.table.fleet import roster
from bot.table.fleet.game import FLEET
from bot.views.fleet.ship import ship_card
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
            roster.add_ships(
                step, name, side, chosen, player=person(step, player), count=count, range_=range
            )

    @command(ship=unit_names)
    async def show(self, request: Request, ship: str) -> None:
        battle = (await visible_battle(request)).of(FLEET)
        await request.reply(ship_card(battle, ship_named(battle.state, ship), request.words))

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
        details = {"name": character, "rating": rating}
        async with asking_for_a_seat(request, details), editing(request) as step:
            roster.set_crew(step, ship, station, person(step, player), character, rating)

    @command(ship=unit_names)
    async def remove(self, request: Request, ship: str) -> None:
        async with editing(request) as step:
            roster.remove_ship(step, ship)

    @command(ship=unit_names)
    async def autopilot(self, request: Request, ship: str, on: bool | None = None) -> None:
        async with editing(request) as step:
            seating.set_autopilot(step, ship_named(roster.fleet_of(step), ship), on)
