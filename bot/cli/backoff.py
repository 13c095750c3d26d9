"""Waiting longer after each crash: Discord resets the token at 1,000 logins in a day."""

import logging
from asyncio import CancelledError, get_running_loop, sleep
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

log = logging.getLogger(__name__)

WAITS = (0, 0, 0, 5, 15, 45, 120, 300)  # seconds, by the short runs in a row before this one
STEADY_AFTER = 600  # a run that lasts this long is no part of a loop


@asynccontextmanager
async def backing_off(database: Path) -> AsyncIterator[None]:
    """Wait as the runs before call for. This one counts too, until it is steady or is stopped."""
    # A byte a start, written beforehand, because a crash gets no chance to write anything.
    record = database.with_name(f"{database.name}.starts")
    crashes = _count_start(record)
    if wait := WAITS[min(crashes, len(WAITS) - 1)]:
        log.warning("The last %d runs were cut short. Waiting %d s to connect", crashes, wait)
        await sleep(wait)
    steady = get_running_loop().call_later(STEADY_AFTER, _forget, record)
    try:
        yield
    except CancelledError:
        _forget(record)
        raise
    finally:
        steady.cancel()


def _count_start(record: Path) -> int:
    try:
        with record.open("ab") as file:
            before = file.tell()
            file.write(b".")
    except OSError:
        return len(WAITS)  # with no way to count, as on a full disk, take it to be a loop
    return before


def _forget(record: Path) -> None:
    with suppress(OSError):
        record.unlink()
