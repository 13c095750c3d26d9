"""What one ship is trying to do this turn. The helm, the guns and the fighters all serve it."""

from dataclasses import dataclass
from enum import Enum, auto

from rules.fleet.ship import Ship


class Role(Enum):
    FIGHT = auto()
    HIDE = auto()  # keeps away from the enemy, and stays on the field
    FLEE = auto()
    PASSIVE = auto()


@dataclass(slots=True, frozen=True)
class Intent:
    role: Role = Role.FIGHT
    first: frozenset[int] = frozenset()  # enemies to fire at before any other
    chases: bool = False  # it goes after those, whatever that costs it
    spared: frozenset[int] = frozenset()  # enemies that are wanted in one piece
    prize: Ship | None = None  # a hulk to reach, or to stay beside
    ward: Ship | None = None  # an ally to stay with


JUST_FIGHT = Intent()
