"""A fire, and one round of it."""

from dataclasses import dataclass
from enum import StrEnum

POINT_OF_NO_RETURN = 30


class Ending(StrEnum):
    OUT = "out"
    CONSUMED = "consumed"  # what burned has no resistance or life points left


@dataclass(slots=True, kw_only=True)
class Fire:
    power: int
    low: int
    high: int
    least_type: int = 0
    resistance: int | None = None
    rounds: int = 0

    @classmethod
    def from_dice(
        cls, faces: list[int], resistance: int | None = None, least_type: int = 0
    ) -> "Fire":
        """The fire that an action roll starts: the quality die first, then the two of damage."""
        quality, *damage = faces
        low, high = sorted(damage)
        return cls(power=quality, low=low, high=high, least_type=least_type, resistance=resistance)

    @property
    def damage_type(self) -> int:
        return max(self.least_type, min(self.power // 10, 3))

    @property
    def damage(self) -> int:
        both = self.low + self.high
        return (self.low, self.high, both, 2 * both)[self.damage_type]

    @property
    def out_of_control(self) -> bool:
        return self.power >= POINT_OF_NO_RETURN

    @property
    def can_be_fought(self) -> bool:
        return self.rounds > 0 and not self.out_of_control

    @property
    def ending(self) -> Ending | None:
        if self.resistance == 0:
            return Ending.CONSUMED
        return Ending.OUT if self.power == 0 else None


@dataclass(slots=True)
class Round:
    number: int
    people: int
    damage_type: int
    full_damage: int
    damage: int
    power: int
    resistance: int | None
    ending: Ending | None


def burn(fire: Fire, people: int, victim_fights: bool = False) -> Round:
    """Burn one round. In the first, only a burning person has had time to react."""
    first = fire.rounds == 0
    people = 0 if fire.out_of_control else (0 if first else people) + victim_fights
    effort = (people + 1) // 2
    damage_type, full_damage = fire.damage_type, fire.damage
    damage = full_damage >> effort
    if fire.resistance is not None:
        fire.resistance = max(0, fire.resistance - damage)
    if effort:
        fire.power = max(0, fire.power - effort)
    elif not first:
        fire.power += 1
    fire.rounds += 1
    return Round(
        fire.rounds,
        people,
        damage_type,
        full_damage,
        damage,
        fire.power,
        fire.resistance,
        fire.ending,
    )
