"""The real process, on a connection that misbehaves."""

from tests.hosting.tables import resolve, turns_reported, wire_duel


async def test_nothing_is_lost_or_repeated_through_rate_limits_errors_and_resets(wire):
    gm, ana, bruno = await wire_duel(wire)
    # With `after`, Discord has posted the message and only its answer is lost.
    faults = [(429, False), (502, False), (502, True), (503, False), ("reset", True)]
    for turn, (failure, after) in enumerate(faults, 2):
        fault = wire.fail(failure, f"/channels/{wire.channel.id}/messages", after=after)
        await resolve(gm)
        await wire.delivered()
        assert fault.struck
        assert turns_reported(wire) == list(range(2, turn + 1))
        assert f"Turn {turn + 1}" in wire.board().text
    assert not gm.dms, "Discord's passing troubles are not the GM's"

    # A click that cannot be acknowledged does nothing. One that only loses its reply counts.
    wire.fail("reset", "/interactions/*")
    async with wire.sending():
        await ana.press(ana.panel, "Ready")
        await wire.until(lambda: wire.bot.output.count("A reply was not sent") == 1)
        wire.fail("reset", "/webhooks/*", method="PATCH")
        await bruno.press(bruno.panel, "Ready")
        await wire.until(lambda: wire.bot.output.count("A reply was not sent") == 2)
    status = await gm.run("battle status")
    assert "Waiting for @ana" in status.text and "Ready: @bruno" in status.text


async def test_a_dropped_gateway_is_resumed_with_what_was_missed(wire):
    gm, ana, bruno = await wire_duel(wire)
    async with wire.sending():
        await wire.gateway.drop()
        clicks = [await player.press(player.panel, "Ready") for player in (ana, bruno)]
    await wire.answered()
    await wire.delivered()
    assert (wire.gateway.logins, wire.gateway.resumes) == (1, 1)
    for timing in map(wire.timing, clicks):
        assert timing.sent < timing.acknowledged <= timing.answered
    await gm.press(wire.board(), "Resolve turn")
    assert turns_reported(wire) == [2]
