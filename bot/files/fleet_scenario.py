"""The scenario format of fleet battles."""

from typing import Annotated, Any, Literal

from pydantic import Field

from bot.files import schema
from bot.files.designs import design_named, require_legal
from bot.files.setup import Opening, Setup
from rules.fleet import legality
from rules.fleet.muster import add_ship
from rules.fleet.orders import Orders
from rules.fleet.ship import Ship
from rules.fleet.state import SIGHTING_TURN, FleetBattle, HouseRules
from rules.fleet.terms import ArmourRule, Move, Range, System
from rules.names import find
from rules.refusal import Refusal
from rules.shipyard.design import Design, Hull
from rules.shipyard.limits import MAX_POWER
from rules.units import require_room

Count = Annotated[int, Field(ge=0, le=100_000)]


class Damage(schema.Table):
    """What a ship has already lost."""

    structure: Count = 0
    cargo_structure: Count = 0
    armour: Count = 0
    power: Count = 0
    tubes: Count = 0
    missiles: Count = 0
    lasers: Count = 0
    bays: Count = 0
    fighters: Count = 0
    crew: Count = 0
    patrol_boats: Count = 0
    pinnaces: Count = 0
    shield_down: bool = False


class StandingOrders(schema.Table):
    move: Move = Move.HOLD
    target: str | None = None
    missiles: dict[str, Count] = Field(default_factory=dict)
    aim: Literal["tubes", "lasers", "generator", "shield", "bays"] | None = None


class ShipEntry(schema.Table):
    name: str
    side: str
    design: str | None = None
    hull: Hull | None = None
    size: Count | None = None
    cargo_size: Count | None = None
    armour: Count | None = None
    shield: bool | None = None
    power: Count | None = None
    tubes: Count | None = None
    missiles: Count | None = None
    lasers: Count | None = None
    bays: Count | None = None
    fighters: Count | None = None
    custom: bool | None = None
    damage: Damage = Damage()
    orders: StandingOrders | None = None


class Rules(schema.Table):
    armour: ArmourRule = ArmourRule.PENETRATE
    escort_fire: bool = False
    critical_fires: bool = False


class FleetScenario(schema.Table):
    title: None = None  # both are read before the game is known, and are here to be suggested
    game: None = None
    turn: Annotated[int, Field(ge=1, le=100_000)] = SIGHTING_TURN
    range: Range = Range.SIGHTING
    rules: Rules = Rules()
    ships: list[Any] = Field(default_factory=list)


def read(data: dict[str, Any], opening: Opening) -> Setup:
    scenario = schema.read(FleetScenario, data)
    require_room([], len(scenario.ships))
    battle = FleetBattle(
        turn=max(scenario.turn, SIGHTING_TURN + opening.surprise),
        opening_range=opening.range or scenario.range,
        rules=HouseRules(**scenario.rules.model_dump()),
    )
    entries = []
    for index, table in enumerate(scenario.ships):
        with schema.within("ships", index, table):
            entry = schema.read(ShipEntry, table)
            ship = add_ship(battle, entry.name, entry.side, _design(entry, opening))
            _wear(ship, entry.damage)
            entries.append((ship, entry))
    # Orders come last: they can name a ship further down the file.
    for index, (ship, entry) in enumerate(entries):
        if entry.orders:
            with schema.within("ships", index, scenario.ships[index]):
                ship.orders = _orders(battle, ship, entry.orders)
    return Setup(battle, {ship.id for ship, entry in entries if entry.orders})


def _design(entry: ShipEntry, opening: Opening) -> Design:
    given = entry.model_dump(include=set(Design.model_fields) - {"name"}, exclude_none=True)
    if entry.design is not None:
        design = design_named(entry.design, opening.designs).but(**given)
    elif entry.size is None:
        raise Refusal("needs-design-or-size")
    else:
        design = Design.model_validate({"power": min(entry.size, MAX_POWER)} | given)
    require_legal(design)
    return design


def _wear(ship: Ship, damage: Damage) -> None:
    ship.structure = max(1, ship.structure - damage.structure)
    ship.shield_up &= not damage.shield_down
    for name, lost in damage.model_dump(exclude={"structure", "shield_down"}).items():
        built = getattr(ship, name)
        if lost > built:
            raise Refusal("value-too-high", key=f"damage.{name}", value=str(lost), bound=built)
        setattr(ship, name, built - lost)


def _orders(battle: FleetBattle, ship: Ship, given: StandingOrders) -> Orders:
    def id_of(name: str) -> int:
        return find(name, battle.ships.values(), "ship").id

    orders = Orders(
        move=given.move,
        target=id_of(given.target) if given.target else None,
        missiles={
            id_of(name): min(count, ship.design.tubes) for name, count in given.missiles.items()
        },
        aim=System(given.aim) if given.aim else None,
    )
    legality.check(battle, ship, orders, ("move", "missiles"))
    return orders


def write(state: FleetBattle) -> dict[str, Any]:
    ships = [
        {"name": ship.name, "side": ship.side}
        | ship.design.model_dump(mode="json", exclude={"name"})
        for ship in state.ships.values()
    ]
    return {"turn": state.turn, "ships": ships}
