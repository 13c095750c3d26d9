"""Where crew actions are measured: two whole battles, and a situation for each action."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bench.crew.trials import PARTY
from bot.files.setup import Opening
from bot.games import scenario
from bot.locales.words import Words
from rules.fleet.actions import Action
from rules.fleet.muster import add_ship
from rules.fleet.ship import Officer
from rules.fleet.state import FleetBattle, HouseRules
from rules.fleet.terms import Range, Station
from rules.shipyard.stock import STOCK

DUEL, MISSION = "frigate duel", "capture"


def duel(range: Range = Range.SIGHTING, turn: int = 1) -> FleetBattle:
    battle = FleetBattle(turn=turn, opening_range=range, rules=HouseRules(crew_actions=True))
    for side in ("Blue", "Red"):
        add_ship(battle, side, side, STOCK["FR"])
    return battle


def whole_battle(name: str) -> FleetBattle:
    if name == DUEL:
        return duel()
    state = scenario.from_table(scenario.stock(name, Words("en")), Opening()).state
    assert isinstance(state, FleetBattle)
    return state


def crewed(battle: FleetBattle, station: Station) -> FleetBattle:
    """The other stations take no action, except that a captain needs a crew to lead."""
    aboard = list(Station) if station is Station.CAPTAIN else [station]
    battle.ships[PARTY].officers = {one: Officer() for one in aboard}
    return battle


@dataclass(frozen=True)
class Situation:
    """A frigate duel, as a player would see it on their panel."""

    seen: str
    range: Range = Range.MEDIUM
    structure: int = 8  # of both ships
    own: Mapping[str, int] = field(default_factory=dict)
    enemy: Mapping[str, int] = field(default_factory=dict)

    def battle(self) -> FleetBattle:
        battle = duel(self.range, turn=1 if self.range is Range.SIGHTING else 2)
        for ship, values in zip(battle.ships.values(), (self.own, self.enemy), strict=True):
            for name, value in {"structure": self.structure, **values}.items():
                setattr(ship, name, value)
        return battle


_UNSHIELDED = {"shield_up": False}

SITUATIONS = {
    Action.LEAD: Situation("nothing is broken", structure=5),
    Action.RALLY: Situation(
        "your shield and half your tubes are out", Range.LONG, 16, {"shield_up": False, "tubes": 4}
    ),
    Action.EVADE: Situation("the enemy's shield is down", structure=5, enemy=_UNSHIELDED),
    Action.ATTACK_RUN: Situation(
        "both shields are up, and their tubes mostly out",
        enemy={"tubes": 3, "structure": 16},
        structure=5,
    ),
    Action.POINT_DEFENCE: Situation("the fight is just starting", Range.LONG, structure=16),
    Action.RAPID_FIRE: Situation("both ships are near their end", Range.LONG, structure=3),
    Action.SCAN: Situation("nobody can fire yet", Range.SIGHTING),
    Action.JAM: Situation("both ships are near their end", structure=3),
    Action.BRACE: Situation("your shield is up", Range.LONG),
    Action.CONTAIN: Situation("your shield is down", structure=6, own=_UNSHIELDED),
}
