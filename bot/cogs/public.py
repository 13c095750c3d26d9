"""Answering where everyone reads, while refusals stay private."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.cogs.request import Request
from bot.locales.words import Words
from bot.table.battle import Battle, Stage
from rules.refusal import Refusal


@asynccontextmanager
async def in_public(request: Request) -> AsyncIterator[Words]:
    """Acknowledge in public, and give the language to answer in.

    Everyone sees the bot thinking, so a command first refuses all that it can by reading alone,
    which waits for no lock. Only a lost race or a failure should raise in here.
    """
    await request.acknowledge(private=False)
    yield await request.public_words()


async def visible_battle(request: Request) -> Battle[Any]:
    """The battle here, to be shown. Until it starts, what is in it is its GMs' secret."""
    battle = await request.battle()
    if battle.stage is Stage.SETUP and request.user not in battle.seating.gms:
        raise Refusal("being-set-up", gm_user=str(battle.seating.gms[0]))
    return battle


async def battle_if_any(request: Request) -> Battle[Any] | None:
    try:
        return await request.battle()
    except Refusal:
        return None
