"""Carrying a battle on in another channel. It is no step: an undo must not move it back."""

from typing import Any

from bot.store import battles, outbox
from bot.store.outbox import Kind, Owed
from bot.table.battle import Battle, Stage
from bot.table.table import Table
from rules.refusal import Refusal


async def move(
    table: Table, id: int, actor: int, channel: int, parent: int | None, *, manager: bool
) -> Battle[Any]:
    """Whatever its old channel was still owed goes to the new one. A `manager` need be no GM."""
    async with table.lock(id):
        battle = await table.load(id)
        if not manager:
            battle.require_gm(actor)
        if battle.stage is Stage.ENDED:
            raise Refusal("battle-ended")
        kinds = (Kind.MOVED, Kind.BOARD) if battle.stage is Stage.PLAYING else ()
        owed = [Owed(channel, kind, id) for kind in kinds]
        async with table.db.transaction() as tx:
            if not await battles.set_channel(tx, id, channel, parent):
                raise Refusal("battle-exists")
            outbox.readdress(tx, id, battle.channel, channel)
            outbox.add(tx, owed)
        table.committed(owed, None)
    return battle
