"""Work on a big battle, done on a thread so that the event loop goes on answering."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.workers.turns import Turns

T = TypeVar("T")

# One thread: each further one would only take the interpreter from the event loop more often.
_thread = ThreadPoolExecutor(1, "heavy")
_servers = Turns()


async def work(job: Callable[[], T], *, server: int, big: bool) -> T:
    """A big job goes to the thread, which serves servers in turn. A small one is just done."""
    if not big:
        return job()
    async with _servers.of(server):
        return await asyncio.get_running_loop().run_in_executor(_thread, job)
