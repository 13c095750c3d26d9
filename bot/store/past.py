"""Looking back: a channel's battles, and the ships that a server's ended ones left."""

from typing import NamedTuple

from bot.store.database import Database

BATTLES_SEARCHED = 100

# A battle that was given up during set-up was never public.
_STARTED = (
    "EXISTS (SELECT 1 FROM steps WHERE battle = battles.id"
    " AND json_extract(record, '$.kind') = 'start')"
)


class Fought(NamedTuple):
    id: int
    title: str
    changed_at: float


class Veteran(NamedTuple):
    battle: int
    title: str
    channel: int  # for a thread, its parent
    ship: int
    name: str
    thread: int | None
    attended: bool  # by the user who asks


async def started_in(db: Database, channel: int) -> list[Fought]:
    """The one under way, and then the last to end first. One that was moved here may be older."""
    rows = await db.read(
        f"SELECT id, title, changed_at FROM battles WHERE channel = ? AND {_STARTED}"
        " ORDER BY stage = 'ended', (SELECT max(rowid) FROM steps WHERE battle = battles.id) DESC"
        " LIMIT ?",
        *(channel, BATTLES_SEARCHED),
    )
    return [Fought(*row) for row in rows]


async def veterans(db: Database, server: int, user: int) -> list[Veteran]:
    """The ships of the server's ended fleet battles, the last to end first."""
    rows = await db.read(
        "SELECT battle.id, title, coalesce(parent_channel, channel), ship.key,"
        " json_extract(ship.value, '$.name'), CASE WHEN parent_channel THEN channel END, attended"
        " FROM (SELECT id, title, parent AS parent_channel, channel, state, changed_at,"
        "  json_extract(seating, ?) IS NOT NULL AS attended FROM battles"
        f"  WHERE server = ? AND game = 'fleet' AND stage = 'ended' AND {_STARTED}"
        "  ORDER BY changed_at DESC, id DESC LIMIT ?) AS battle,"
        " json_each(battle.state, '$.ships') AS ship"
        " ORDER BY changed_at DESC, battle.id DESC, CAST(ship.key AS INTEGER)",
        *(f'$.names."{user}"', server, BATTLES_SEARCHED),
    )
    return [Veteran(id, title, where, int(ship), *rest) for id, title, where, ship, *rest in rows]
