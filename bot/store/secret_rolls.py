"""Rolls that wait to be revealed."""

from typing import NamedTuple

from bot.store.database import Database


class SecretRow(NamedTuple):
    owner: int
    format: int
    roll: str
    revealed: bool = False


async def add(db: Database, server: int | None, row: SecretRow, now: float) -> int:
    ((id,),) = await db.write(
        "INSERT INTO secret_rolls (server, owner, format, roll, revealed, rolled_at)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        *(server, *row, now),
    )
    return int(id)


async def load(db: Database, id: int) -> SecretRow | None:
    row = await db.read_one(
        "SELECT owner, format, roll, revealed FROM secret_rolls WHERE id = ?", id
    )
    return SecretRow(*row) if row else None


async def rewrite(db: Database, id: int, format: int, roll: str) -> None:
    await db.write("UPDATE secret_rolls SET format = ?, roll = ? WHERE id = ?", format, roll, id)


async def set_revealed(db: Database, id: int, revealed: bool) -> bool:
    """True for the one request that changed it."""
    sql = "UPDATE secret_rolls SET revealed = ? WHERE id = ? AND revealed != ? RETURNING id"
    return bool(await db.write(sql, revealed, id, revealed))
