"""Orders that nobody has revealed yet. Nothing public may read these."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Database, Transaction


class DraftRow(NamedTuple):
    unit: int
    post: str
    format: int
    fields: str


async def load(db: Database, battle: int) -> list[DraftRow]:
    rows = await db.read("SELECT unit, post, format, fields FROM drafts WHERE battle = ?", battle)
    return [DraftRow(*row) for row in rows]


async def put(tx: Transaction, battle: int, drafts: Iterable[DraftRow]) -> None:
    await tx.run_many(
        "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)",
        ((battle, *draft) for draft in drafts),
    )


async def replace(tx: Transaction, battle: int, drafts: Iterable[DraftRow]) -> None:
    await tx.run("DELETE FROM drafts WHERE battle = ?", battle)
    await put(tx, battle, drafts)
