"""Notices the servers that have removed the bot and, under `keep_days`, deletes what is old."""

import logging

import discord

from bot.delivery.alarm import LONGEST_WAIT, Alarm
from bot.store import retention
from bot.table.durations import DAY
from bot.table.languages import Languages
from bot.table.table import Table

log = logging.getLogger(__name__)


def housekeeper(
    client: discord.Client, table: Table, languages: Languages, keep_days: int | None
) -> Alarm:
    async def tidy() -> float | None:
        now = table.now()
        if _in_touch(client):
            # A server in an outage is still on this list, as unavailable.
            await retention.note_servers(table.db, [guild.id for guild in client.guilds], now)
            if keep_days:
                await purge(now - keep_days * DAY)
        return now + LONGEST_WAIT if keep_days else None

    async def purge(before: float) -> None:
        battles = await retention.purge_ended(table.db, before)
        servers = await retention.purge_removed(table.db, before)
        if battles or servers:
            await retention.purge_leftovers(table.db)
            languages.forget()
            log.info("keep_days: deleted %d ended battles and %d servers' data", battles, servers)

    return Alarm(table.now, tidy)


def _in_touch(client: discord.Client) -> bool:
    """Cut off, the bot cannot know that a server has not invited it back."""
    shards = client.shards.values() if isinstance(client, discord.AutoShardedClient) else ()
    return client.is_ready() and not any(shard.is_closed() for shard in shards)
