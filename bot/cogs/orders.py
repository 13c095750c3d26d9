"""/orders, and every click on an order panel, for any game."""

from typing import Any

from bot.cogs.base import Cog, click, command
from bot.cogs.request import Request
from bot.store import battles
from bot.table import orders
from bot.table.battle import Battle, Stage
from bot.table.orders import Sheet
from bot.table.table import Stale
from bot.views import panel as panels
from bot.views.card import Card
from bot.views.controls import PICK, Place
from bot.views.games import views_of
from bot.views.panel import battle_chooser, panel
from rules.refusal import Refusal


async def battles_of(request: Request) -> list[Battle[Any]]:
    """The battle in this channel or, anywhere else, each one in which the user has orders to give.

    In a server, that is only its own battles.
    """
    table = request.table
    if here := await battles.open_in(table.db, request.channel):
        return [await table.load(here)]
    found = [
        battle
        for battle in await table.battles_with(request.user)
        if battle.stage is Stage.PLAYING
        and request.server in (None, battle.server)
        and orders.units_of(battle, request.user)
    ]
    if not found:
        raise Refusal("in-no-battle")
    return found


class OrderPanels(Cog):
    in_dms = True

    @command("orders")
    async def open_panel(self, request: Request) -> None:
        found = await battles_of(request)
        if len(found) > 1:
            await request.reply(battle_chooser(found, request.user, request.words))
        else:
            await self.orders_clicked(request, str(found[0].id))

    @click("orders")
    async def orders_clicked(self, request: Request, battle: str) -> None:
        sheet = await orders.sheet(self.table, int(battle), request.user)
        await request.reply(panel(sheet, request.words))

    @click("battle")
    async def battle_chosen(self, request: Request) -> None:
        await self.orders_clicked(request, request.values[0])

    @click("order", acknowledge=False)
    async def panel_clicked(self, request: Request, battle: str, round: str, *ids: str) -> None:
        unit, page, item, scroll, control, value = ids
        place = Place(int(unit), page, int(item), int(scroll))
        values = [value] if value else request.values
        if control in (panels.READY, panels.NOT_READY):
            # It can resolve the turn, so it must not count if its player is told that it failed.
            await request.acknowledge()
        async with request.acknowledging_if_slow():
            await request.notice_languages()
            card = await self._redrawn(request, int(battle), int(round), place, control, values)
        await request.update(card)

    async def _redrawn(
        self, request: Request, id: int, round: int, place: Place, control: str, values: list[str]
    ) -> Card:
        notice = None
        try:
            if destination := _destination(place, control, values):
                place = destination
                sheet = await orders.sheet(self.table, id, request.user, place.unit)
            else:
                sheet = await self._act(request, id, round, place, control, values)
        except Refusal as refusal:
            # Whatever was refused, the panel goes back to showing what really stands.
            sheet = await orders.sheet(self.table, id, request.user, place.unit)
            notice = request.words.refusal(refusal)
            place = Place(place.unit) if isinstance(refusal, Stale) else place
        return panel(sheet, request.words, place, notice)

    async def _act(
        self, request: Request, id: int, round: int, place: Place, control: str, values: list[str]
    ) -> Sheet[Any, Any]:
        who = (self.table, id, request.user, place.unit)
        if control in (panels.READY, panels.NOT_READY):
            return await orders.set_ready(*who, control == panels.READY, round)
        if control == panels.HAND_BACK:
            return await orders.hand_back(*who, round)
        return await orders.amend(
            *who,
            lambda sheet: views_of(sheet.battle).choose(sheet, place, control, values),
            round=round,
        )


def _destination(place: Place, control: str, values: list[str]) -> Place | None:
    """Where a click leads, if all that it does is move about the panel."""
    if values == [panels.MORE]:
        return place._replace(scroll=place.scroll + 1)
    if control == PICK:
        return place._replace(item=int(values[0]))
    return place if control in (panels.GO, panels.PREVIOUS, panels.NEXT) else None
