"""Criticals outside phase 7: rolled for their own sake, or inflicted on a battle by its GM."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass

from rules.dice import Dice
from rules.fleet.announcements import CriticalsInflicted
from rules.fleet.commands import CriticalRequest, InflictCriticals
from rules.fleet.damage import require_present, take_counted_damage
from rules.fleet.events import Critical, Event
from rules.fleet.phases.criticals import roll_critical, settle
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle, HouseRules
from rules.refusal import Refusal
from rules.shipyard.design import Design

MAX_CRITICALS = 50
MAX_DAMAGE = 500
_PLENTY = 10**6


@dataclass(slots=True, frozen=True)
class CriticalPreview:
    """What a request would do to a ship, worked out on a copy."""

    before: Ship
    after: Ship
    count: int
    events: list[Event]


def on_the_table(request: CriticalRequest, dice: Dice) -> list[Critical]:
    """With no ship to go by, every system is taken to be there."""
    if request.damage is not None:
        raise Refusal("damage-needs-ship")
    design = Design(size=1, power=_PLENTY, tubes=_PLENTY, lasers=_PLENTY, bays=_PLENTY)
    ship = Ship.new(0, "", "", design)
    return [event for _ in range(request.count) for event in roll_critical(ship, request.aim, dice)]


def preview(
    ship: Ship, request: CriticalRequest, dice: Dice, spare_crews: bool = False
) -> CriticalPreview:
    copy = deepcopy(ship)
    copy.criticals_owed.clear()
    count = _land(request, copy)
    alone = FleetBattle(ships={copy.id: copy}, rules=HouseRules(spare_crews=spare_crews))
    return CriticalPreview(ship, copy, count, list(settle(alone, dice)))


def inflict(
    battle: FleetBattle, command: InflictCriticals, dice: Dice
) -> Iterator[Event | CriticalsInflicted]:
    ship = battle.ships[command.ship]
    count = _land(command.request, ship)
    yield CriticalsInflicted(ship.id, count, command.request.damage, ship.structure)
    yield from settle(battle, dice)


def _land(request: CriticalRequest, ship: Ship) -> int:
    """Leave the ship owing its criticals, and say how many they are."""
    require_present(ship)
    owed = len(ship.criticals_owed)
    if request.damage is None:
        ship.criticals_owed += [request.aim] * request.count
    else:
        take_counted_damage(ship, request.damage, request.aim)
    return len(ship.criticals_owed) - owed
