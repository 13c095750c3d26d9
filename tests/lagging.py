"""A message on a screen that the bot's later edits have yet to reach."""

from contextlib import contextmanager
from copy import deepcopy


class Lagging:
    def __init__(self, seen):
        self.seen, self._rows = seen, deepcopy(seen._stored.components)

    async def press(self, person, button):
        with self._as_it_was():
            return await person.press(self.seen, button)

    async def choose(self, person, label):
        with self._as_it_was():
            return await person.choose(self.seen, label)

    @contextmanager
    def _as_it_was(self):
        stored = self.seen._stored
        now, stored.components = stored.components, self._rows
        yield
        if stored.components is self._rows:
            stored.components = now
