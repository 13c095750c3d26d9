"""Criticals outside phase 7: rolled for their own sake, or applied to a battle by its GM."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from bot.table.demand.dice import loose_dice
from bot.table.fleet.fires import require_present
from bot.table.fleet.roster import fleet_of
from bot.table.step import Step
from rules.fleet.damage import take_counted_damage
from rules.fleet.events import Critical, Event
from rules.fleet.muster import ship_named
from rules.fleet.phases.criticals import roll_critical, settle
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import System
from rules.refusal import Refusal
from rules.shipyard.design import Design

MAX_CRITICALS = 50
MAX_DAMAGE = 500
_PLENTY = 10**6


@dataclass(slots=True, frozen=True)
class Blow:
    """So many criticals, or else the damage that they follow from."""

    aim: System | None
    count: int
    damage: int | None

    def land_on(self, ship: Ship) -> int:
        """Leave the ship owing its criticals, and say how many they are."""
        require_present(ship)
        owed = len(ship.criticals_owed)
        if self.damage is None:
            ship.criticals_owed += [self.aim] * self.count
        else:
            take_counted_damage(ship, self.damage, self.aim)
        return len(ship.criticals_owed) - owed


@dataclass(slots=True, frozen=True)
class Trial:
    """What a blow would do to a ship, worked out on a copy."""

    before: Ship
    after: Ship
    count: int
    events: list[Event]


def blow(aim: System | None, count: int | None, damage: int | None) -> Blow:
    if count is not None and damage is not None:
        raise Refusal("count-and-damage")
    return Blow(aim, count or 1, damage)


def on_the_table(blow: Blow) -> list[Critical]:
    """With no ship to go by, every system is taken to be there."""
    if blow.damage is not None:
        raise Refusal("damage-needs-ship")
    design = Design(size=1, power=_PLENTY, tubes=_PLENTY, lasers=_PLENTY, bays=_PLENTY)
    ship, dice = Ship.new(0, "", "", design), loose_dice()
    return [event for _ in range(blow.count) for event in roll_critical(ship, blow.aim, dice)]


def try_on(ship: Ship, blow: Blow) -> Trial:
    copy = deepcopy(ship)
    copy.criticals_owed.clear()
    count = blow.land_on(copy)
    alone = FleetBattle(ships={copy.id: copy})
    return Trial(ship, copy, count, list(settle(alone, loose_dice())))


def apply(step: Step[Any], typed: str, blow: Blow) -> None:
    state = fleet_of(step)
    step.battle.require_playing()
    ship = ship_named(state, typed)
    count = blow.land_on(ship)
    if blow.damage is None:
        step.note("criticals", name=ship.name, count=count)
    else:
        step.note("damaged", name=ship.name, count=count, damage=blow.damage, left=ship.structure)
    step.events += settle(state, step.dice)
