"""The courier: empties the outbox, in order for each destination, and parks those that fail."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from typing import Any

import aiohttp
import discord

from bot.delivery import to_channel, to_user
from bot.delivery.alarm import Alarm
from bot.delivery.errand import Blocked, Errand
from bot.delivery.planning import worth_sending
from bot.store import battles, outbox, panels, people
from bot.store.database import Batch, StoreError
from bot.store.outbox import GONE, NEVER, Kind, Letter, Owed, Trouble
from bot.table.battle import Battle
from bot.table.languages import Languages
from bot.table.table import Table
from rules.refusal import Refusal

log = logging.getLogger(__name__)

UNREACHABLE = "unreachable"  # Discord's own trouble: it passes, so the GM is not told
_WAITS_FOR_DISCORD = (1, 10, 30, 60, 300)
_WAITS_FOR_PEOPLE = (60, 600, 3600, 6 * 3600, *[24 * 3600] * 7, NEVER)
_WAIT_FOR_DATABASE = 30
HEAD_START = 0.5  # seconds: the longest that a report holds up the panels that follow it


class Courier:
    def __init__(self, client: discord.Client, table: Table, languages: Languages) -> None:
        self._client, self._table, self._languages = client, table, languages
        self._db = table.db
        self._runs: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._unnoted: dict[int, dict[str, int]] = {}
        self._alarm = Alarm(table.now, self._retry)
        self._closed = False

    def post(self, owed: Sequence[Owed]) -> None:
        """Send what a commit has left owing. Everyone is waiting for a report, so it goes first."""
        channels = [message.destination for message in owed if message.kind is Kind.REPORT]
        self.wake(channels)
        ahead = [self._runs[channel] for channel in channels if channel in self._runs]
        self.wake((message.destination for message in owed), after=ahead)

    def wake(self, destinations: Iterable[int], after: Sequence[asyncio.Task[None]] = ()) -> None:
        """Try these, parked or not."""
        for destination in () if self._closed else destinations:
            self._woken.add(destination)
            if destination not in self._runs:
                self._runs[destination] = asyncio.create_task(self._run(destination, after))

    def resume(self) -> None:
        """Take up whatever is owed and not parked."""
        self._alarm.set(self._table.now())

    async def unpark(self, server: int | None = None) -> None:
        """Something has changed, in one server or for the bot, that may have mended a trouble."""
        self.wake(await outbox.parked(self._db, server))

    async def look_in(self, server: int, channel: int) -> None:
        """Try the boards in a channel and its threads, so that each GM hears if it has gone."""
        found = await battles.playing_under(self._db, server, channel)
        if owed := [Owed(where, Kind.BOARD_EDIT, battle) for battle, where in found]:
            async with self._db.batch() as tx:
                outbox.add(tx, owed)
            self.wake(message.destination for message in owed)

    async def idle(self) -> None:
        """Wait until all that can be sent now has been."""
        while self._runs:
            await asyncio.wait(self._runs.values())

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

    async def _run(self, destination: int, after: Sequence[asyncio.Task[None]]) -> None:
        try:
            if after:
                await asyncio.wait(after, timeout=HEAD_START)
            while destination in self._woken:
                self._woken.discard(destination)
                await self._empty(destination)
        except StoreError as error:
            log.warning("Delivery to %d waits for the database: %s", destination, error)
            self._alarm.set(self._table.now() + _WAIT_FOR_DATABASE)
        finally:
            del self._runs[destination]

    async def _empty(self, destination: int) -> None:
        letters = await outbox.pending(self._db, destination)
        trouble = await outbox.trouble(self._db, destination) if letters else None
        for letter, settled in worth_sending(letters):
            battle = await self._battle_of(letter)
            if battle is None:
                continue
            errand = Errand(
                client=self._client,
                table=self._table,
                languages=self._languages,
                letter=letter,
                battle=battle,
                unnoted=self._unnoted.setdefault(destination, {}),
            )
            blocked = await self._attempt(errand)
            was = trouble
            if blocked or letter.kind is not Kind.OLD_BOARD:  # that one passes over any refusal
                trouble = self._trouble_after(was, blocked, errand.handicap)
            if _news_for_the_gm(was, trouble):
                _tell_the_gms(errand, Kind.TROUBLE)
            async with self._db.batch() as tx:
                if trouble != was:
                    outbox.set_trouble(tx, destination, trouble)
                outbox.remove(tx, [] if blocked else settled)
                _note_results(tx, errand)
            del self._unnoted[destination]
            self.wake(owed.destination for owed in errand.follow_up)
            if was and not trouble:
                log.info("Battle %d can post again", letter.battle)
            if blocked and trouble and trouble.retry_at != NEVER:
                self._alarm.set(trouble.retry_at)
            # With more come in, plan afresh, or a board could show a turn before its report.
            if blocked or destination in self._woken:
                return

    async def _battle_of(self, letter: Letter) -> Battle[Any] | None:
        """None for a letter to pass over. It stays owed, and holds up no other battle's."""
        try:
            battle = await self._table.load(letter.battle)
        except Refusal:  # damaged, or just deleted
            return None
        except StoreError as error:
            log.warning("Battle %d cannot be read: %s", letter.battle, error)
            self._alarm.set(self._table.now() + _WAIT_FOR_DATABASE)
            return None
        follows_the_battle = letter.kind not in (*to_user.KINDS, Kind.OLD_BOARD)
        moved = follows_the_battle and letter.destination != battle.channel
        return None if moved else battle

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
                cause = getattr(error, "status", type(error).__name__)
                log.warning("Battle %d cannot reach Discord: %s", letter.battle, cause)
                return UNREACHABLE
            # It would fail for ever and hold up the rest. The step itself stays in the log.
            log.exception("Battle %d: a %s cannot be sent", letter.battle, letter.kind)
            _tell_the_gms(errand, Kind.UNSENT)
        return None

    def _trouble_after(
        self, was: Trouble | None, blocked: str | None, handicap: str | None
    ) -> Trouble | None:
        if not blocked:
            return Trouble(handicap, 0, None) if handicap else None
        attempts = was.attempts if was and was.cause == blocked else 0
        if blocked in (GONE, to_channel.REMOVED):
            return Trouble(blocked, attempts + 1, NEVER)
        waits = _WAITS_FOR_DISCORD if blocked == UNREACHABLE else _WAITS_FOR_PEOPLE
        return Trouble(
            blocked, attempts + 1, self._table.now() + waits[min(attempts, len(waits) - 1)]
        )


def _news_for_the_gm(was: Trouble | None, trouble: Trouble | None) -> bool:
    return bool(trouble and trouble.cause not in (UNREACHABLE, was and was.cause))


def _tell_the_gms(errand: Errand, kind: Kind) -> None:
    if errand.letter.kind not in to_user.KINDS:
        errand.follow_up += [Owed(gm, kind, errand.battle.id) for gm in errand.battle.seating.gms]


def _passes(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status in (401, 408, 429)
    return isinstance(error, OSError | aiohttp.ClientError | discord.RateLimited)


def _note_results(tx: Batch, errand: Errand) -> None:
    letter = errand.letter
    if errand.board_message:
        battles.set_board_message(tx, letter.battle, errand.board_message)
    panels.forget(tx, letter.battle, letter.destination, errand.old_panels)
    if errand.new_panel:
        panels.put(tx, letter.battle, letter.destination, errand.new_panel)
    if errand.dm:
        people.set_dm(tx, letter.destination, *errand.dm)
    outbox.add(tx, errand.follow_up)
