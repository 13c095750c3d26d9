"""What delivering one letter needs, and what comes of it."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.delivery import payload
from bot.store.outbox import Letter, Owed
from bot.store.panels import LivePanel
from bot.table.battle import Battle
from bot.table.languages import Languages
from bot.table.table import Table
from bot.views.card import Card


class Blocked(Exception):
    """The destination will take nothing until someone mends it. `cause` names `trouble-<cause>`."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass(kw_only=True)
class Errand:
    client: discord.Client
    table: Table
    languages: Languages
    letter: Letter
    battle: Battle[Any]
    unnoted: dict[str, int]  # the ids, by nonce, of messages that the database has yet to hear of
    opening_dm: asyncio.Lock  # shared by all: Discord refuses DMs that are opened too fast

    # Filled in along the way, and saved together with the letter's removal.
    board_message: int | None = None
    new_panel: LivePanel | None = None
    old_panels: list[LivePanel] = field(default_factory=list)  # no longer to be kept true
    dm: tuple[int | None, bool] | None = None  # a user's DM channel, and whether it is closed
    got_through: bool = False  # Discord took a message, or an edit of the board
    handicap: str | None = None  # a trouble that did not stop it
    follow_up: list[Owed] = field(default_factory=list)

    async def send(self, channel: int, card: Card, part: int = 0) -> int:
        """Send a part of the letter, once however often it is tried, and give its message's id."""
        # Discord drops a repeat of a nonce, which covers a crash between sending and noting it.
        # It does so for only a few minutes, though, and a disk can stay full for days.
        nonce = f"{self.letter.nonce}{part}"
        if nonce not in self.unnoted:
            # Partial, because an archived thread is not in the cache.
            target = self.client.get_partial_messageable(channel)
            self.unnoted[nonce] = (
                await target.send(nonce=nonce, **await payload.for_send(card))
            ).id
        self.got_through = True
        return self.unnoted[nonce]
