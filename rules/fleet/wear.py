"""A ship that joins a battle as less than new."""

from dataclasses import dataclass

from rules.fleet.ship import Officer, Ship
from rules.fleet.terms import Station


@dataclass(frozen=True, slots=True)
class Wear:
    """What a ship lacks as it comes in."""

    structure: int = 0
    tubes: int = 0
    fighters: int = 0
    green_gunner: bool = False

    def put_on(self, ship: Ship) -> None:
        ship.structure -= self.structure
        ship.tubes -= self.tubes
        ship.fighters -= self.fighters
        if self.green_gunner:
            ship.officers[Station.GUNS] = Officer(rating=-1)
