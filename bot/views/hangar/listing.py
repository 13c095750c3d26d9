"""The ships of a hangar, a page at a time."""

import discord

from bot.locales.markup import Text, bold, join
from bot.locales.words import Words
from bot.table.hangar.papers import HangarShip
from bot.views.card import Card, Row, button, component_id, label
from bot.views.fleet.ship import design_name
from bot.views.hangar.credits import coins
from bot.views.layout import Section, fit
from bot.views.style import BOARD_COLOUR
from rules.hangar import dock

PAGE = 15


def list_card(ships: list[HangarShip], page: int, words: Words) -> Card:
    if not ships:
        return Card(content=words("hangar-empty"))
    last = (len(ships) - 1) // PAGE
    page = min(page, last)
    shown = ships[page * PAGE : (page + 1) * PAGE]
    lines = [join([bold(ship.name), _summary(ship, words)]) for ship in shown]
    options = [
        discord.SelectOption(
            label=label(join([ship.name])),
            value=str(ship.id),
            description=label(_summary(ship, words)),
        )
        for ship in shown
    ]
    id, hint = component_id("hangar-open"), label(words("hangar-open"))
    rows: list[Row] = [[discord.ui.Select(custom_id=id, placeholder=hint, options=options)]]
    turns = [(arrow, to) for arrow, to in (("◀", page - 1), ("▶", page + 1)) if 0 <= to <= last]
    if turns:
        rows.append([button(Text(arrow), "hangar-list", to) for arrow, to in turns])
    title = words("hangar-title", count=len(ships))
    return Card(embeds=fit(title, [[Section(None, lines, True)]], BOARD_COLOUR)[0], rows=rows)


def _summary(ship: HangarShip, words: Words) -> Text:
    papers = ship.papers
    damaged = "damaged" if dock.repairs(papers.ship) else "ready"
    state = words(f"hangar-state.{'away' if ship.away else 'lost' if ship.lost else damaged}")
    return join([design_name(papers.ship.design, words), state, coins(papers.credits, words)])
