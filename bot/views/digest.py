"""A brief's lines, with as much detail as there is room for."""

from collections.abc import Sequence

from bot.locales.markup import Text, join
from bot.locales.words import Words
from bot.table.view import BattleView
from bot.views.brief import Brief, Weight
from bot.views.layout import length
from bot.views.style import liveries
from rules.units import sides

# The least weight that is told of a player's unit, and of any other.
_DETAIL = (
    (Weight.DETAIL, Weight.DETAIL),
    (Weight.DETAIL, Weight.NOTABLE),
    (Weight.NOTABLE, Weight.NOTABLE),
    (Weight.NOTABLE, Weight.MAIN),
    (Weight.MAIN, Weight.MAIN),
)


def size(lines: Sequence[Text]) -> int:
    return sum(length(line) + 1 for line in lines)


def players_first(battle: BattleView, brief: Brief) -> list[int]:
    """The units that have a line, and within each of the two groups side by side."""
    place = {side: number for number, side in enumerate(sides(battle.units))}
    return sorted(
        brief.units, key=lambda unit: (not battle.crew(unit), place.get(brief.labels[unit].side, 0))
    )


def unit_lines(
    battle: BattleView, brief: Brief, units: Sequence[int], room: int, own: bool = False
) -> list[Text]:
    """A line for each of these. `own` is for the eyes of their crew."""
    colours = liveries(sides(battle.units), battle.state.colours)
    for of_players, of_others in ((Weight.OWN, Weight.OWN), *_DETAIL) if own else _DETAIL:
        lines = []
        for unit in units:
            if sentence := brief.sentence(unit, of_players if battle.crew(unit) else of_others):
                livery = colours.get(brief.labels[unit].side)
                lines.append(join([livery.mark if livery else None, sentence], " "))
        if size(lines) <= room:
            break
    return cut_to(lines, room, brief.words)


def cut_to(lines: list[Text], room: int, words: Words) -> list[Text]:
    """As many as fit, and a last one that counts the others."""
    if size(lines) <= room:
        return lines
    room -= size([words("brief-more", count=len(lines))])
    kept = 0
    while (room := room - size([lines[kept]])) >= 0:
        kept += 1
    return [*lines[:kept], words("brief-more", count=len(lines) - kept)]
