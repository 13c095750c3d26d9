"""Rolls that wait to be revealed."""

from typing import NamedTuple

from bot.store.database import Database


class SecretRow(NamedTuple):
    owner: int
    format: int
    roll: str


async def add(db: Database, server: int | None, row: SecretRow, now: float) -> int:
    ((id,),) = await db.write(
        "INSERT INTO secret_rolls (server, owner, format, roll, rolled_at)"
        " VALUES (?, ?, ?, ?, ?) RETURNING id",
        *(server, *row, now),
    )
    return int(id)


async def load(db: Database, id: int) -> SecretRow | None:
    row = await db.read_one("SELECT owner, format, roll FROM secret_rolls WHERE id = ?", id)
    return SecretRow(*row) if row else None


async def mark_revealed(db: Database, id: int) -> bool:
    """True for the one request that was first."""
    sql = "UPDATE secret_rolls SET revealed = 1 WHERE id = ? AND NOT revealed RETURNING id"
    return bool(await db.write(sql, id))
