"""The designs on offer in a server."""

from bot.cogs.request import Request
from bot.cogs.services import now
from bot.files.designs import design_named
from bot.locales.markup import plain
from bot.table.shipyard.blueprints import Blueprints
from bot.table.shipyard.catalogue import Catalogue, Saved
from bot.views.fleet.ship import design_name
from rules.shipyard.design import Design
from rules.shipyard.stock import STOCK


def catalogue(request: Request) -> Catalogue:
    manages = request.interaction.permissions.manage_guild
    return Catalogue(request.services.db, request.server or 0, request.user, manages)


def blueprints(request: Request) -> Blueprints:
    return Blueprints(request.services.db, request.server or 0, request.user, now())


async def own_designs(request: Request) -> list[Design]:
    return [saved.design for saved in await catalogue(request).all()]


async def find_design(request: Request, typed: str) -> Design:
    return design_named(typed, await own_designs(request))


async def find_saved(request: Request, typed: str) -> Saved | Design:
    """One of the server's designs, or else a stock class."""
    kept = await catalogue(request).all()
    design = design_named(typed, [saved.design for saved in kept])
    return next((saved for saved in kept if saved.design is design), design)


async def saved_by_id(request: Request, id: str) -> Saved | Design:
    """What a button or menu refers to: a stock class by its code, any other by its number."""
    return STOCK.get(id) or await catalogue(request).get(int(id))


async def design_names(request: Request) -> list[tuple[str, str]]:
    """Discord shows 25: before anything is typed, ten of the server's and every stock class."""
    own = [_suggestion(request, design) for design in await own_designs(request)]
    stock = [
        (f"{plain(design_name(design, request.words))} ({code})", code)
        for code, design in STOCK.items()
    ]
    return [*own[:10], *stock, *own[10:]]


async def changeable_names(request: Request) -> list[tuple[str, str]]:
    kept = catalogue(request)
    return [_suggestion(request, one.design) for one in await kept.all() if kept.may_change(one)]


def _suggestion(request: Request, design: Design) -> tuple[str, str]:
    return plain(design_name(design, request.words)) if design.custom else design.name, design.name
