"""Answering where everyone reads, while refusals stay private."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cogs.request import Request
from bot.locales.words import Words


@asynccontextmanager
async def in_public(request: Request) -> AsyncIterator[Words]:
    """Acknowledge in public, and give the language to answer in.

    Everyone sees the bot thinking, so a command first refuses all that it can by reading alone,
    which waits for no lock. Only a lost race or a failure should raise in here.
    """
    await request.acknowledge(private=False)
    yield await request.public_words()
