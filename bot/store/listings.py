"""A server's open battles as a menu lists them, with no state read."""

from typing import NamedTuple

from bot.store.database import Database
from bot.store.outbox import GONE


class OpenBattle(NamedTuple):
    id: int
    title: str
    channel: int
    parent: int | None
    run_by_user: bool
    found_gone: bool  # Discord has said that its channel no longer exists


async def open_battles(db: Database, server: int, user: int) -> list[OpenBattle]:
    """Newest first."""
    rows = await db.read(
        "SELECT id, title, channel, parent, CASE WHEN json_valid(seating)"
        "  THEN ? IN (SELECT value FROM json_each(seating, '$.gms')"
        "   UNION SELECT coalesce(json_extract(seating, '$.opener'), 0)) ELSE 0 END,"
        " EXISTS (SELECT 1 FROM troubles WHERE destination = channel AND cause = ?)"
        " FROM battles WHERE server = ? AND stage != 'ended' ORDER BY id DESC",
        *(user, GONE, server),
    )
    return [OpenBattle(*row) for row in rows]
