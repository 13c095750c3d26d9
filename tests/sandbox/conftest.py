import os

import pytest

from bot.sandbox.page.room import Room
from tests.sandbox.driver import find_chromium


@pytest.fixture
def chromium():
    if find_chromium():
        return
    reason = "No Chromium on PATH, so the sandbox's page was NOT tested in a browser"
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture
def room(sim, gm, ana, bruno):
    return Room(sim, [gm, ana, bruno])
