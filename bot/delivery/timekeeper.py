"""Wakes each battle when its clock falls due."""

import logging

from bot.delivery.alarm import LONGEST_WAIT, WAIT_AFTER_FAILURE, Alarm
from bot.store import battles
from bot.store.database import StoreError
from bot.table import clock
from bot.table.table import CorruptBattle, Table

log = logging.getLogger(__name__)


def timekeeper(table: Table) -> Alarm:
    async def tick_all() -> float | None:
        now, waits = table.now(), []
        for battle in await battles.due(table.db, now):
            try:
                await clock.tick(table, battle)
            except CorruptBattle:
                waits.append(LONGEST_WAIT)
            except StoreError as error:
                log.warning("Battle %d: the clock waits for the database: %s", battle, error)
                waits.append(WAIT_AFTER_FAILURE)
            except Exception:  # one battle's trouble must not stop the others' clocks
                log.exception("Battle %d: the clock failed", battle)
                waits.append(WAIT_AFTER_FAILURE)
        following = await battles.next_wake(table.db, after=now)
        retry = now + min(waits) if waits else None
        return min((at for at in (following, retry) if at is not None), default=None)

    return Alarm(table.now, tick_all)
