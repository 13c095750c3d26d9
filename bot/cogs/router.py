"""Sends every click to its handler by the id that it carries. No view is kept in memory."""

import inspect
from typing import Any

import discord
from discord.ext import commands

from bot.cogs.base import Click, Cog, Handler, serve
from bot.cogs.request import Request
from bot.cogs.services import Services
from bot.views.card import read_component_id

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    def __init__(self, services: Services, cogs: list[Cog]) -> None:
        self._services = services
        self._handlers: dict[str, tuple[Click, Handler]] = {
            method.click.action: (method.click, method)
            for cog in cogs
            for _, method in inspect.getmembers(cog, inspect.ismethod)
            if hasattr(method, "click")
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CLICKS:
            return
        request = Request(self._services, interaction)
        data: dict[str, Any] = dict(interaction.data or {})
        action, ids = read_component_id(data["custom_id"]) or ("", [])
        if action not in self._handlers:
            await request.reply(request.words("refusal-unknown-button"))
            return
        click, handler = self._handlers[action]
        await serve(request, click.acknowledge, lambda: handler(request, *ids))
