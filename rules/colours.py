"""Which colour each side has. It keeps it while others come and go."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from rules.names import fold
from rules.units import GameState, Unit, sides

# In the order in which they are given out, each with the names of a side that ask for it.
COLOURS = {
    "blue": ("blue", "azul", "azules"),
    "red": ("red", "rojo", "roja", "rojos"),
    "green": ("green", "verde", "verdes"),
    "yellow": ("yellow", "amarillo", "amarilla"),
    "purple": ("purple", "morado", "morada"),
    "orange": ("orange", "naranja"),
    "white": ("white", "blanco", "blanca"),
    "brown": ("brown", "marron"),
}


def colours_of(sides: Sequence[str], kept: Mapping[str, str]) -> dict[str, str]:
    """A side has the colour that it is called after, or the one it `kept`, or the first free."""
    keepers_first = sorted(sides, key=lambda side: side not in kept)
    wishes = [(side, _called_after(side)) for side in keepers_first]
    wishes += [(side, kept.get(side)) for side in sides]
    free, given = list(COLOURS), {}
    for side, colour in wishes:
        if side not in given and colour is not None and colour in free:
            given[side] = colour
            free.remove(colour)
    return {side: given.get(side) or free.pop(0) for side in sides}


def to_keep(before: Sequence[str], after: Sequence[str], kept: Mapping[str, str]) -> dict[str, str]:
    """What a battle has to remember as its sides change: nothing, if their order says it all."""
    colours = colours_of(after, colours_of(before, kept))
    return {} if colours == colours_of(after, {}) else colours


@contextmanager
def kept(state: GameState, units: Collection[Unit]) -> Iterator[None]:
    """Around a change to `units`, which is a live view of the state's."""
    before = sides(units)
    yield
    if (after := sides(units)) != before:
        state.colours = to_keep(before, after, state.colours)


def _called_after(side: str) -> str | None:
    return next((colour for colour, names in COLOURS.items() if fold(side) in names), None)
