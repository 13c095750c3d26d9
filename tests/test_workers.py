"""Heavy work runs apart from the bot, under caps."""

import asyncio
import os
import sys
import time

import pytest

from bot.workers.pool import AT_ONCE, MAX_JOBS, MEMORY, Workers
from rules.names import clean
from rules.refusal import Refusal


async def refusal(function, *args, seconds=60):
    with pytest.raises(Refusal) as refused:
        await Workers().run(function, *args, seconds=seconds)
    return refused.value


async def test_a_job_runs_in_another_process():
    assert await Workers().run(os.getppid, seconds=60) != os.getppid()


async def test_a_stray_print_does_not_spoil_the_result():
    assert await Workers().run(print, "noise", seconds=60) is None


async def test_a_worker_is_not_given_the_token(monkeypatch):
    monkeypatch.setenv("ZAFARRANCHO_TOKEN", "made-up")
    assert await Workers().run(os.getenv, "ZAFARRANCHO_TOKEN", seconds=60) is None


async def test_a_refusal_comes_back_with_its_facts():
    refused = await refusal(clean, "x" * 41)
    assert (refused.reason, refused.facts) == ("name-too-long", {"length": 41, "limit": 40})


async def test_a_job_past_its_time_is_stopped():
    assert (await refusal(time.sleep, 600, seconds=0.2)).reason == "worker-too-slow"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
async def test_a_job_past_its_memory_is_stopped():
    assert (await refusal(bytearray, 2 * MEMORY)).reason == "worker-out-of-memory"


@pytest.mark.parametrize("status", [0, 9])
async def test_a_worker_that_dies_is_a_refusal(status):
    assert (await refusal(os._exit, status)).reason == "worker-died"


async def test_a_full_queue_refuses_and_cancelling_frees_it():
    workers = Workers()
    jobs = [asyncio.create_task(workers.run(time.sleep, 600, seconds=600)) for _ in range(MAX_JOBS)]
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="workers-busy"):
        await workers.run(abs, -1, seconds=60)
    for job in jobs:
        job.cancel()
    await asyncio.wait(jobs)
    assert await workers.run(abs, -1, seconds=60) == 1


async def test_the_bot_answers_while_every_worker_is_busy(sim, ana):
    workers = sim.env.bot.services.workers
    jobs = [asyncio.create_task(workers.run(time.sleep, 600, seconds=600)) for _ in range(AT_ONCE)]
    assert "Price 💰 287" in (await ana.run("shipyard show", design="CC")).text
    assert not any(job.done() for job in jobs)
    for job in jobs:
        job.cancel()
    await asyncio.wait(jobs)
