"""Which GMs have been told of a channel's trouble, so that each hears of it once."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Batch, Database


class Warned(NamedTuple):
    battle: int
    user: int


async def given(db: Database, destination: int, cause: str) -> set[Warned]:
    rows = await db.read(
        "SELECT battle, user FROM warnings WHERE destination = ? AND cause = ?", destination, cause
    )
    return {Warned(*row) for row in rows}


def add(tx: Batch, destination: int, cause: str, warned: Iterable[Warned]) -> None:
    tx.add_many(
        "INSERT OR IGNORE INTO warnings VALUES (?, ?, ?, ?)",
        ((destination, cause, *one) for one in warned),
    )


def forget(tx: Batch, destination: int, but: str | None) -> None:
    """Its troubles are over, `but` for this one. If they come back, they are news again."""
    tx.add("DELETE FROM warnings WHERE destination = ? AND cause IS NOT ?", destination, but)
