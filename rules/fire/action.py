"""The action roll: three ten-sided dice, the first of them the quality die."""

import re
from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, Roll
from rules.refusal import Refusal

ATTRIBUTE_FACTOR = 3

_FACE = r"(10|[0-9])"
_TYPED = re.compile(r"[\s,;/-]+".join([_FACE] * 3))


class Result(StrEnum):
    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"


class Location(StrEnum):
    CHEST = "chest"
    RIGHT_ARM = "right_arm"
    LEFT_ARM = "left_arm"
    ABDOMEN = "abdomen"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"
    HEAD = "head"


_LOCATIONS = (
    *[Location.CHEST] * 3,
    Location.RIGHT_ARM,
    Location.LEFT_ARM,
    *[Location.ABDOMEN] * 2,
    Location.LEFT_LEG,
    Location.RIGHT_LEG,
    Location.HEAD,
)


@dataclass(slots=True)
class Check:
    faces: list[int]
    value: int
    modifier: int = 0

    @property
    def total(self) -> int:
        return sum(self.faces) + self.modifier

    @property
    def passed(self) -> bool:
        return self.total <= self.value

    @property
    def result(self) -> Result:
        if len(set(self.faces)) == 1:
            return Result.CRITICAL if self.passed else Result.FUMBLE
        return Result.SUCCESS if self.passed else Result.FAILURE


def action_roll(dice: Dice, purpose: str) -> Roll:
    return dice.roll(purpose, 3, sides=10)


def typed_faces(text: str) -> list[int]:
    """Dice thrown at a real table, where a d10 shows its 10 as 0."""
    found = _TYPED.fullmatch(text.strip())
    if found is None:
        raise Refusal("not-three-dice", typed=" ".join(text.split())[:40])
    return [int(face) or 10 for face in found.groups()]


def location(face: int) -> Location:
    return _LOCATIONS[face - 1]
