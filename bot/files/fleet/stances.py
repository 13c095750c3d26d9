"""A ship's stance in a scenario: `stance`, `stance_target` and `breaks_at`."""

from bot.files.fleet.entries import ShipEntry
from rules.fleet import stances
from rules.fleet.muster import ship_or_reserve_named
from rules.fleet.ship import Ship
from rules.fleet.stance import USUAL, Conduct, Stance
from rules.fleet.state import FleetBattle


def read_stance(battle: FleetBattle, ship: Ship, entry: ShipEntry) -> None:
    named = entry.stance_target
    target = None if named is None else ship_or_reserve_named(battle, named).id
    conduct = Conduct(entry.stance, target, entry.breaks_at)
    stances.require_sound(battle, ship, conduct)
    if conduct != USUAL:
        battle.stances[ship.id] = conduct


def stance_keys(battle: FleetBattle, ship: Ship) -> dict[str, object]:
    """Those at their default are false."""
    conduct = stances.conduct_of(battle, ship)
    return {
        "stance": conduct.stance is not Stance.FIGHT and conduct.stance,
        "stance_target": conduct.target and battle.ship_or_reserve(conduct.target).name,
        "breaks_at": conduct.breaks_at,
    }
