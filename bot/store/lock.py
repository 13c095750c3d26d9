"""One bot to a database: two would each resolve and post the same turns."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.store.file import UnusableDatabase, explained


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """The system holds the lock, and frees it however the process ends. The file means nothing."""
    with explained(path):
        real = path.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        file = real.with_name(f"{real.name}.lock").open("ab")
    with file:
        try:
            _lock(file.fileno())
        except (BlockingIOError, PermissionError):
            raise UnusableDatabase("in-use", path) from None
        except OSError as error:
            raise UnusableDatabase("unreadable", path, error.strerror or "") from error
        yield


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
