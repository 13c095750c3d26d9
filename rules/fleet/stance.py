"""House rule: how the autopilot flies a ship. Only the GM knows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Literal

from rules.announcements import Names, Note, Ruling, note


class Stance(StrEnum):
    FIGHT = "fight"
    HUNT = "hunt"
    ESCORT = "escort"
    FLEE = "flee"
    PASSIVE = "passive"

    @property
    def needs_target(self) -> bool:
        return self in (Stance.HUNT, Stance.ESCORT)


@dataclass(slots=True, frozen=True)
class Conduct:
    """A ship's stance, and when it gives that up."""

    stance: Stance = Stance.FIGHT
    target: int | None = None
    breaks_at: float = 0  # a share of its structure; at 0 it never does


USUAL = Conduct()


@dataclass
class StanceSet(Ruling):
    gm_only: ClassVar[bool] = True

    unit: int
    conduct: Conduct
    kind: Literal["stance_set"] = "stance_set"

    def notes(self, names: Names) -> Iterator[Note]:
        conduct, name = self.conduct, names[self.unit]
        target = "" if conduct.target is None else names[conduct.target]
        yield note(f"stance-{conduct.stance}", name=name, target=target)
        if conduct.breaks_at:
            yield note("stance-breaks", percent=max(round(100 * conduct.breaks_at), 1))


@dataclass
class Surrendered(Ruling):
    unit: int
    kind: Literal["surrendered"] = "surrendered"

    def notes(self, names: Names) -> Iterator[Note]:
        yield note("surrendered", name=names[self.unit])
