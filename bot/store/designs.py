"""Each server's designs, and the blueprints that are on their way to being designs."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Batch, Database, Transaction

_DESIGNS = "SELECT id, key, author, format, design FROM designs WHERE server = ?"
_BLUEPRINT = (
    "SELECT origin, format, designs FROM blueprints WHERE id = ? AND server = ? AND user = ?"
)


class DesignRow(NamedTuple):
    id: int | None
    key: str
    author: int
    format: int
    design: str


class BlueprintRow(NamedTuple):
    origin: int | None
    format: int
    designs: str


async def of_server(db: Database, server: int) -> list[DesignRow]:
    return [DesignRow(*row) for row in await db.read(f"{_DESIGNS} ORDER BY key", server)]


async def by_id(db: Database, server: int, id: int) -> DesignRow | None:
    row = await db.read_one(f"{_DESIGNS} AND id = ?", server, id)
    return DesignRow(*row) if row else None


async def by_key(tx: Transaction, server: int) -> dict[str, DesignRow]:
    return {row[1]: DesignRow(*row) for row in await tx.run(_DESIGNS, server)}


def put(tx: Batch, server: int, rows: Iterable[DesignRow]) -> None:
    """A design that is replaced keeps its id and its author."""
    tx.add_many(
        "INSERT INTO designs (server, key, author, format, design) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET format = excluded.format, design = excluded.design",
        [(server, *row[1:]) for row in rows],
    )


async def delete(db: Database, id: int) -> None:
    await db.write("DELETE FROM designs WHERE id = ?", id)


async def add_blueprint(
    tx: Transaction, server: int, user: int, row: BlueprintRow, now: float
) -> int:
    added = await tx.run(
        "INSERT INTO blueprints (server, user, origin, format, designs, changed_at)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        *(server, user, *row, now),
    )
    return int(added[0][0])


async def prune_blueprints(
    tx: Transaction, server: int, user: int, keep: int, before: float
) -> None:
    """Drops anyone's that are older than `before`, and all of this user's but the latest."""
    await tx.run("DELETE FROM blueprints WHERE changed_at < ?", before)
    await tx.run(
        "DELETE FROM blueprints WHERE id IN (SELECT id FROM blueprints"
        " WHERE server = ? AND user = ? ORDER BY changed_at DESC, id DESC LIMIT -1 OFFSET ?)",
        *(server, user, keep),
    )


async def blueprint(
    source: Database | Transaction, server: int, user: int, id: int
) -> BlueprintRow | None:
    read = source.read if isinstance(source, Database) else source.run
    rows = await read(_BLUEPRINT, id, server, user)
    return BlueprintRow(*rows[0]) if rows else None


async def set_blueprint(tx: Transaction, id: int, designs: str, now: float) -> None:
    await tx.run("UPDATE blueprints SET designs = ?, changed_at = ? WHERE id = ?", designs, now, id)
