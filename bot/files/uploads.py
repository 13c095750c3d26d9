"""Reading an upload in a worker, so that no file can stall the bot or exhaust its memory."""

from dataclasses import replace
from typing import Any

from bot.files.scenario import Scenario, from_table
from bot.files.setup import Opening
from bot.files.toml import parse
from bot.table.games import GAMES
from bot.workers.pool import Workers

SECONDS = 15


async def read_scenario(workers: Workers, data: bytes, opening: Opening) -> Scenario:
    """Setting the battle up is done there too: looking up a file's names can take as long."""
    game, scenario = await workers.run(_read, data, opening, seconds=SECONDS)
    return replace(scenario, game=GAMES[game])


def _read(data: bytes, opening: Opening) -> tuple[str, Scenario]:
    # A game is one shared object, so it travels by its name.
    scenario = from_table(parse(data), opening)
    no_game: Any = None
    return scenario.game.name, replace(scenario, game=no_game)
