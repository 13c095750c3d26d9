"""Running a function in a fresh process, under a cap on time and memory."""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from rules.refusal import Refusal

T = TypeVar("T")

AT_ONCE = 2
MAX_JOBS = 8  # running or waiting
MEMORY = 512 * 2**20


class Workers:
    """A process a job: one that hangs or dies is simply killed, and harms no other."""

    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._jobs = 0

    async def run(self, function: Callable[..., T], *args: Any, seconds: float) -> T:
        """Call a module-level function. A refusal that it raises is raised here."""
        if self._jobs >= MAX_JOBS:
            raise Refusal("workers-busy")
        self._jobs += 1
        try:
            async with self._slots:
                return await run_apart(function, *args, seconds=seconds)
        finally:
            self._jobs -= 1


async def run_apart(function: Callable[..., T], *args: Any, seconds: float) -> T:
    environment = {k: v for k, v in os.environ.items() if not k.upper().startswith("ZAFARRANCHO_")}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "bot.workers.job", str(MEMORY)),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=environment | {"PYTHONPATH": os.pathsep.join(path or "." for path in sys.path)},
    )
    try:
        async with asyncio.timeout(seconds):
            output, _ = await process.communicate(pickle.dumps((function, args)))
    except TimeoutError:
        raise Refusal("worker-too-slow", seconds=round(seconds)) from None
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
    if process.returncode or not output:
        raise Refusal("worker-died")
    refusals, result = pickle.loads(output)
    if refusals:
        raise _chained(refusals)
    return result  # type: ignore[no-any-return]


def _chained(refusals: list[tuple[str, dict[str, Any]]]) -> Refusal:
    (reason, facts), *causes = refusals
    refusal = Refusal(reason, **facts)
    refusal.__cause__ = _chained(causes) if causes else None
    return refusal
