"""Picking up where things were left: after a start, a reconnection or a change of permissions."""

import discord

from bot.cogs.base import Cog


class Upkeep(Cog):
    @Cog.listener("on_ready")
    @Cog.listener("on_resumed")
    async def catch_up(self) -> None:
        self.services.courier.resume()
        self.services.timekeeper.set(self.table.now())
        await self.services.courier.unpark()

    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")
    @Cog.listener("on_thread_update")
    async def try_again(
        self,
        before: object,
        after: discord.abc.GuildChannel | discord.Role | discord.Member | discord.Thread,
    ) -> None:
        await self.services.courier.unpark(after.guild.id)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.courier.unpark(guild.id)
