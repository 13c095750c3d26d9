"""Building a challenge's fleet: from its private menus, or with /ship add and /ship remove."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cogs.base import Cog, click
from bot.cogs.request import Request
from bot.cogs.shipyard.designs import catalogue, saved_by_id
from bot.locales.markup import plain
from bot.table import policy
from bot.table.challenge import building
from bot.table.challenge.building import Change
from bot.table.policy import Right
from bot.table.shipyard.saved import Saved
from bot.table.terms import Stage
from bot.table.view import BattleView
from bot.views import challenge as cards
from bot.views.card import MAX_OPTIONS, Card
from bot.views.fleet.ship import design_name
from rules.fleet.challenge import allowed, with_ship
from rules.fleet.commands import Recruit
from rules.names import clean, numbered, pick
from rules.shipyard.design import Design
from rules.shipyard.stock import STOCK

_LOOKED_AT = 50  # of a server's designs. /ship add reaches them all


class Fleets(Cog):
    @click(cards.ACCEPT)
    async def accepted(self, request: Request, battle: str) -> None:
        await building.accept(self.table, int(battle), request.requester)
        await request.reply(await fleet_card(request, int(battle)))

    @click(cards.BUILD)
    async def opened(self, request: Request, battle: str) -> None:
        await request.reply(await fleet_card(request, int(battle)))

    @click(cards.ADD)
    async def design_chosen(self, request: Request, battle: str) -> None:
        async with _redrawing(request, id := int(battle)):
            found = await saved_by_id(request, request.values[0])
            design = found.design if isinstance(found, Saved) else found
            name = plain(design_name(design, await request.public_words()))
            change = _adding(name, design, numbers=1)
            await building.change_fleet(self.table, id, request.requester, change)

    @click(cards.REMOVE)
    async def ship_chosen(self, request: Request, battle: str) -> None:
        def remove(fleet: list[Recruit], budget: int) -> list[Recruit]:
            return [ship for ship in fleet if ship.name != request.values[0]]

        async with _redrawing(request, id := int(battle)):
            await building.change_fleet(self.table, id, request.requester, remove)

    @click(cards.LOCK)
    async def lock_clicked(self, request: Request, battle: str, locked: str) -> None:
        async with _redrawing(request, id := int(battle)):
            await building.set_locked(self.table, id, request.requester, locked == "1")


@asynccontextmanager
async def _redrawing(request: Request, id: int) -> AsyncIterator[None]:
    """Even after a refusal, or the refused choice would stay in its menu."""
    try:
        yield
    finally:
        await request.update(await fleet_card(request, id))


def _adding(name: str, design: Design, numbers: int) -> Change:
    """One ship of that very name, or else so many numbered ones."""

    def add(fleet: list[Recruit], budget: int) -> list[Recruit]:
        if not numbers:
            return with_ship(fleet, name, design, budget)
        for _ in range(numbers):
            fleet = with_ship(fleet, numbered(name, (ship.name for ship in fleet)), design, budget)
        return fleet

    return add


def _removing(typed: str) -> Change:
    def remove(fleet: list[Recruit], budget: int) -> list[Recruit]:
        leaving = pick(typed, fleet, "ship")
        return [ship for ship in fleet if ship is not leaving]

    return remove


def is_being_built(battle: BattleView) -> bool:
    return battle.seating.challenge is not None and battle.stage is Stage.SETUP


async def add_ships(request: Request, id: int, name: str, design: Design, count: int) -> None:
    change = _adding(clean(name), design, numbers=count if count > 1 else 0)
    await building.change_fleet(request.table, id, request.requester, change)
    await request.reply(await fleet_card(request, id))


async def remove_ship(request: Request, id: int, typed: str) -> None:
    await building.change_fleet(request.table, id, request.requester, _removing(typed))
    await request.reply(await fleet_card(request, id))


def own_ship_names(battle: BattleView) -> list[tuple[str, str]]:
    """A view holds no fleet but its viewer's."""
    return [(ship.name, ship.name) for one in battle.challenge.contenders for ship in one.fleet]


async def fleet_card(request: Request, id: int) -> Card:
    battle, words = await request.table.view(id, request.user), request.words
    if battle.stage is not Stage.SETUP:
        key = "challenge-under-way" if battle.stage is Stage.PLAYING else "refusal-battle-ended"
        return Card(content=words(key))
    policy.require(battle, request.requester, Right.BUILD)
    if not battle.challenge.of(request.user).accepted:
        return Card(content=words("refusal-challenge-not-accepted"))
    stock = {code: design for code, design in STOCK.items() if allowed(design)}
    saved = (await catalogue(request).all())[:_LOOKED_AT]
    own = [(str(one.id), one.design) for one in saved if allowed(one.design)]
    on_offer = dict(own[: MAX_OPTIONS - len(stock)]) | stock
    return cards.own_fleet(battle, request.user, on_offer, words)
