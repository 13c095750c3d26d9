"""2d6 + skill + modifiers. Each number keeps its reasons, so that a report can explain it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from rules.dice import Dice, Roll

Modifiers: TypeAlias = dict[str, int]  # by reason, with no zeroes

_WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}


def modifiers(**reasons: int) -> Modifiers:
    return {reason: value for reason, value in reasons.items() if value}


@dataclass(slots=True)
class Check:
    """What someone adds to their dice. A handling roll has a cap."""

    skill: int
    modifiers: Modifiers = field(default_factory=dict)
    cap: int | None = None

    @property
    def lost_to_cap(self) -> int:
        """Penalties come off the skill before the cap, and bonuses are added after it."""
        if self.cap is None:
            return 0
        penalties = sum(value for value in self.modifiers.values() if value < 0)
        return max(0, self.skill + penalties - self.cap)

    @property
    def bonus(self) -> int:
        return self.skill + sum(self.modifiers.values()) - self.lost_to_cap

    def throw(self, dice: Dice, purpose: str) -> "Throw":
        return Throw(self, dice.roll(purpose, 2))


@dataclass(slots=True)
class Throw:
    check: Check
    roll: Roll

    @property
    def total(self) -> int:
        return self.roll.total + self.check.bonus


@dataclass(slots=True)
class Result:
    """Equalling a difficulty is enough. Against another roll, the defender takes a tie."""

    throw: Throw
    difficulty: int | None
    opposition: Throw | None = None

    @property
    def total(self) -> int:
        return self.throw.total

    @property
    def success(self) -> bool:
        return (self.difficulty is None or self.total >= self.difficulty) and (
            self.opposition is None or self.total > self.opposition.total
        )

    @property
    def margin(self) -> int:
        bars = (self.difficulty, self.opposition.total if self.opposition else None)
        return self.total - max(bar for bar in bars if bar is not None)


@dataclass(slots=True)
class Attempt:
    """A roll that has yet to be made: against a difficulty, another roll, or both."""

    check: Check
    difficulty: int | None
    against: Check | None = None

    def make(self, dice: Dice, purpose: str) -> Result:
        throw = self.check.throw(dice, purpose)
        opposition = self.against.throw(dice, "opposition") if self.against else None
        return Result(throw, self.difficulty, opposition)

    @property
    def chance(self) -> float:
        theirs = self.against.bonus if self.against else None
        return _chance(self.check.bonus, self.difficulty, theirs)


@lru_cache(maxsize=1024)
def _chance(bonus: int, difficulty: int | None, theirs: int | None) -> float:
    ways = 0
    for dice, count in _WAYS.items():
        total = dice + bonus
        if difficulty is None or total >= difficulty:
            beaten = (n for other, n in _WAYS.items() if theirs is None or total > other + theirs)
            ways += count * sum(beaten)
    return ways / 36**2
