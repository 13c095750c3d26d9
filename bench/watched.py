"""The bot, printing each stall of its event loop."""

import asyncio
import runpy
from time import perf_counter, process_time

import discord

BEAT = 0.001  # seconds


def _beat(last: float, last_busy: float) -> None:
    now, busy = perf_counter(), process_time()
    # A wait for any of the bot's threads counts, but not one for other programs on the machine.
    stall = min(now - last, busy - last_busy)
    if stall > BEAT:
        print("stall", now, stall, flush=True)
    asyncio.get_running_loop().call_later(BEAT, _beat, perf_counter(), process_time())


def _watch() -> None:
    login = discord.Client.login

    async def watched(client: discord.Client, token: str) -> None:
        _beat(perf_counter(), process_time())
        await login(client, token)

    discord.Client.login = watched  # type: ignore[method-assign,assignment]


if __name__ == "__main__":
    _watch()
    runpy.run_module("bot", run_name="__main__")
