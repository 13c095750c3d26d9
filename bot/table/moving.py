"""Carrying a battle on in another channel. It is no step: an undo must not move it back."""

from bot.store import battles, outbox, panels
from bot.store.outbox import Kind, OutboxEntry
from bot.table import policy
from bot.table.policy import Requester, Right
from bot.table.table import Table
from bot.table.terms import Stage
from rules.refusal import Refusal


async def move(table: Table, id: int, who: Requester, channel: int, parent: int | None) -> None:
    """Whatever its old channel was still owed goes to the new one."""
    async with table.lock(id):
        battle = await table.load(id)
        policy.require(battle, who, Right.MOVE)
        if battle.stage is Stage.ENDED:
            raise Refusal("battle-ended")
        kinds = (Kind.MOVED, Kind.BOARD) if battle.has_a_board else ()
        owed = [OutboxEntry(channel, kind, id) for kind in kinds]
        if battle.board_message:
            owed.append(OutboxEntry(battle.channel, Kind.OLD_BOARD, id, battle.board_message))
        for user in sorted(await panels.holders(table.db, id)):  # a panel links to the channel
            owed.append(OutboxEntry(user, Kind.PANEL_EDIT, id))
        async with table.db.transaction() as tx:
            if not await battles.set_channel(tx, id, channel, parent):
                raise Refusal("battle-exists")
            outbox.readdress(tx, id, battle.channel, channel)
            outbox.add(tx, owed)
        table.committed(owed, None)
