"""The two connections: one that writes, under a lock, and one that reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite

from bot.store.schema import migrate

Row: TypeAlias = Sequence[Any]
StoreError = sqlite3.Error

LOCK_WAIT = 5.0  # seconds, for another program that is writing to the file


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def run_many(self, sql: str, rows: Iterable[Row]) -> None:
        if rows := list(rows):
            # Closed on the connection's thread. Left to be freed on this one, the cursor would
            # reset a statement that the other may be running again.
            await (await self._connection.executemany(sql, rows)).close()


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[aiosqlite.Connection] = []
        self._writing = asyncio.Lock()

    async def open(self) -> None:
        migrate(self.path)
        self._writer = await self._connect("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")
        self._reader = await self._connect("PRAGMA query_only = ON")

    async def _connect(self, pragmas: str) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, isolation_level=None, timeout=LOCK_WAIT)
        self._connections.append(connection)
        await connection.executescript(pragmas)
        return connection

    async def close(self) -> None:
        async with self._writing:
            while self._connections:
                await self._connections.pop().close()

    async def read(self, sql: str, *values: object) -> list[Row]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def read_one(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.read(sql, *values)), None)

    async def write(self, sql: str, *values: object) -> list[Row]:
        """One statement, which is a transaction by itself."""
        async with self._writing:
            return await Transaction(self._writer).run(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        # Every battle shares the connection: without the lock, one channel's commit would save
        # half of another's failed step.
        async with self._writing:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield Transaction(self._writer)
                await self._writer.commit()
            except BaseException:
                # Shielded, so that a second cancellation cannot leave the transaction open.
                await asyncio.shield(self._writer.rollback())
                raise
