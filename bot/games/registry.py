"""The games. To add one, write its descriptor and list it here."""

from typing import cast

from bot.files.fleet import scenario as fleet_scenario
from bot.files.setup import ScenarioFormat
from bot.files.vehicles import scenario as vehicle_scenario
from bot.table.fleet.game import FleetGame
from bot.table.game import C, E, Game, Orders, S, V
from bot.table.hangar import sorties
from bot.table.vehicles.game import VehicleGame
from bot.views.fleet.game import FleetViews
from bot.views.game import GameViews
from bot.views.vehicles.game import VehicleViews
from rules.fleet import events as fleet_events
from rules.fleet import orders as fleet_orders
from rules.fleet.commands import FleetCommand
from rules.fleet.playable import PlayableFleet
from rules.fleet.state import FleetBattle
from rules.fleet.view import FleetView
from rules.odds.simulation import Playable
from rules.vehicles import events as vehicle_events
from rules.vehicles.commands import VehicleCommand
from rules.vehicles.orders import CrewOrders
from rules.vehicles.playable import PlayableSkirmish
from rules.vehicles.state import Skirmish
from rules.vehicles.view import SkirmishView


class Descriptor(Game[S, V, Orders, C, E]):
    """A game's rules at the table, with its views, its scenario files and its simulation.

    Every battle carries its descriptor as `game`, and each layer takes its own part from it.
    """

    views: GameViews[V, Orders, E]
    scenarios: ScenarioFormat[S]
    playable: Playable[S]


class Fleet(
    FleetGame,
    Descriptor[FleetBattle, FleetView, fleet_orders.Orders, FleetCommand, fleet_events.Event],
):
    views = FleetViews()
    scenarios = fleet_scenario
    playable = PlayableFleet()
    before_commit = staticmethod(sorties.follow)


class Vehicles(
    VehicleGame,
    Descriptor[Skirmish, SkirmishView, CrewOrders, VehicleCommand, vehicle_events.Event],
):
    views = VehicleViews()
    scenarios = vehicle_scenario
    playable = PlayableSkirmish()


# The one place where the games' types are forgotten. `Battle.of` gets them back.
GAMES: dict[str, Descriptor] = {game.name: cast(Descriptor, game) for game in (Fleet(), Vehicles())}
