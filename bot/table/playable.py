"""How a simulation plays each of the table's games."""

from typing import Any

from rules.fleet.playable import PlayableFleet
from rules.odds.simulation import Playable

PLAYABLE: dict[str, Playable[Any]] = {"fleet": PlayableFleet()}
