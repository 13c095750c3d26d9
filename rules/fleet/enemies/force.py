"""A force of stock ships, and the wear that closes the gap between one such force and the next."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from rules.fleet.wear import Wear
from rules.shipyard.design import Design, half_up
from rules.shipyard.stock import STOCK

MOST_WEAR = 4
# What each level of wear takes, as a share. Blunter weapons make for draws, so they lose less.
STRUCTURE_WORN = 0.09
WEAPONS_WORN = 0.04


@dataclass(frozen=True, slots=True)
class Group:
    """Ships that are alike."""

    design: Design
    wear: Wear
    count: int


@dataclass(frozen=True, slots=True)
class Force:
    classes: tuple[str, ...]  # one for each ship, the largest first
    wear: int = 0  # on every ship, up to `MOST_WEAR`
    green: int = 0  # how many have a poor gunner, the smallest first
    fighters_short: int = 0  # on a carrier

    def groups(self) -> list[Group]:
        first_green = len(self.classes) - self.green
        ships = [(code, place >= first_green) for place, code in enumerate(self.classes)]
        return [
            Group(STOCK[code], self._wear(STOCK[code], green), len(list(alike)))
            for (code, green), alike in groupby(ships)
        ]

    def _wear(self, design: Design, green: bool) -> Wear:
        short = min(self.fighters_short, design.fighters)
        return Wear(
            structure=half_up(design.structure * self.wear * STRUCTURE_WORN),
            tubes=half_up(design.tubes * self.wear * WEAPONS_WORN),
            fighters=short + half_up((design.fighters - short) * self.wear * WEAPONS_WORN),
            green_gunner=green and design.tubes > 0,
        )

    def weakened(self) -> Iterator["Force"]:
        """The same ships, from a little weaker to as weak as they come."""
        seen = [self.groups()]
        for green in (0, (len(self.classes) + 1) // 2, len(self.classes)):
            for wear in range(MOST_WEAR + 1):
                weaker = Force(self.classes, wear, green, self.fighters_short)
                if weaker.groups() not in seen:  # a small ship has little to lose
                    seen.append(weaker.groups())
                    yield weaker
