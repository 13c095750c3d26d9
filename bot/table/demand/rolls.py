"""A roll of `/roll`, and keeping it secret until its owner reveals it."""

from pydantic import BaseModel

from bot.store import secret_rolls
from bot.store.secret_rolls import SecretRow
from bot.table.demand.dice import loose_dice
from bot.table.table import Table
from rules import formula
from rules.names import MAX_TITLE, clean
from rules.refusal import Refusal

FORMAT = 1


class Rolled(BaseModel):
    roller: str
    label: str | None
    thrown: list[formula.Thrown]


def roll(roller: str, text: str, label: str | None) -> Rolled:
    thrown = formula.throw(formula.parse(text), loose_dice())
    return Rolled(roller=roller, label=clean(label, MAX_TITLE) if label else None, thrown=thrown)


async def hide(table: Table, server: int | None, owner: int, rolled: Rolled) -> int:
    row = SecretRow(owner, FORMAT, rolled.model_dump_json())
    return await secret_rolls.add(table.db, server, row, table.now())


async def peek(table: Table, id: int, user: int) -> Rolled:
    row = await secret_rolls.load(table.db, id)
    if row is None:
        raise Refusal("roll-forgotten")
    if row.owner != user:
        raise Refusal("not-your-roll", owner_user=str(row.owner))
    return Rolled.model_validate_json(row.roll)


async def reveal(table: Table, id: int, user: int) -> tuple[Rolled, bool]:
    """The roll, and whether it was still a secret."""
    return await peek(table, id, user), await secret_rolls.mark_revealed(table.db, id)
