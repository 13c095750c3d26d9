"""The games that the table can run."""

from typing import Any

from bot.table.fleet.game import FLEET
from bot.table.game import Game

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (FLEET,)}
