"""Each game's views."""

from typing import Any

from bot.table.battle import Battle
from bot.views.fleet.game import FleetViews
from bot.views.game import GameViews
from bot.views.vehicles.game import VehicleViews

_VIEWS: dict[str, GameViews[Any, Any]] = {"fleet": FleetViews(), "vehicles": VehicleViews()}


def views_of(battle: Battle[Any]) -> GameViews[Any, Any]:
    return _VIEWS[battle.game.name]
