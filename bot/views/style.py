"""The look that every game shares: colours, side marks, bars and dice."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from bot.locales.markup import Text
from rules.dice import Roll
from rules.names import fold

BOARD_COLOUR = 0x3B82C4
REPORT_COLOUR = 0xD9534F
NOTICE_COLOUR = 0x8A94A6
WAITING_COLOUR = 0xE8A33D
READY_COLOUR = 0x3BA55D


class Livery(NamedTuple):
    mark: str
    colour: str
    names: tuple[str, ...]


LIVERIES = (
    Livery("🔵", "#55acee", ("blue", "azul", "azules")),
    Livery("🔴", "#f0586b", ("red", "rojo", "roja", "rojos")),
    Livery("🟢", "#78c159", ("green", "verde", "verdes")),
    Livery("🟡", "#fdcb58", ("yellow", "amarillo", "amarilla")),
    Livery("🟣", "#b79be6", ("purple", "morado", "morada")),
    Livery("🟠", "#f4900c", ("orange", "naranja")),
    Livery("⚪", "#e6e7e8", ("white", "blanco", "blanca")),
    Livery("🟤", "#c98a6b", ("brown", "marron")),
)


def liveries(sides: Iterable[str]) -> dict[str, Livery]:
    """A colour for each side. One that is called after a colour gets that one."""
    free = list(LIVERIES)
    chosen: dict[str, Livery | None] = {}
    for side in sides:
        chosen[side] = own = next((livery for livery in free if fold(side) in livery.names), None)
        if own:
            free.remove(own)
    return {side: livery or free.pop(0) for side, livery in chosen.items()}


def bar(left: int, full: int, width: int = 5) -> Text:
    """Never empty while anything is left, nor full once anything is lost."""
    filled = 0 if left <= 0 else width if left >= full else max(1, left * width // full)
    return Text("▰" * filled + "▱" * (width - filled))


def faces(roll: Roll, successes: Container[int] = ()) -> Text:
    """The dice from high to low, with the faces that succeed in bold and first."""
    ordered = sorted(roll.faces, reverse=True)
    good = " ".join(str(face) for face in ordered if face in successes)
    rest = " ".join(str(face) for face in ordered if face not in successes)
    return Text(f"**{good}** {rest}".rstrip() if good else rest)


def number(value: int) -> Text:
    """With a true minus sign."""
    return Text(str(value).replace("-", "−"))


def signed(value: int) -> Text:
    return Text(f"{value:+}".replace("-", "−"))
