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
from bot.table.policy import Right
from bot.views.fleet.ship import ship_card, squadron_card
from rules.commands import RemoveUnit
from rules.fleet.commands import AddShips
from rules.fleet.muster import ship_named
from rules.fleet.ship import Ship, Squadron
from rules.fleet.terms import Range, Station
from rules.fleet.view import FleetView
from rules.names import find, fold


async def ship_and_squadron_names(request: Request) -> list[tuple[str, str]]:
    units = (await request.battle_to(Right.SEE)).of(FleetGame).state.units
    return [(f"{unit.name} · {unit.side}", unit.name) for unit in units]


def _ship_or_squadron(state: FleetView, typed: str) -> Ship | Squadron:
    """A squadron is named after its carrier, so a part of that name still means the ship."""
    wanted = fold(typed)
    names_a_squadron = any(wanted == fold(one.name) for one in state.squadrons.values())
    if not names_a_squadron and any(wanted in fold(one.name) for one in state.ships.values()):
        return find(typed, state.ships.values(), "ship")
    return find(typed, state.units, "ship")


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

    @command(ship=ship_and_squadron_names)
    async def show(self, request: Request, ship: str) -> None:
        battle = (await request.battle_to(Right.SEE)).of(FleetGame)
        unit = _ship_or_squadron(battle.state, ship)
        if isinstance(unit, Squadron):
            await request.reply(squadron_card(battle, unit, request.words))
        else:
            await request.reply(ship_card(battle, unit, request.words))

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
