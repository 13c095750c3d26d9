"""One timer for work whose times are kept in the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)

# A timer stands still while its computer sleeps, so none is trusted for longer than this.
LONGEST_WAIT = 3600.0
WAIT_AFTER_FAILURE = 30.0


class Alarm:
    """Runs `work` when it is due. `work` says when it is next needed, if ever."""

    def __init__(
        self, now: Callable[[], float], work: Callable[[], Awaitable[float | None]]
    ) -> None:
        self._now, self._work = now, work
        self._due: float | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    def set(self, at: float | None) -> None:
        """Ring no later than `at`."""
        if at is None or self._closed or (self._due is not None and self._due <= at):
            return
        self._due = at
        if self._task is None:
            self._arm()

    def _arm(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._due is None or self._closed:
            return
        wait = min(self._due - self._now(), LONGEST_WAIT)
        if wait <= 0:
            self._ring()
        else:
            self._timer = asyncio.get_running_loop().call_later(wait, self._ring)

    def _ring(self) -> None:
        self._due = None
        self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            self.set(await self._work())
        except Exception:
            log.exception("Timed work failed, and will be tried again")
            self.set(self._now() + WAIT_AFTER_FAILURE)
        self._task = None
        self._arm()

    async def close(self) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)
