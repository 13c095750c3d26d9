"""Help with a design in progress: a sensible start, and a way back within the limits."""

from rules.shipyard.design import Design, Hull
from rules.shipyard.limits import CHOSEN, limit_of
from rules.shipyard.stock import SHUTTLE, STOCK

_FULL = 1000  # more than any limit, so that fitting brings it down to the most allowed
_CLASSES = {
    Hull.WARSHIP: STOCK["DD"],
    Hull.PATROL: STOCK["PR"],
    Hull.PINNACE: STOCK["PN"],
    Hull.SHUTTLE: SHUTTLE,
    Hull.TRANSPORT: STOCK["TR"],
    Hull.TENDER: STOCK["TD"],
    Hull.SATELLITE: STOCK["SD"],
    Hull.STARBASE: STOCK["SB"],
}


def fitted(design: Design) -> Design:
    """Each value moved to the nearest that is allowed."""
    for field in CHOSEN:
        limit = limit_of(design, field)
        if limit.broken:
            design = design.but(**{field: min(max(limit.value, limit.low), limit.high)})
    return design


def sensible(hull: Hull = Hull.WARSHIP, size: int | None = None) -> Design:
    """A legal ship, as near to `size` as the hull allows, fitted out for the hull's job."""
    size = _CLASSES[hull].size if size is None else size
    full = dict.fromkeys(("cargo_size", "armour", "power", "tubes", "missiles", "lasers"), _FULL)
    design = fitted(Design.model_validate({"hull": hull, "size": size} | full))
    if hull is Hull.TRANSPORT:
        design = design.but(armour=min(design.armour, 1), tubes=0, lasers=min(design.lasers, 2))
    elif hull is Hull.TENDER:
        design = design.but(tubes=min(design.tubes, 4))
    elif hull is Hull.SATELLITE:  # it has only its lasers to feed
        design = design.but(power=design.size)
    design = design.but(missiles=10 * design.tubes)
    while not design.manoeuvre and design.but(armour=0).manoeuvre:
        design = design.but(armour=design.armour - 1)
    return design


def changed(design: Design, **changes: object) -> Design:
    """A design that is still as `sensible` made it is made anew for another hull or size."""
    result = design.but(**changes)
    labels = {"name": result.name, "custom": result.custom}
    untouched = design.but(**labels) == sensible(design.hull, design.size).but(**labels)
    if not untouched or (result.hull, result.size) == (design.hull, design.size):
        return result
    # A form sends every value back: only those that differ were asked for.
    asked = {field: value for field, value in changes.items() if value != getattr(design, field)}
    return sensible(result.hull, result.size).but(**(labels | asked))
