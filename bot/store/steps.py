"""Each battle's history, and the snapshots that its last steps can be undone to."""

from typing import NamedTuple

from bot.store.database import Batch, Database

UNDO_DEPTH = 20


class StepRow(NamedTuple):
    revision: int
    format: int
    undone: bool
    record: str


class SnapshotRow(NamedTuple):
    revision: int
    format: int
    seating: str
    state: str
    drafts: str


_SELECT = "SELECT revision, format, undone, record FROM steps WHERE battle = ?"


def add(tx: Batch, battle: int, step: StepRow) -> None:
    tx.add("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", battle, *step)


async def load(db: Database, battle: int, revision: int) -> StepRow:
    (row,) = await db.read(f"{_SELECT} AND revision = ?", battle, revision)
    return StepRow(*row)


async def history(db: Database, battle: int) -> list[StepRow]:
    return [StepRow(*row) for row in await db.read(f"{_SELECT} ORDER BY revision", battle)]


def push_snapshot(tx: Batch, battle: int, snapshot: SnapshotRow) -> None:
    tx.add("INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?)", battle, *snapshot)
    tx.add(
        "DELETE FROM snapshots WHERE battle = ? AND revision <= (SELECT revision FROM snapshots"
        " WHERE battle = ? ORDER BY revision DESC LIMIT 1 OFFSET ?)",
        *(battle, battle, UNDO_DEPTH),
    )


async def last_snapshot(db: Database, battle: int) -> SnapshotRow | None:
    row = await db.read_one(
        "SELECT revision, format, seating, state, drafts FROM snapshots WHERE battle = ?"
        " ORDER BY revision DESC LIMIT 1",
        battle,
    )
    return SnapshotRow(*row) if row else None


def mark_undone(tx: Batch, battle: int, revision: int) -> None:
    tx.add("UPDATE steps SET undone = 1 WHERE battle = ? AND revision = ?", battle, revision)
    tx.add("DELETE FROM snapshots WHERE battle = ? AND revision = ?", battle, revision)


def drop_snapshots(tx: Batch, battle: int) -> None:
    tx.add("DELETE FROM snapshots WHERE battle = ?", battle)
