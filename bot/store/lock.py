"""One bot to a database: two would each resolve and post the same turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.file import UnusableDatabase, explained


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """The system holds the lock, and frees it however the process ends. The file means nothing."""
    with explained(path):
        real = path.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(real.with_name(f"{real.name}.lock"), blocking=False)
        try:
            lock.acquire()
        except Timeout:
            raise UnusableDatabase("in-use", path) from None
    try:
        yield
    finally:
        lock.release()
