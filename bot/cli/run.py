"""`zafarrancho run`."""

import asyncio
from contextlib import suppress

import typer

from bot.cli import logs, terminal
from bot.config import Settings
from bot.store.schema import UnusableDatabase


def register(app: typer.Typer) -> None:
    app.command(help=terminal.text("cli-run"))(run)


def run() -> None:
    settings = terminal.settings()
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        terminal.stop("cli-no-token")
    if not token.isascii() or not token.isprintable() or " " in token:
        terminal.stop("cli-token-rejected")
    logs.configure(settings, token)
    with suppress(KeyboardInterrupt):
        asyncio.run(_connect(settings, token))


async def _connect(settings: Settings, token: str) -> None:
    # Imported here, so that the commands that need no Discord start quickly.
    import aiohttp
    import discord

    from bot.app import create_bot

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice
    try:
        async with create_bot(settings) as bot:
            await bot.start(token)
    except discord.LoginFailure:
        terminal.stop("cli-token-rejected")
    except UnusableDatabase as error:
        terminal.stop(f"cli-database-{error.reason}", path=str(error.path), cause=error.detail)
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        terminal.warn(terminal.text("cli-no-discord", cause=type(error).__name__))
        raise typer.Exit(1) from None
