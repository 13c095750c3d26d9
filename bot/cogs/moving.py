"""/battle move: for a battle whose channel is deleted, locked or just the wrong one."""

from typing import Any

from bot.cogs.base import Cog, command
from bot.cogs.request import Request
from bot.locales.markup import join
from bot.table import moving
from bot.table.battle import Battle
from rules.names import find_by
from rules.refusal import Refusal


def _full_title(battle: Battle[Any]) -> str:
    """Tells apart two battles of one title, within the 100 characters that a choice may have."""
    return f"{battle.title[:80]} #{battle.id}"


async def _movable(request: Request) -> list[Battle[Any]]:
    return await moving.movable(request.table, request.user, request.server, request.channel)


async def _titles(request: Request) -> list[tuple[str, str]]:
    return [(title, title) for title in map(_full_title, await _movable(request))]


class Moving(Cog):
    group = "battle"

    @command(battle=_titles)
    async def move(self, request: Request, battle: str) -> None:
        own = await _movable(request)
        if not own:
            raise Refusal("nothing-to-move")
        chosen = find_by(battle, own, "battle", lambda one: [_full_title(one), one.title])
        await moving.move(self.table, chosen.id, request.user, request.channel, request.parent)
        moved = request.words("battle-moved", title=chosen.title)
        await request.reply(join([moved, await request.posting_warning()], "\n"))
