"""Units side by side, and who commands each: the part of a board that every game has."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from bot.locales.markup import Text, join, mention
from bot.locales.words import Words
from bot.table.view import BattleView
from bot.views.layout import Section
from bot.views.style import liveries
from rules.units import Unit, sides

U = TypeVar("U", bound=Unit)


def by_side(
    units: Sequence[U],
    colours: Mapping[str, str],
    lines: Callable[[U], Iterable[Text]],
    remark: Callable[[str], Text | None] = lambda side: None,
) -> list[Section]:
    return [
        Section(
            join([join([livery.mark, side], " "), remark(side)]),
            [line for unit in units if unit.side == side for line in lines(unit)],
        )
        for side, livery in liveries(sides(units), colours).items()
    ]


def commanders(battle: BattleView, unit: int, words: Words) -> Text:
    players = [mention(user) for user in dict.fromkeys(battle.crew(unit).values())]
    if battle.seating.autopilot.get(unit, not players):
        return join([*players, words("by-autopilot")], " ")
    return join(players, " ") if players else words("by-gm")
