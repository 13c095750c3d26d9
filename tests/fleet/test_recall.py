"""Which ships /ship recall offers, and to whom."""

import discord
import pytest
import simcord
from simcord.enums import ChannelType

from tests.hosting.tables import open_duel, sql


@pytest.mark.parametrize("kind", [ChannelType.PRIVATE_THREAD, ChannelType.PUBLIC_THREAD])
async def test_a_private_threads_ships_are_recalled_only_by_those_who_played(sim, gm, ana, kind):
    thread = sim.env.backend.create_thread(sim.channel.id, "aside", gm.id, type=kind)
    await sim.env.settle()
    aside = gm.at(simcord.ChannelHandle(sim.env, sim.server, thread))
    await aside.run("battle new", scenario="duel")
    await aside.run("battle start")
    await aside.run("battle end")
    await ana.run("battle new")
    assert await gm.suggestions("ship recall", "ship")
    assert bool(await ana.suggestions("ship recall", "ship")) is (kind is ChannelType.PUBLIC_THREAD)


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_deleted_private_channels_ships_are_recalled_only_by_those_who_played(
    sim, gm, ana, bruno, in_thread
):
    outsider, backend = sim.join("outsider"), sim.env.backend
    hidden = {outsider.member: discord.PermissionOverwrite(view_channel=False)}
    home = private = sim.server.create_text_channel("private", overwrites=hidden)
    if in_thread:
        thread = backend.create_thread(private.id, "aside", gm.id)
        home = simcord.ChannelHandle(sim.env, sim.server, thread)
    await open_duel(gm.at(home), ana, bruno)
    await gm.at(home).run("battle end")
    backend.delete_channel(private.id)
    await outsider.run("battle new")

    assert await outsider.suggestions("ship recall", "ship") == []
    for typed in ("Numancia", "Numancia #1", "Numansia"):
        assert "No ship called" in (await outsider.run("ship recall", ship=typed)).text
    for player in (gm, ana):
        assert await player.suggestions("ship recall", "ship") == ["Numancia #1", "Sombra #1"]


async def test_suggestions_go_by_ship_or_title_and_read_no_state_twice(sim, gm, ana, bruno):
    for title in ("Águila", "Lobo"):
        await open_duel(gm, ana, bruno, title=title)
        await gm.run("battle end")
    sql(sim.settings.database, "DELETE FROM rosters")  # as in an earlier version's database
    assert await gm.suggestions("ship recall", "ship", "SOMB") == ["Sombra #2", "Sombra #1"]

    sql(sim.settings.database, "UPDATE battles SET state = 'unreadable'")
    await sim.restart()

    assert await gm.suggestions("ship recall", "ship", "aguila") == ["Numancia #1", "Sombra #1"]
