"""What the bot remembers about itself."""

from bot.store.database import Database


async def get(db: Database, key: str) -> str | None:
    row = await db.read_one("SELECT value FROM meta WHERE key = ?", key)
    return row[0] if row else None


async def put(db: Database, key: str, value: str) -> None:
    await db.write("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)
