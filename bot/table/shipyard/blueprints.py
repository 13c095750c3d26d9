"""Designs not yet saved. They are in the store, so that a restart loses nobody's work."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.store import designs as store
from bot.store.database import Database, Transaction
from bot.table.durations import DAY
from bot.table.shipyard.catalogue import FORMAT
from rules.refusal import Refusal
from rules.shipyard.design import Design

KEPT_EACH = 10
KEPT_DAYS = 30

_DESIGNS = TypeAdapter(list[Design])


class Blueprint(NamedTuple):
    id: int
    designs: list[Design]  # one in the designer, any number in an import
    origin: int | None = None

    @property
    def design(self) -> Design:
        return self.designs[0]


@dataclass(frozen=True)
class Blueprints:
    """One member's, on one server. Nobody else can open them."""

    db: Database
    server: int
    user: int
    now: float

    async def add(self, designs: list[Design], origin: int | None = None) -> Blueprint:
        row = store.BlueprintRow(origin, FORMAT, _DESIGNS.dump_json(designs).decode())
        oldest = self.now - KEPT_DAYS * DAY
        async with self.db.transaction() as tx:
            id = await store.add_blueprint(tx, self.server, self.user, row, self.now)
            await store.prune_blueprints(tx, self.server, self.user, KEPT_EACH, oldest)
        return Blueprint(id, designs, origin)

    async def get(self, id: int) -> Blueprint:
        return await self._read(self.db, id)

    async def change(self, id: int, edit: Callable[[Design], Design]) -> Blueprint:
        """In one transaction, so that two quick taps both count."""
        async with self.db.transaction() as tx:
            before = await self._read(tx, id)
            after = before._replace(designs=[edit(before.design)])
            await store.set_blueprint(tx, id, _DESIGNS.dump_json(after.designs).decode(), self.now)
        return after

    async def _read(self, source: Database | Transaction, id: int) -> Blueprint:
        row = await store.blueprint(source, self.server, self.user, id)
        if row is None:
            raise Refusal("blueprint-gone")
        return Blueprint(id, _DESIGNS.validate_json(row.designs), row.origin)
