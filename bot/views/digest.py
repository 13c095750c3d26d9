"""A brief's lines, with as much detail as there is room for."""

from collections.abc import Sequence

from bot.locales.markup import Text, join
from bot.locales.words import Words
from bot.table.view import BattleView
from bot.views.brief import Brief, Weight
from bot.views.layout import length
from bot.views.style import liveries
from rules.units import sides

FEW = 3  # with more lines than this, every detail would make a wall of them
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
    if own:
        levels = [(Weight.OWN, Weight.OWN), *_DETAIL]
    else:
        levels = list(_DETAIL if len(units) <= FEW else _DETAIL[1:])
    for of_players, of_others in levels:
        lines = []
        for unit in units:
            least = of_players if battle.crew(unit) else of_others
            wreck = unit in brief.fates and not own  # which systems it lost is no longer news
            if sentence := brief.sentence(unit, Weight.MAIN if wreck else least):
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
