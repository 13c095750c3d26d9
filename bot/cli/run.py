"""`zafarrancho run`."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import typer

from bot.cli import logs, terminal
from bot.cli.backoff import backing_off
from bot.cli.connection import discord_problems, invite_link
from bot.config import Settings
from bot.store.file import check_sqlite, examine, explained
from bot.store.lock import sole_use
from bot.store.schema import migrate

log = logging.getLogger(__name__)


def register(app: typer.Typer) -> None:
    app.command(help=terminal.text("cli-run"))(run)


def run() -> None:
    settings = terminal.settings()
    path = settings.database
    with terminal.problems():
        token = terminal.token(settings)
        check_sqlite(path)
        logs.configure(settings, token)
        with sole_use(path), explained(path), suppress(KeyboardInterrupt, asyncio.CancelledError):
            if path.exists():
                found = examine(path)
                log.info("%s: open battles: %d, messages owed: %d", path.resolve(), *found[1:])
            else:
                log.info("%s: a new database", path.resolve())
            migrate(path)
            asyncio.run(_connect(settings, token))
    log.info("Stopped")


async def _connect(settings: Settings, token: str) -> None:
    # Imported here, so that the commands that need no Discord start quickly.
    from bot.app import create_bot

    _stop_on_sigterm()
    with discord_problems():
        async with create_bot(settings) as bot:
            await bot.login(token)
            log.info("Logged in as %s. Invite link: %s", bot.user, invite_link(bot.application_id))
            _keep_pauses_short()
            async with backing_off(settings.database):
                await bot.connect()


def _keep_pauses_short() -> None:
    gc.freeze()  # or every full collection stops the bot to look through all its modules
    gc.set_threshold(10_000, 50, 50)  # or reading one big battle sets a full collection off
    sys.setswitchinterval(0.001)  # how long the loop waits for a busy thread, each time


def _stop_on_sigterm() -> None:
    """By cancelling this task, as Ctrl+C does. Windows has only that."""
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
