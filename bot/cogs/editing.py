"""What the GM's commands share: making an edit, naming a player, suggesting a unit."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.cogs.public import visible_battle
from bot.cogs.request import Request
from bot.locales.markup import Text, join
from bot.table.battle import Stage
from bot.table.step import Step
from bot.views.board import board
from bot.views.card import Card
from bot.views.report import noted
from rules.refusal import Refusal
from rules.units import sides


@asynccontextmanager
async def editing(request: Request) -> AsyncIterator[Step[Any]]:
    """A GM's edit to the battle in this channel, confirmed to them once it is committed."""
    async with request.table.step(await request.battle_id(), request.user) as step:
        yield step
    await confirm(request, step, join(noted(step.notes, request.words), "\n"))


async def confirm(request: Request, step: Step[Any], done: Text) -> None:
    await request.reply(await confirmation(request, step, done))


async def confirmation(request: Request, step: Step[Any], done: Text) -> Card:
    """Before the start nothing is posted, so the GM's reply carries the board."""
    done = done or request.words("done")
    if step.battle.stage is not Stage.SETUP:
        return Card(content=join([done, request.permission_warning(even_attach=False)], "\n"))
    card = await step.battle.work(board, step.battle, request.words)
    card.content = done
    return card


def person(step: Step[Any], user: discord.User | discord.Member | None) -> int | None:
    """The id of someone who is given a seat. The battle keeps their name."""
    if user is None:
        return None
    if user.bot:
        raise Refusal("is-a-bot")
    step.battle.seating.names[user.id] = user.display_name
    return user.id


async def unit_names(request: Request) -> list[tuple[str, str]]:
    units = (await visible_battle(request)).units
    return [(f"{unit.name} · {unit.side}", unit.name) for unit in units]


async def side_names(request: Request) -> list[tuple[str, str]]:
    units = (await visible_battle(request)).units
    return [(side, side) for side in sides(units)]
