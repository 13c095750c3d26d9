"""Work on a big battle, done on a thread so that the event loop goes on answering."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from bot.workers.turns import Turns

T = TypeVar("T")
Args = TypeVarTuple("Args")

# One thread: each further one would only take the interpreter from the event loop more often.
_thread = ThreadPoolExecutor(1, "heavy")
_servers = Turns()


async def off_the_loop(server: int, function: Callable[[*Args], T], *args: *Args) -> T:
    """Call a function on the thread, which serves servers in turn."""
    async with _servers.of(server):
        return await asyncio.get_running_loop().run_in_executor(_thread, function, *args)
