"""The designs on offer in a server."""

from bot.cogs.request import Request
from bot.files.designs import design_named
from bot.locales.markup import plain
from bot.views.fleet.ship import design_name
from rules.shipyard.design import Design
from rules.shipyard.stock import STOCK


async def own_designs(request: Request) -> list[Design]:
    return []


async def find_design(request: Request, typed: str) -> Design:
    return design_named(typed, await own_designs(request))


async def design_names(request: Request) -> list[tuple[str, str]]:
    return [
        (f"{plain(design_name(design, request.words))} ({code})", code)
        for code, design in STOCK.items()
    ]
