"""A turn as one step, however many it was played in."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from bot.table.battle import Battle
from bot.table.table import Table
from bot.table.terms import StepKind
from bot.table.view import RecordView
from bot.workers.thread import work

T = TypeVar("T")

MANY_EVENTS = 150  # past this, a turn is told off the event loop


async def last_played(
    table: Table, battle: Battle, revision: int, user: int, language: str
) -> RecordView | None:
    """The turn that was last played as of a step, up to that step and as the user may know it."""
    parts: list[RecordView] = []
    for earlier in range(revision, 0, -1):
        record = await table.record(battle, earlier)
        if record.kind is StepKind.START:
            break
        if record.kind is StepKind.RESOLVE and (earlier == revision or not record.undone):
            parts.insert(0, battle.record_seen_by(record, user, language))
            if not record.continues:
                break
    if not parts:
        return None
    return replace(
        parts[-1],
        labels={id: label for part in parts for id, label in part.labels.items()},
        notes=[note for part in parts for note in part.notes],
        events=[event for part in parts for event in part.events],
    )


async def work_on(battle: Battle, turn: RecordView, tell: Callable[[], T]) -> T:
    """A long turn can have left only a small battle behind, so `Battle.work` cannot judge this."""
    return await work(tell, server=battle.server, big=len(turn.events) > MANY_EVENTS)
