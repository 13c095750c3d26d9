"""The bounds of /vehicle's options, and what is suggested for them."""

from typing import TypeAlias

from discord.app_commands import Range

from bot.cogs.request import Request
from bot.files.vehicles.models import model_name
from bot.locales.markup import join, plain
from bot.table.policy import Right
from bot.table.vehicles.game import VehicleGame
from rules.vehicles import roster
from rules.vehicles.numbers import UNTRAINED
from rules.vehicles.roster import vehicle_named
from rules.vehicles.stock import STOCK
from rules.vehicles.vehicle import Vehicle

Skill: TypeAlias = Range[int, UNTRAINED, roster.MAX_SKILL]
Modifier: TypeAlias = Range[int, -roster.MAX_MODIFIER, roster.MAX_MODIFIER]
Small: TypeAlias = Range[int, 0, roster.MAX_MODIFIER]
Total: TypeAlias = Range[int, 0, 100]
Scale: TypeAlias = Range[int, 0, roster.MAX_SCALE]
Points: TypeAlias = Range[int, 0, roster.MAX_POINTS]
Positive: TypeAlias = Range[int, 1, roster.MAX_POINTS]
Metres: TypeAlias = Range[int, 0, roster.MAX_METRES]
Position: TypeAlias = Range[int, -roster.MAX_METRES, roster.MAX_METRES]
Multiple: TypeAlias = Range[int, 0, roster.MAX_MULTIPLE]


async def model_names(request: Request) -> list[tuple[str, str]]:
    words = request.words
    return [
        (plain(join([model_name(model, words), words("vehicle-of-scale", scale=one.scale)])), model)
        for model, one in STOCK.items()
    ]


async def _chosen(request: Request) -> Vehicle:
    state = (await request.battle_to(Right.SEE)).of(VehicleGame).state
    return vehicle_named(state, request.interaction.namespace.vehicle or "")


async def member_names(request: Request) -> list[tuple[str, str]]:
    return [(member.name, member.name) for member in (await _chosen(request)).crew]


async def weapon_names(request: Request) -> list[tuple[str, str]]:
    return [(weapon.name, weapon.name) for weapon in (await _chosen(request)).weapons]
