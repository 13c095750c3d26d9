"""Designs by the names that people call them."""

from collections.abc import Sequence

from bot.locales.markup import plain
from bot.locales.words import LANGUAGES, Words
from rules.names import find_by
from rules.refusal import Refusal
from rules.shipyard.design import Design
from rules.shipyard.limits import problems
from rules.shipyard.stock import STOCK, is_stock


def names_of(design: Design) -> list[str]:
    """A stock class answers to its code and to its name in either language."""
    if not is_stock(design):
        return [design.name]
    return [design.name, *(plain(Words(lang)(f"class-{design.name}")) for lang in LANGUAGES)]


def design_named(typed: str, own: Sequence[Design] = ()) -> Design:
    return find_by(typed, [*STOCK.values(), *own], "design", names_of)


def require_legal(design: Design) -> None:
    for limit in problems(design):
        raise Refusal(
            "design-illegal", field=limit.field, value=limit.value, low=limit.low, high=limit.high
        )
