"""Reading an upload in a worker, so that no file can stall the bot or exhaust its memory."""

from bot.files.setup import Opening
from bot.files.toml import parse
from bot.games.scenario import Scenario, from_table
from bot.workers.pool import Asker, Workers

SECONDS = 15


async def read_scenario(workers: Workers, data: bytes, opening: Opening, asker: Asker) -> Scenario:
    """Setting the battle up is done there too: looking up a file's names can take as long."""
    return await workers.run(_read, data, opening, asker=asker, seconds=SECONDS)


def _read(data: bytes, opening: Opening) -> Scenario:
    return from_table(parse(data), opening)
