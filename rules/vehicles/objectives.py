"""What a vehicle must have done, or suffered, to count for an objective."""

from typing import TYPE_CHECKING

from rules.objectives.judging import Prospect
from rules.objectives.objective import Kind, Objective
from rules.refusal import Refusal

if TYPE_CHECKING:
    from rules.vehicles.state import Skirmish

KINDS = (Kind.SURVIVE, Kind.DESTROY)  # a chase's lead stands for an escape


def require_kind(kind: Kind | None) -> None:
    if kind and kind not in KINDS:
        raise Refusal("objective-not-for-vehicles")


def prospect(state: "Skirmish", objective: Objective, unit: int) -> Prospect:
    vehicle = state.vehicles[unit]
    if objective.kind is Kind.SURVIVE:
        return Prospect.COUNTS if vehicle.active else Prospect.CANNOT_COUNT
    if state.escaped(vehicle):
        return Prospect.CANNOT_COUNT
    return Prospect.MAY_COUNT if vehicle.active else Prospect.COUNTS
