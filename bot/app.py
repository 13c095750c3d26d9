"""The bot itself."""

import discord
from discord.ext import commands

from bot.cogs import catalogue
from bot.cogs.services import Services
from bot.config import Settings

__all__ = ["create_bot"]


class _Bot(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
        )
        self.services = Services(self, settings)

    async def setup_hook(self) -> None:
        await self.services.db.open()
        await catalogue.load_cogs(self, self.services)
        await catalogue.sync(self, self.services)

    async def close(self) -> None:
        try:
            await self.services.close()
        finally:
            await super().close()


def create_bot(settings: Settings) -> commands.AutoShardedBot:
    """Build the bot. It opens its database when it logs in, and `close()` closes it again."""
    return _Bot(settings)
