"""What the bot needs in a battle's channel, and which of it is missing."""

from typing import Any

import discord

from bot.table.battle import Battle

ATTACH = "attach_files"  # the only one that play can go on without
INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def first_missing(granted: discord.Permissions, in_thread: bool) -> str | None:
    send = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ("view_channel", send, "embed_links", ATTACH)
    return next((name for name in needed if not getattr(granted, name)), None)


def missing_for(client: discord.Client, battle: Battle[Any]) -> str | None:
    """From the cache. Without Embed Links Discord may drop the embeds and report success."""
    guild = client.get_guild(battle.server)
    channel = guild and guild.get_channel(battle.parent or battle.channel)
    if not guild or not channel or not guild.me:
        return None
    # Not the channel's own method, which ties embeds to Send Messages: threads do not need that.
    granted = discord.abc.GuildChannel.permissions_for(channel, guild.me)
    return first_missing(granted, in_thread=battle.parent is not None)
