"""The baseline: a bare discord.py bot whose one button makes one SQLite commit and replies."""

import asyncio
import os

import aiosqlite
import discord

BUTTON = "Count"


class Bare(discord.Client):
    def __init__(self, db: aiosqlite.Connection) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._db = db

    async def on_ready(self) -> None:
        view = discord.ui.View().add_item(discord.ui.Button(label=BUTTON, custom_id="count"))
        view.stop()
        await self.guilds[0].text_channels[-1].send("0", view=view)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        ((clicks,),) = await self._db.execute_fetchall("UPDATE clicks SET n = n + 1 RETURNING n")
        await interaction.response.edit_message(content=str(clicks))


async def main() -> None:
    async with aiosqlite.connect(os.environ["ZAFARRANCHO_DATABASE"], isolation_level=None) as db:
        await db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"  # as durable as the real bot
            "CREATE TABLE clicks (n INTEGER); INSERT INTO clicks VALUES (0)"
        )
        await Bare(db).start(os.environ["ZAFARRANCHO_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
