"""The range that each chosen value of a design must be in."""

from dataclasses import dataclass
from fractions import Fraction

from rules.shipyard.design import FIGHTERS_PER_BAY, PARKED, Design, Hull, half_up

MAX_POWER = 10
# In an order in which no value's limit depends on a later value.
CHOSEN = (
    "size", "cargo_size", "armour", "shield", "power", "tubes", "lasers", "bays", "missiles",
    "fighters",
)  # fmt: skip
CARGO_HULLS = (Hull.TRANSPORT, Hull.TENDER, Hull.STARBASE)
SMALL_CRAFT = (Hull.PINNACE, Hull.SHUTTLE)
_COUNTS = ("cargo_size", "armour", "power", "tubes", "lasers", "bays", "fighters")


@dataclass(slots=True, frozen=True)
class Limit:
    field: str
    value: int
    low: int
    high: int

    @property
    def broken(self) -> bool:
        return not self.low <= self.value <= self.high


def limits(design: Design) -> list[Limit]:
    ranges = _custom_ranges() if design.custom else _ranges(design)
    return [Limit(field, int(getattr(design, field)), *ranges[field]) for field in CHOSEN]


def limit_of(design: Design, field: str) -> Limit:
    return limits(design)[CHOSEN.index(field)]


def problems(design: Design) -> list[Limit]:
    return [limit for limit in limits(design) if limit.broken]


def _custom_ranges() -> dict[str, tuple[int, int]]:
    others = {"size": (1, 15), "shield": (0, 1), "missiles": (0, 1000)}
    return dict.fromkeys(_COUNTS, (0, 100)) | others


def _ranges(design: Design) -> dict[str, tuple[int, int]]:
    size, hull = max(design.size, 1), design.hull
    small = hull in SMALL_CRAFT
    least_power = half_up(Fraction(size, 2)) if hull in PARKED else size
    lasers = 0 if hull is Hull.SHUTTLE else min(size, max(design.power, 0))
    return {
        "size": (1, 1 if small else 15 if hull is Hull.STARBASE else 10),
        "cargo_size": (0, size if hull in CARGO_HULLS else 0),
        "armour": (0, size // 2),
        "shield": (int(design.interstellar), 1),
        "power": (min(least_power, MAX_POWER), min(2 * size, MAX_POWER)),
        "tubes": (0, 0 if small else 2 * size),
        "missiles": (0, 0 if small else max(0, 20 * size - 2 * design.bays)),
        "lasers": (0, lasers),
        "bays": (0, max(0, half_up(Fraction(size - design.tubes, 2)))),
        "fighters": (0, FIGHTERS_PER_BAY * max(design.bays, 0)),
    }
