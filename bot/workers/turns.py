"""Taking turns at something that only a few can use at once."""

import asyncio
from weakref import WeakValueDictionary


class Turns:
    """A lock for each user or server, kept only while someone holds it or waits for it.

    Held while queueing for what all share, it leaves each of them one place in that queue. So
    they are served in turn, however much any one of them asks for.
    """

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def of(self, id: int) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())
