import pytest
import simcord
from simcord.enums import ChannelType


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
