"""Enemy ships as targets: how dangerous each one is, and how near to falling."""

from functools import lru_cache

from rules.fleet.chances import Defences, damage_chance, defences, missiles_past_lasers
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Range
from rules.shipyard.design import FIGHTER_MISSILES

# Criticals add about this much to each point of damage, whatever the ship's size.
WITH_CRITICALS = 1.9
# Fire is laid on a ship until it can expect to lose this many times its structure.
OVERKILL = 1.6
# In this much peril, it is not worth turning one more ship on it.
DOOMED = 1.3
# Damage comes in lumps, so a ship in this much peril often falls, and then often blows up.
FALLING = 0.6


def _firepower(ship: Ship) -> float:
    """In missiles a turn. A laser is worth little until a shield drops."""
    flights = min(ship.bays, ship.design.fighters)
    return ship.salvo + FIGHTER_MISSILES * flights + 0.1 * (ship.firing_lasers + 1)


@lru_cache(maxsize=4096)
def _loss_a_missile(target: Defences) -> dict[Range, float]:
    return {
        range: 0 if range is Range.SIGHTING else WITH_CRITICALS * damage_chance(target, range)
        for range in Range
    }


@lru_cache(maxsize=4096)
def _arriving(missiles: int, lasers: int) -> float:
    return float(missiles_past_lasers(missiles, lasers))


class Prey:
    """A ship, with the fire that has been laid on it so far this turn."""

    __slots__ = ("_lasers", "_loss_a_missile", "_missiles", "loss", "ship", "threat")

    def __init__(self, battle: FleetBattle, ship: Ship) -> None:
        self.ship, self.threat = ship, _firepower(ship)
        self.loss = 0.0  # the structure that it can expect to lose
        self._loss_a_missile = _loss_a_missile(defences(battle, ship))
        self._lasers, self._missiles = ship.firing_lasers, 0

    @property
    def peril(self) -> float:
        """The part of its structure that it can expect to lose."""
        return self.loss / max(self.ship.structure, 1)

    @property
    def wanted(self) -> float:
        """The loss that it would take to be fairly sure of it."""
        return OVERKILL * max(self.ship.structure, 1) - self.loss

    def loss_from(self, missiles: int, range: Range) -> float:
        """Its lasers are the same for every salvo, so each one after the first does more."""
        before = _arriving(self._missiles, self._lasers)
        arriving = _arriving(self._missiles + missiles, self._lasers) - before
        return arriving * self._loss_a_missile[range]

    def worth(self, missiles: int, range: Range) -> float:
        """The enemy firepower that these missiles can expect to put out of the fight."""
        if self.peril >= DOOMED:
            return 0
        return self.threat * min(self.loss_from(missiles, range) / self.wanted, 1)

    def take(self, missiles: int, range: Range) -> None:
        self.loss += self.loss_from(missiles, range)
        self._missiles += missiles
