"""What a vehicle must have done, or suffered, to count for an objective."""

from collections.abc import Iterator
from operator import itemgetter
from typing import TYPE_CHECKING

from rules.announcements import Names, Note, note
from rules.objectives.judging import Prospect
from rules.objectives.objective import Kind, Objective
from rules.refusal import Refusal
from rules.units import sides
from rules.vehicles.vehicle import Vehicle

if TYPE_CHECKING:
    from rules.vehicles.state import Skirmish

KINDS = (Kind.SURVIVE, Kind.DESTROY)  # a chase's lead stands for an escape


def counted_by_default(state: "Skirmish", kind: Kind | None) -> list[Vehicle]:
    if kind and kind not in KINDS:
        raise Refusal("objective-not-for-vehicles")
    return state.active


def leads(state: "Skirmish", names: Names) -> Iterator[Note]:
    """A chase's lead, as the objective of each side that flees. Its foremost vehicle is told."""
    if state.escape_lead is None:
        return
    ahead = [(lead, one) for one in state.active if (lead := state.lead(one)) is not None]
    for side in sides(one for _, one in ahead):
        lead, first = max((pair for pair in ahead if pair[1].side == side), key=itemgetter(0))
        name, needed = names[first.id], state.escape_lead
        yield note("objective-lead-open", side=side, name=name, needed=needed, lead=max(lead, 0))


def prospect(state: "Skirmish", objective: Objective, unit: int) -> Prospect:
    vehicle = state.vehicles[unit]
    if objective.kind is Kind.SURVIVE:
        return Prospect.COUNTS if vehicle.active else Prospect.CANNOT_COUNT
    if state.escaped(vehicle):
        return Prospect.CANNOT_COUNT
    return Prospect.MAY_COUNT if vehicle.active else Prospect.COUNTS
