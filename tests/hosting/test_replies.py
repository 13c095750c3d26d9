"""A command's reply takes the place of "thinking", and is as private as it was meant to be."""

import pytest

from bot.store.database import StoreError


def webhook_calls(sim):
    return [call.method for call in sim.env.http_requests if call.path.startswith("/webhooks/")]


async def test_a_deferred_reply_edits_the_original_response(sim, gm):
    answer = await gm.run("battle new", scenario="duel")
    assert answer.message.private and answer.message.buttons
    assert webhook_calls(sim) == ["PATCH"]


async def test_only_the_second_reply_to_a_command_is_a_follow_up(sim, ana):
    answer = await ana.run("roll", dice="d6", secret=True)
    assert webhook_calls(sim) == ["PATCH", "POST"]
    assert answer.result.ephemeral and [seen.text for seen in sim.posted()] == [answer.text]


async def test_a_secret_roll_whose_reply_is_lost_is_still_announced(sim, ana):
    sim.env.inject_error("PATCH", "/webhooks/*", status=503)
    await ana.run("roll", dice="d6", secret=True)
    (notice,) = sim.posted()
    assert "rolls in secret" in notice.text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("roll", {"dice": "d6"}),
        ("vehicle roll", {"manoeuvre": "drive", "skill": 5, "manoeuvrability": 5}),
    ],
)
async def test_a_failure_after_a_public_acknowledgement_is_told_in_private(
    sim, ana, monkeypatch, command, options
):
    async def broken(*_):
        raise StoreError("disk I/O error")

    monkeypatch.setattr(sim.env.bot.services.languages, "of_server", broken)
    answer = await ana.run(command, **options)
    assert answer.message.private and "database" in answer.text and not sim.posted()
