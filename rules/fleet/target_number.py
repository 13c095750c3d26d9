"""The number that a d6 must reach, with its reasons."""

from dataclasses import dataclass

from rules.dice import Roll


@dataclass(slots=True, frozen=True)
class TargetNumber:
    """There are few of them, so each is worked out once and shared."""

    base: int
    modifiers: dict[str, int]
    value: int

    @classmethod
    def of(cls, base: int, **modifiers: int) -> "TargetNumber":
        applied = {reason: int(amount) for reason, amount in modifiers.items() if amount}
        return cls(base, applied, max(2, base + sum(applied.values())))

    @property
    def lowest_face(self) -> int:
        """A natural 6 always succeeds."""
        return self.value if self.value < 6 else 6

    def successes(self, roll: Roll) -> int:
        lowest = self.lowest_face
        return len([face for face in roll.faces if face >= lowest])
