"""The designs that a server keeps. A ship in battle has a copy, which nothing here touches."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.store import designs as store
from bot.store.database import Database
from bot.store.designs import DesignRow
from rules.names import fold
from rules.refusal import Refusal
from rules.shipyard.design import Design
from rules.shipyard.limits import problems
from rules.shipyard.naming import is_code

# Stored with every design and blueprint. A new field with a default needs no new format.
FORMAT = 1
MAX_KEPT = 2000


class Saved(NamedTuple):
    id: int
    author: int
    design: Design


@dataclass
class Outcome:
    """What saving some designs did or, while it is not `done`, what it would do."""

    added: list[Design] = field(default_factory=list)
    replaced: list[Design] = field(default_factory=list)
    unchanged: list[Design] = field(default_factory=list)
    done: bool = False


@dataclass(frozen=True)
class Catalogue:
    """One server's designs, in the hands of one of its members."""

    db: Database
    server: int
    user: int
    manages_server: bool = False

    async def all(self) -> list[Saved]:
        return [_saved(row) for row in await store.of_server(self.db, self.server)]

    async def get(self, id: int) -> Saved:
        row = await store.by_id(self.db, self.server, id)
        if row is None:
            raise Refusal("design-gone")
        return _saved(row)

    async def called(self, name: str) -> Saved | None:
        key = fold(name)
        rows = await store.of_server(self.db, self.server)
        return next((_saved(row) for row in rows if row.key == key), None)

    def may_change(self, saved: Saved) -> bool:
        return self.manages_server or saved.author == self.user

    async def save(
        self, designs: Sequence[Design], replace: bool = False, editing: int | None = None
    ) -> Outcome:
        """All or none. Without `replace`, only the design that is being edited is overwritten."""
        for design in designs:
            if is_code(design.name):
                raise Refusal("design-name-reserved", name=design.name)
            if problems(design):
                raise Refusal("design-not-legal", name=design.name)
        async with self.db.transaction() as tx:
            kept = await store.by_key(tx, self.server)
            outcome, overwritten = _compare(designs, kept)
            self._require_may_change(overwritten)
            if len(kept) + len(outcome.added) > MAX_KEPT:
                added = len(outcome.added)
                raise Refusal("designs-full", limit=MAX_KEPT, kept=len(kept), added=added)
            outcome.done = replace or all(saved.id == editing for saved in overwritten)
            if outcome.done:
                store.put(tx, self.server, map(self._row, outcome.added + outcome.replaced))
        return outcome

    async def delete(self, saved: Saved) -> None:
        self._require_may_change([saved])
        await store.delete(self.db, saved.id)

    def _require_may_change(self, designs: list[Saved]) -> None:
        if others := [saved.design.name for saved in designs if not self.may_change(saved)]:
            raise Refusal("design-not-yours", names=others, count=len(others))

    def _row(self, design: Design) -> DesignRow:
        return DesignRow(None, fold(design.name), self.user, FORMAT, design.model_dump_json())


def _saved(row: DesignRow) -> Saved:
    return Saved(row.id or 0, row.author, Design.model_validate_json(row.design))


def _compare(designs: Sequence[Design], kept: dict[str, DesignRow]) -> tuple[Outcome, list[Saved]]:
    outcome, overwritten = Outcome(), []
    for design in designs:
        row = kept.get(fold(design.name))
        if row is None:
            outcome.added.append(design)
        elif (saved := _saved(row)).design == design:
            outcome.unchanged.append(design)
        else:
            outcome.replaced.append(design)
            overwritten.append(saved)
    return outcome, overwritten
