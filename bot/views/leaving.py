"""Asking a player which battle they mean to leave."""

from typing import Any

import discord

from bot.locales.markup import escape
from bot.locales.words import Words
from bot.table.view import BattleView
from bot.views.card import MAX_OPTIONS, Card, component_id, label


def which_to_leave(battles: list[BattleView], user: int, words: Words) -> Card:
    options = [
        discord.SelectOption(
            label=label(escape(battle.title)),
            value=str(battle.id),
            description=label(words.listing([unit.name for unit in battle.commanded_by(user)])),
        )
        for battle in battles[:MAX_OPTIONS]
    ]
    menu: discord.ui.Item[Any] = discord.ui.Select(custom_id=component_id("leave"), options=options)
    return Card(content=words("which-to-leave"), rows=[[menu]])
