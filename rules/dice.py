"""Where every die comes from."""

import hashlib
import hmac
import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from math import floor

KEPT = "kept"  # the purpose of a roll that was made earlier, and is only used again


@dataclass(slots=True)
class Roll:
    """Dice thrown together. `first` counts the dice drawn before them, so a log can be checked."""

    purpose: str
    first: int
    sides: int
    faces: list[int]

    @property
    def highest(self) -> int:
        return max(self.faces) if self.faces else 0

    @property
    def total(self) -> int:
        return sum(self.faces)

    def kept(self) -> "Roll":
        return Roll(KEPT, self.first, self.sides, self.faces)


class Dice(ABC):
    def __init__(self, drawn: int = 0) -> None:
        self.drawn = drawn

    def roll(self, purpose: str, count: int = 1, sides: int = 6) -> Roll:
        roll = Roll(purpose, self.drawn, sides, self._faces(purpose, count, sides))
        self.drawn += count
        return roll

    @abstractmethod
    def _faces(self, purpose: str, count: int, sides: int) -> list[int]: ...


class SeededDice(Dice):
    """A battle's dice: once the seed is revealed, anyone can work out every one of them."""

    def __init__(self, seed: bytes, drawn: int = 0) -> None:
        super().__init__(drawn)
        self._seed = seed

    def _faces(self, purpose: str, count: int, sides: int) -> list[int]:
        return [seeded_face(self._seed, n, sides) for n in range(self.drawn, self.drawn + count)]


def seeded_face(seed: bytes, counter: int, sides: int) -> int:
    # The remainder of a 256-bit number has no bias that anyone could measure.
    digest = hmac.digest(seed, counter.to_bytes(8, "big"), "sha256")
    return int.from_bytes(digest, "big") % sides + 1


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class RandomDice(Dice):
    """Dice that belong to no battle: for simulations and rolls on demand."""

    def __init__(self, source: random.Random | None = None) -> None:
        super().__init__()
        self._random = (source or random.SystemRandom()).random

    def _faces(self, purpose: str, count: int, sides: int) -> list[int]:
        draw = self._random
        if count == 1:  # as most rolls are, and a simulation makes millions
            return [floor(draw() * sides) + 1]
        return [floor(draw() * sides) + 1 for _ in range(count)]


class ScriptedDice(Dice):
    """Faces fixed beforehand, by purpose. A roll that the script did not foresee is an error."""

    def __init__(self, **faces: Iterable[int]) -> None:
        super().__init__()
        self.left = {purpose: deque(values) for purpose, values in faces.items()}

    def _faces(self, purpose: str, count: int, sides: int) -> list[int]:
        left = self.left.setdefault(purpose, deque())
        if len(left) < count:
            raise LookupError(f"{count} dice wanted for {purpose!r}, {len(left)} scripted")
        return [left.popleft() for _ in range(count)]
