"""How a simulation plays each of the table's games."""

from typing import Any

from rules.fleet.playable import PlayableFleet
from rules.odds.simulation import Playable
from rules.vehicles.playable import PlayableSkirmish

PLAYABLE: dict[str, Playable[Any]] = {"fleet": PlayableFleet(), "vehicles": PlayableSkirmish()}
