"""What the hangar's commands share: finding a ship, and drawing its card."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.cogs.request import Request
from bot.locales.markup import Text, join, plain
from bot.table.hangar.changes import Overtaken
from bot.table.hangar.ships import Hangar, unique_name
from bot.views.card import Card
from bot.views.fleet.ship import design_name
from bot.views.hangar.card import Visit, hangar_card


def hangar(request: Request) -> Hangar:
    who = request.requester
    who = replace(who, manages_server=who.manages_server and request.server is not None)
    return Hangar(request.table, request.server, who)


async def hangar_names(request: Request) -> list[tuple[str, str]]:
    ships, words = await hangar(request).ships(), request.words
    names = [(unique_name(ship, ships), ship.papers.ship.design) for ship in ships]
    return [(plain(join([name, design_name(design, words)])), name) for name, design in names]


async def visit(request: Request, id: int) -> Visit:
    found = hangar(request)
    ship = await found.get(id)
    return Visit(ship, found.who, await found.service(ship), await found.whereabouts(ship))


async def card_of(request: Request, id: int, notice: Text | None = None) -> Card:
    card = hangar_card(await visit(request, id), request.words)
    card.content = notice
    return card


@asynccontextmanager
async def unless_overtaken(request: Request, id: int) -> AsyncIterator[None]:
    """A stale click does nothing, and shows the ship as it is."""
    try:
        yield
    except Overtaken as refusal:
        await request.update(await card_of(request, id, request.words.refusal(refusal)))
