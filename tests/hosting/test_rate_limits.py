"""Discord's limits on opening DMs and on editing old messages."""

import pytest

from tests.hosting.tables import open_duel, resolve, turns_reported, wire_duel

OPEN_DM = "/users/@me/channels"


async def test_a_dm_opened_too_fast_is_tried_again_and_not_taken_for_closed(sim, gm, ana, bruno):
    sim.env.inject_error("POST", OPEN_DM, status=400, code=40003, times=3)
    await open_duel(gm, ana, bruno)
    await sim.wait(15)
    assert "Numancia" in ana.panel.text and "Sombra" in bruno.panel.text
    assert not any("cannot DM" in seen.text for seen in sim.posted()) and not gm.dms


async def test_dms_are_opened_one_at_a_time(wire):
    wire.api.dm_opening_time = 0.05
    await wire.start()
    gm, players = wire.join("gm"), [wire.join(f"player{n}") for n in range(6)]
    await gm.run("battle new")
    for n, player in enumerate(players):
        await gm.run("ship add", name=player.name, side="AB"[n % 2], design="DD", player=player)
    await gm.run("battle start")
    await wire.delivered()
    assert [call.status for call in wire.calls if call.path == OPEN_DM] == [200] * 6
    assert all(player.name in player.panel.text for player in players)


async def test_a_report_does_not_wait_out_the_limit_on_editing_an_old_board(wire):
    gm, ana, _ = await wire_duel(wire)
    edits = f"/channels/{wire.channel.id}/messages/*"
    limit = wire.fail("too-old-to-edit", edits, method="PATCH", times=None)
    await ana.press(ana.panel, "Ready")
    await wire.until(lambda: limit.struck)
    await resolve(gm)
    await wire.until(lambda: "Turn 3" in wire.board().text)
    assert turns_reported(wire) == [2] and limit.struck == 1


async def test_edits_that_were_held_up_land_in_order_and_hold_up_no_panel(wire):
    gm, ana, _ = await wire_duel(wire)
    old = wire.board()
    stall = wire.fail("stall", "/channels/*/messages/*", method="PATCH", after=True)
    await ana.run("declare", ship="Numancia", move="hold")
    await wire.until(lambda: stall.struck == 2)  # the board, and her panel
    await resolve(gm)
    await wire.until(lambda: "Turn 3" in wire.board().text and "Turn 3" in ana.panel.text)
    await ana.press(ana.panel, "Ready")

    stall.mend()
    await wire.delivered()

    assert not old.buttons and "Ready: @ana" in wire.board().text


@pytest.mark.parametrize("status", [429, 503])
async def test_edits_that_keep_failing_hold_up_no_report(sim, duel, gm, ana, status):
    old = sim.board()
    sim.env.inject_error("PATCH", "/channels/*/messages/*", status=status, times=None)
    await ana.press(ana.panel, "Ready")
    await resolve(gm)
    await resolve(gm)
    assert turns_reported(sim) == [2, 3] and "Turn 4" in sim.board().text

    sim.mend_faults()
    await sim.wait(300)

    assert not old.buttons and not gm.dms
