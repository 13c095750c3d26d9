"""The courier: empties the outbox, in order for each destination, and parks those that fail."""

import asyncio
import logging
from collections.abc import Iterable

import aiohttp
import discord

from bot.delivery import to_channel, to_user
from bot.delivery.alarm import Alarm
from bot.delivery.errand import Blocked, Errand
from bot.store import battles, outbox, people
from bot.store.database import StoreError, Transaction
from bot.store.outbox import Kind, Letter, Owed, Trouble
from bot.table.languages import Languages
from bot.table.table import Table

log = logging.getLogger(__name__)

UNREACHABLE = "unreachable"  # Discord's own trouble: it passes, so the GM is not told
REJECTED = "rejected"
_WAITS_FOR_DISCORD = (1, 10, 30, 60, 300)
_WAITS_FOR_PEOPLE = (60, 600, 3600, 6 * 3600, 24 * 3600)
# These are drawn from the present state, so the newest of the first kind does for all the rest.
_FAMILIES = (
    (Kind.BOARD, Kind.BOARD_EDIT),
    (Kind.PANEL, Kind.PANEL_EDIT, Kind.CREW_EDIT),
    (Kind.CALL,),
    (Kind.TROUBLE,),
)
_RANK = {kind: (kinds[0], -kinds.index(kind)) for kinds in _FAMILIES for kind in kinds}


def worth_sending(letters: Iterable[Letter]) -> list[tuple[Letter, list[int]]]:
    """Each letter to send, in order, with the ids of all those that it settles."""
    groups: dict[object, list[Letter]] = {}
    for letter in letters:
        key = (letter.battle, _RANK[letter.kind][0]) if letter.kind in _RANK else letter.id
        groups.setdefault(key, []).append(letter)
    return sorted(
        (max(group, key=lambda one: (_RANK.get(one.kind), one.id)), [one.id for one in group])
        for group in groups.values()
    )


class Courier:
    def __init__(self, client: discord.Client, table: Table, languages: Languages) -> None:
        self._client, self._table, self._languages = client, table, languages
        self._db = table.db
        self._runs: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._alarm = Alarm(table.now, self._retry)
        self._closed = False

    def wake(self, destinations: Iterable[int]) -> None:
        """Try these now, parked or not."""
        for destination in () if self._closed else destinations:
            self._woken.add(destination)
            if destination not in self._runs:
                self._runs[destination] = asyncio.create_task(self._run(destination))

    def resume(self) -> None:
        """Take up whatever is owed and not parked."""
        self._alarm.set(self._table.now())

    async def unpark(self, server: int | None = None) -> None:
        """Something has changed, in one server or for the bot, that may have mended a trouble."""
        self.wake(await outbox.parked(self._db, server))

    async def close(self) -> None:
        self._closed = True
        await self._alarm.close()
        runs = list(self._runs.values())
        for run in runs:
            run.cancel()
        await asyncio.gather(*runs, return_exceptions=True)

    async def _retry(self) -> float | None:
        now = self._table.now()
        self.wake(await outbox.due(self._db, now))
        return await outbox.next_retry(self._db, now)

    async def _run(self, destination: int) -> None:
        try:
            while destination in self._woken:
                self._woken.discard(destination)
                await self._empty(destination)
        except StoreError as error:
            log.warning("Delivery to %d waits for the database: %s", destination, error)
            self._alarm.set(self._table.now() + _WAITS_FOR_DISCORD[2])
        finally:
            del self._runs[destination]

    async def _empty(self, destination: int) -> None:
        letters = await outbox.pending(self._db, destination)
        trouble = await outbox.trouble(self._db, destination) if letters else None
        for letter, settled in worth_sending(letters):
            errand = Errand(
                client=self._client,
                table=self._table,
                languages=self._languages,
                letter=letter,
                battle=await self._table.load(letter.battle),
            )
            blocked = await self._attempt(errand)
            was, trouble = trouble, self._trouble_after(trouble, blocked, errand.handicap)
            if trouble and trouble.cause not in (UNREACHABLE, was and was.cause):
                gms = errand.battle.seating.gms if letter.kind not in to_user.KINDS else []
                errand.follow_up += [Owed(gm, Kind.TROUBLE, letter.battle) for gm in gms]
            async with self._db.transaction() as tx:
                if trouble != was:
                    await outbox.set_trouble(tx, destination, trouble)
                await outbox.remove(tx, [] if blocked else settled)
                await _note_results(tx, errand)
            self.wake(owed.destination for owed in errand.follow_up)
            if blocked:
                self._alarm.set(trouble and trouble.retry_at)
                return

    async def _attempt(self, errand: Errand) -> str | None:
        """Deliver one letter, or give the cause that keeps its destination from taking any."""
        letter = errand.letter
        try:
            await (to_user if letter.kind in to_user.KINDS else to_channel).deliver(errand)
        except Blocked as blocked:
            log.warning("Battle %d cannot post: %s", letter.battle, blocked.cause)
            return blocked.cause
        except StoreError:
            raise
        except Exception as error:
            if _passes(error):
                log.warning("Battle %d cannot reach Discord: %r", letter.battle, error)
                return UNREACHABLE
            # It would fail for ever and hold up the rest. The step itself stays in the log.
            log.exception("Battle %d: a %s cannot be sent", letter.battle, letter.kind)
            errand.handicap = REJECTED
        return None

    def _trouble_after(
        self, was: Trouble | None, blocked: str | None, handicap: str | None
    ) -> Trouble | None:
        if not blocked:
            return Trouble(handicap, 0, None) if handicap else None
        attempts = was.attempts if was and was.cause == blocked else 0
        waits = _WAITS_FOR_DISCORD if blocked == UNREACHABLE else _WAITS_FOR_PEOPLE
        return Trouble(
            blocked, attempts + 1, self._table.now() + waits[min(attempts, len(waits) - 1)]
        )


def _passes(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status in (401, 408, 429)
    return isinstance(error, OSError | aiohttp.ClientError | discord.RateLimited)


async def _note_results(tx: Transaction, errand: Errand) -> None:
    letter = errand.letter
    if errand.board_message:
        await battles.set_board_message(tx, letter.battle, errand.board_message)
    if errand.panel_message:
        await battles.set_panel_message(tx, letter.battle, letter.destination, errand.panel_message)
    if errand.dm:
        await people.set_dm(tx, letter.destination, *errand.dm)
    await outbox.add(tx, errand.follow_up)
