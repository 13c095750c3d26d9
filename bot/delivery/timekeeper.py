"""Wakes each battle when its clock falls due."""

import logging

from bot.delivery.alarm import WAIT_AFTER_FAILURE, Alarm
from bot.store import battles
from bot.table import clock
from bot.table.table import Table

log = logging.getLogger(__name__)


def timekeeper(table: Table) -> Alarm:
    async def tick_all() -> float | None:
        now, failed = table.now(), False
        for battle in await battles.due(table.db, now):
            try:
                await clock.tick(table, battle)
            except Exception:  # one battle's trouble must not stop the others' clocks
                log.exception("Battle %d: the clock failed", battle)
                failed = True
        following = await battles.next_wake(table.db, after=now)
        retry = now + WAIT_AFTER_FAILURE if failed else None
        return min((at for at in (following, retry) if at is not None), default=None)

    return Alarm(table.now, tick_all)
