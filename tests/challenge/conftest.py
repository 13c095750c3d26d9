import pytest


async def open_challenge(sim, ana, bruno, **options):
    await ana.run("battle challenge", **{"budget": 400, "rival": bruno} | options)
    await bruno.press(sim.posted()[-1], "challenge-accept")


async def add(player, name, design):
    return await player.run("ship add", name=name, side="Whatever", design=design)


async def lock(player):
    return await player.press((await player.run("battle status")).message, "challenge-lock")


def newest_board(sim):
    return [seen for seen in sim.posted() if seen.control("orders")][-1]


@pytest.fixture
async def accepted(sim, ana, bruno):
    await open_challenge(sim, ana, bruno, range="long")


@pytest.fixture
async def fight(accepted, ana, bruno):
    """Ana's cruiser Numancia against Bruno's destroyer Sombra, on turn 1."""
    for player, name, design in ((ana, "Numancia", "CC"), (bruno, "Sombra", "DD")):
        await add(player, name, design)
        await lock(player)
