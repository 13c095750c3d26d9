"""/vehicle add, show, crew, weapon and remove: who is in a skirmish, and with what."""

from dataclasses import replace

import discord
from discord.app_commands import Range

from bot.cogs.base import Cog, command
from bot.cogs.editing import editing, person, side_names, unit_names
from bot.cogs.public import visible_battle
from bot.cogs.request import Request
from bot.cogs.seats import asking_for_a_seat
from bot.cogs.vehicles import options as o
from bot.files.vehicle_models import model_named
from bot.table.vehicles import roster
from bot.table.vehicles.game import VEHICLES
from bot.views.vehicles.sheet import vehicle_card
from rules.refusal import Refusal
from rules.vehicles.roster import MAX_AC


class VehicleRoster(Cog):
    group = "vehicle"
    in_dms = True

    @command(side=side_names, model=o.model_names)
    async def add(
        self,
        request: Request,
        name: str,
        side: str,
        model: str,
        player: discord.User | None = None,
        count: Range[int, 1] = 1,
        position: o.Position = 0,
        speed: o.Multiple = 0,
        fleeing: bool = False,
    ) -> None:
        sheet = model_named(model, await request.public_words())
        sheet = replace(sheet, position=position, multiple=speed, fleeing=fleeing)
        async with editing(request) as step:
            roster.add_vehicles(step, name, side, sheet, person(step, player), count)

    @command(vehicle=unit_names)
    async def show(self, request: Request, vehicle: str) -> None:
        battle = (await visible_battle(request)).of(VEHICLES)
        found = roster.vehicle_named(battle.state, vehicle)
        await request.reply(vehicle_card(battle, found, request.words))

    @command(vehicle=unit_names, member=o.member_names)
    async def crew(
        self,
        request: Request,
        vehicle: str,
        player: discord.User | None = None,
        member: str | None = None,
        character: str | None = None,
        initiative: o.Modifier | None = None,
        ac: Range[int, 0, MAX_AC] | None = None,
        pilot: o.Skill | None = None,
        gunnery: o.Skill | None = None,
        sensors: o.Skill | None = None,
        observer: o.Skill | None = None,
        at_controls: bool | None = None,
        new: bool = False,
        remove: bool = False,
    ) -> None:
        changes = o.given(name=character, initiative=initiative, ac=ac, at_controls=at_controls)
        changes |= o.given(pilot=pilot, gunnery=gunnery, sensors=sensors, observer=observer)
        if remove and new:
            raise Refusal("remove-and-change")
        async with asking_for_a_seat(request, changes), editing(request) as step:
            if remove:
                roster.remove_member(step, vehicle, member, person(step, player), changes)
            else:
                roster.set_member(step, vehicle, member, person(step, player), changes, new)

    @command(vehicle=unit_names, weapon=o.weapon_names)
    async def weapon(
        self,
        request: Request,
        vehicle: str,
        weapon: str,
        out: bool | None = None,
        damage: o.Points | None = None,
        near: o.Metres | None = None,
        effective: o.Metres | None = None,
        maximum: o.Metres | None = None,
        heavy: bool | None = None,
        covers_tail: bool | None = None,
        area: bool | None = None,
        scale: o.Scale | None = None,
        remove: bool = False,
    ) -> None:
        changes = o.given(damage=damage, near=near, effective=effective, maximum=maximum)
        changes |= o.given(out=out, heavy=heavy, covers_tail=covers_tail, area=area, scale=scale)
        if remove and changes:
            raise Refusal("remove-and-change")
        async with editing(request) as step:
            if remove:
                roster.remove_weapon(step, vehicle, weapon)
            else:
                roster.set_weapon(step, vehicle, weapon, changes)

    @command(vehicle=unit_names)
    async def remove(self, request: Request, vehicle: str) -> None:
        async with editing(request) as step:
            roster.remove_vehicle(step, vehicle)
