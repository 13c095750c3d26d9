"""What delivering one letter needs, and what comes of it."""

from dataclasses import dataclass, field
from typing import Any

import discord

from bot.store.outbox import Letter, Owed
from bot.table.battle import Battle
from bot.table.languages import Languages
from bot.table.table import Table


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

    # Filled in along the way, and saved together with the letter's removal.
    board_message: int | None = None
    panel_message: int | None = None
    dm: tuple[int | None, bool] | None = None  # a user's DM channel, and whether it is closed
    handicap: str | None = None  # a trouble that did not stop it
    follow_up: list[Owed] = field(default_factory=list)

    def nonce(self, part: int = 0) -> str:
        """Discord drops a repeat of this, so a crash between sending and noting it is harmless."""
        return f"{self.letter.nonce}{part}"
