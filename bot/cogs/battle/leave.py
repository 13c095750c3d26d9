"""/battle leave: also by DM, for a player whose battle has lost its channel."""

from bot.cogs.base import Cog, click, command
from bot.cogs.request import Request
from bot.table import play, seating
from bot.table.policy import Right
from bot.table.terms import Stage, TableKind
from bot.views.card import Card
from bot.views.leaving import which_to_leave
from rules.refusal import Refusal


class Leaving(Cog):
    group = "battle"
    in_dms = True

    @command()
    async def leave(self, request: Request) -> None:
        """This channel's battle, or else their only one. Where that is in doubt, it asks."""
        here = await request.battle_if_any()
        own = await request.own_battles()  # until the start, who is seated is the GM's secret
        playing = [battle for battle in own if battle.stage is Stage.PLAYING]
        seated_in = [battle for battle in playing if battle.is_seated(request.user)]
        if not seated_in:
            raise Refusal("nothing-to-leave")
        if here and any(battle.id == here.id for battle in seated_in):
            await request.reply(await self._leave(request, here.id))
        elif here is None and len(seated_in) == 1:
            await request.reply(await self._leave(request, seated_in[0].id))
        else:
            await request.reply(which_to_leave(seated_in, request.user, request.words))

    @click("leave")
    async def battle_chosen(self, request: Request) -> None:
        await request.update(await self._leave(request, int(request.values[0])))

    async def _leave(self, request: Request, id: int) -> Card:
        found = await self.table.view(id, request.user)
        if found.seating.kind is TableKind.SOLO and request.user in found.in_charge:
            await play.end(self.table, id, request.requester)  # nobody would be left to
            return Card(content=request.words("battle-closed", title=found.title))
        async with self.table.step(id, request.requester, Right.LEAVE) as step:
            seating.leave(step, request.user)
        battle = step.battle
        key = "battle-left-still-gm" if request.user in battle.seating.gms else "battle-left"
        return Card(content=request.words(key, title=battle.title))
