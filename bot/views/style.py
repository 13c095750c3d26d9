"""The look that every game shares: colours, side marks, bars and dice."""

from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.locales.markup import Text
from bot.locales.words import Words
from rules.colours import colours_of
from rules.dice import Roll

BOARD_COLOUR = 0x3B82C4
REPORT_COLOUR = 0xD9534F
NOTICE_COLOUR = 0x8A94A6
WAITING_COLOUR = 0xE8A33D
READY_COLOUR = 0x3BA55D


class Livery(NamedTuple):
    mark: str
    colour: str


LIVERIES = {
    "blue": Livery("🔵", "#55acee"),
    "red": Livery("🔴", "#f0586b"),
    "green": Livery("🟢", "#78c159"),
    "yellow": Livery("🟡", "#fdcb58"),
    "purple": Livery("🟣", "#b79be6"),
    "orange": Livery("🟠", "#f4900c"),
    "white": Livery("⚪", "#e6e7e8"),
    "brown": Livery("🟤", "#c98a6b"),
}


def liveries(sides: Sequence[str], kept: Mapping[str, str]) -> dict[str, Livery]:
    """`kept` are the state's `colours`."""
    return {side: LIVERIES[colour] for side, colour in colours_of(sides, kept).items()}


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


def decimal(number: Fraction | float, words: Words) -> str:
    text = f"{float(number):.2f}".rstrip("0").removesuffix(".")
    return text.replace(".", ",") if words.language == "es" else text


def signed(value: int) -> Text:
    return Text(f"{value:+}".replace("-", "−"))
