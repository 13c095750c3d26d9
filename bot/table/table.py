"""The table: finds battles, and lets one request at a time change each."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, Protocol, TypeVar
from weakref import WeakValueDictionary

from bot.store import battles, drafts, steps
from bot.store.database import Database
from bot.store.outbox import Owed
from bot.table import formats
from bot.table.battle import Battle, Stage
from bot.table.commit import commit
from bot.table.game import Drafts
from bot.table.step import Record, Step, StepKind
from bot.workers.thread import work
from rules import colours
from rules.dice import SeededDice
from rules.refusal import Refusal
from rules.units import sides

log = logging.getLogger(__name__)

T = TypeVar("T")

LONG = 30_000  # characters: a stored state or step past this is read off the event loop


class Committed(Protocol):
    def __call__(self, owed: Sequence[Owed], wake_at: float | None) -> None:
        """Told after each commit what is now owed to Discord, and when the clock is needed."""


class Stale(Refusal):
    """A click on a button that was drawn for an earlier moment of the battle."""

    def __init__(self) -> None:
        super().__init__("stale")


class Damaged(Refusal):
    """A battle whose row cannot be read. It is left as it is, for the host to mend."""

    def __init__(self, id: int) -> None:
        super().__init__("battle-damaged", id=str(id))


async def _read(row: battles.BattleRow, ready: list[tuple[int, str]]) -> Battle[Any]:
    try:
        big = len(row.state) > LONG
        return await work(lambda: formats.read_battle(row, ready), server=row.server, big=big)
    except (ValueError, LookupError, TypeError) as error:
        log.warning("Battle %s cannot be read: %s", row.id, " ".join(str(error).split())[:300])
        raise Damaged(row.id or 0) from None


def _keep_colours(step: Step[Any]) -> None:
    before, after = sides(step.before.units), sides(step.battle.units)
    if before != after and step.kind is not StepKind.UNDO:  # an undo brings its own back
        step.battle.state.colours = colours.to_keep(before, after, step.before.state.colours)


class Table:
    def __init__(self, db: Database, now: Callable[[], float], committed: Committed) -> None:
        self.db = db
        self.now = now
        self.committed = committed
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, battle: int) -> asyncio.Lock:
        """Held from reading a battle to committing its change, and never across a Discord call."""
        return self._locks.setdefault(battle, asyncio.Lock())

    async def battle_in(self, channel: int) -> int:
        id = await battles.open_in(self.db, channel)
        if id is None:
            raise Refusal("no-battle")
        return id

    async def load(self, id: int) -> Battle[Any]:
        return await _read(*await self._row(id))

    async def battles_with(self, user: int) -> list[Battle[Any]]:
        """The open battles that a user is in, newest first. A damaged one hides no other."""
        found = []
        for id in await battles.with_member(self.db, user):
            with suppress(Refusal):
                found.append(await self.load(id))
        return found

    async def _row(self, id: int) -> tuple[battles.BattleRow, list[tuple[int, str]]]:
        found = await battles.load(self.db, id)
        if found is None:
            raise Refusal("battle-ended")
        return found

    async def drafts(self, id: int) -> Drafts:
        return formats.read_drafts(await drafts.load(self.db, id))

    async def record(self, battle: Battle[Any], revision: int) -> Record:
        return await self.from_record(battle, revision, lambda record: record)

    async def from_record(
        self, battle: Battle[Any], revision: int, make: Callable[[Record], T]
    ) -> T:
        """What `make` makes of a step. A long step can have left only a small battle behind."""
        row = await steps.load(self.db, battle.id, revision)
        return await work(
            lambda: make(formats.read_record(battle.game, row)),
            server=battle.server,
            big=len(row.record) > LONG,
        )

    async def history(self, battle: Battle[Any]) -> list[Record]:
        rows = await steps.history(self.db, battle.id)
        return [formats.read_record(battle.game, row) for row in rows]

    @asynccontextmanager
    async def step(
        self,
        id: int,
        actor: int,
        kind: StepKind = StepKind.EDIT,
        revision: int | None = None,
        *,
        gm_only: bool = True,
    ) -> AsyncIterator[Step[Any]]:
        """A user's step, committed whole when the block ends, or not at all if it raises."""
        async with self.lock(id):
            step = await self.begin(id, actor, kind)
            if gm_only:
                step.battle.require_gm(actor)
            if revision is not None and revision != step.battle.revision:
                raise Stale
            yield step
            await self.finish(step)

    async def begin(self, id: int, actor: int | None, kind: StepKind) -> Step[Any]:
        """Open a step with no check on the actor. The caller holds the lock until `finish`."""
        row = await self._row(id)
        battle, before = await _read(*row), await _read(*row)
        if battle.stage is Stage.ENDED:
            raise Refusal("battle-ended")
        if kind is StepKind.EDIT and battle.stage is Stage.SETUP:
            kind = StepKind.SETUP
        dice = SeededDice(battle.seed, battle.dice_drawn)
        return Step(
            kind=kind,
            actor=actor,
            battle=battle,
            before=before,
            dice=dice,
            drafts=await self.drafts(id),
        )

    async def finish(self, step: Step[Any]) -> None:
        _keep_colours(step)
        self.committed(*await commit(self.db, step, self.now()))
