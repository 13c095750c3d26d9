"""A player giving up their seats. The GM need not be there for it."""

from typing import Any

from bot.table import seating
from bot.table.battle import Battle
from bot.table.table import Table
from rules.refusal import Refusal


def is_seated(battle: Battle[Any], user: int) -> bool:
    return any(user in crew.values() for crew in battle.seating.crews.values())


async def leave(table: Table, id: int, user: int) -> Battle[Any]:
    """Their characters stay aboard, for whoever the GM seats next."""
    async with table.step(id, user, gm_only=False) as step:
        battle = step.battle
        battle.require_playing()
        if not is_seated(battle, user):
            raise Refusal("not-seated")
        left = [unit for unit in battle.units if user in battle.crew(unit.id).values()]
        for unit in left:
            for post in [post for post, holder in battle.crew(unit.id).items() if holder == user]:
                seating.seat(step, unit, post, None)
        step.note("left", player_user=str(user), names=[unit.name for unit in left])
    return battle
