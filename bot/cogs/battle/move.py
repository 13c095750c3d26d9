"""/battle move: for a battle whose channel is deleted, locked or just the wrong one."""

from bot.cogs.access import battle_named, battles_in_charge_of, full_title
from bot.cogs.base import Cog, command
from bot.cogs.request import Request
from bot.locales.markup import join
from bot.store.listings import OpenBattle
from bot.table import moving
from rules.refusal import Refusal


async def _movable(request: Request) -> list[OpenBattle]:
    return [one for one in await battles_in_charge_of(request) if one.channel != request.channel]


async def _titles(request: Request) -> list[tuple[str, str]]:
    return [(title, title) for title in map(full_title, await _movable(request))]


class Moving(Cog):
    group = "battle"

    @command(battle=_titles)
    async def move(self, request: Request, battle: str) -> None:
        movable = await _movable(request)
        if not movable:
            raise Refusal("nothing-to-move")
        chosen, words = battle_named(battle, movable), request.words
        await moving.move(self.table, chosen.id, request.requester, request.channel, request.parent)
        lines = [
            words("battle-moved", title=chosen.title),
            None if chosen.run_by_user else words("battle-moved-for-another"),
            await request.posting_warning(),
        ]
        await request.reply(join(lines, "\n"))
