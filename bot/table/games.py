"""The games that the table can run."""

from typing import Any

from bot.table.fleet.game import FLEET
from bot.table.game import Game
from bot.table.vehicles.game import VEHICLES

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (FLEET, VEHICLES)}
