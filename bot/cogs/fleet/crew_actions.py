"""The button with which set-up offers crew actions, once two players share a ship."""

from bot.cogs.base import Cog, click
from bot.cogs.gm_edits import confirmation
from bot.cogs.request import Request
from bot.table import settings
from bot.table.policy import Right
from bot.views.seat_menus import CREW_ACTIONS


class CrewActions(Cog):
    @click(CREW_ACTIONS)
    async def accepted(self, request: Request, battle: str) -> None:
        async with self.table.step(int(battle), request.requester, Right.CONFIGURE) as step:
            settings.change(step, None, {"crew_actions": True})
        await request.update(await confirmation(request, step))
